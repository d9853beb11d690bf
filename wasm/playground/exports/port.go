package exports

import "context"

// Port carries messages between an asynchronous export and the page. A message is an envelope and byte arrays.
type Port interface {
	// Send posts a message that has no reply.
	Send(kind string, envelope any, data ...[]byte)
	// Request posts a message, and blocks until the page replies. It decodes the reply's envelope into response, and
	// returns its byte arrays. If ctx ends first, it tells the page to abort. Calls may be concurrent.
	Request(ctx context.Context, kind string, envelope, response any, data ...[]byte) ([][]byte, error)
}
