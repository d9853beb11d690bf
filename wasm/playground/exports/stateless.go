package exports

import (
	"runtime"

	"chokepoint/algo/app"
)

// The requests of the stateless exports.
type (
	ByteCountRequest struct {
		ByteCount float64 `js:"byteCount"`
	}
	EncodeLinkRequest struct {
		PageURL string          `js:"pageUrl"`
		Content app.LinkContent `js:"content"`
	}
	DecodeLinkRequest struct {
		Link string `js:"link"`
	}
	WarmUpRequest struct {
		Step int    `js:"step"`
		Mode string `js:"mode"`
	}
)

func listStatelessExports() []Export {
	warmUp := new(app.WarmUp)
	return []Export{
		newExport("checkByteCount", func(r ByteCountRequest, _ *Call) (Empty, error) {
			return Empty{}, app.DefaultLimits().CheckByteCount(int64(min(r.ByteCount, 1<<60)))
		}),
		newExport("generate", generateInput),
		newExport("decodeLink", func(r DecodeLinkRequest, call *Call) (content app.LinkContent, err error) {
			content, call.Output, err = app.DecodeLink(r.Link)
			return content, err
		}),
		newExport("warmUp", func(r WarmUpRequest, _ *Call) (app.WarmUpProgress, error) {
			return warmUp.RunStep(r.Step, r.Mode), nil
		}),
		newExport("touchHeap", touchHeap),
		newExport("collectGarbage", func(Empty, *Call) (Empty, error) {
			runtime.GC()
			return Empty{}, nil
		}),
	}
}

// generateInput responds with the input as bytes.
func generateInput(form app.GenerateForm, call *Call) (Empty, error) {
	options, err := form.ParseOptions()
	if err == nil {
		call.Output, err = app.Generate(options)
	}
	return Empty{}, err
}

// touchHeap writes to each page of as much heap as a contest-size run allocates. After the next collection, a run
// reuses those pages, and so neither grows the memory nor faults.
func touchHeap(Empty, *Call) (Empty, error) {
	const heapBytes, pageBytes = 24 << 20, 4096
	runtime.GC()
	block := make([]byte, heapBytes)
	for offset := 0; offset < heapBytes; offset += pageBytes {
		block[offset] = 1
	}
	runtime.KeepAlive(block)
	return Empty{}, nil
}
