//go:build !core

package exports

import "chokepoint/algo/app"

// Requests.
type (
	EncodeTextRequest struct {
		Encoding string `js:"encoding"`
	}
	MigrateRequest struct {
		Mode    string           `js:"mode"`
		Options app.InputOptions `js:"options"`
	}
)

// decompressFile takes a file as bytes, and responds with its content as bytes.
func decompressFile(_ Empty, call *Call) (_ Empty, err error) {
	call.Output, err = app.Decompress(call.ReadInput())
	return Empty{}, err
}

// encodeText takes UTF-8 as bytes, and responds with a file as bytes.
func encodeText(request EncodeTextRequest, call *Call) (Empty, error) {
	call.Output = app.EncodeText(call.ReadInput(), request.Encoding)
	return Empty{}, nil
}

// migrateVersion1 takes the input as bytes.
func migrateVersion1(request MigrateRequest, call *Call) (app.InputOptions, error) {
	return app.MigrateVersion1(request.Mode, request.Options, call.ReadInput()), nil
}
