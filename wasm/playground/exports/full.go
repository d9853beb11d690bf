//go:build !core

package exports

import (
	"bytes"

	"chokepoint/algo/app"
)

// ListFullModuleExports returns the exports that the core module leaves out, to keep the page's first load small.
func ListFullModuleExports() []Export {
	traces := new(traceStore)
	return []Export{
		newExport("openTrace", traces.openTrace),
		newExport("renderTraceStep", traces.renderStep),
		newExport("encodeLink", func(r EncodeLinkRequest, call *Call) (string, error) {
			return app.EncodeLink(r.PageURL, r.Content, call.ReadInput())
		}),
		newExport("generateTestSet", generateTestSet),
		newExport("decompressFile", decompressFile),
		newExport("encodeText", encodeText),
		newExport("migrateVersion1", migrateVersion1),
		newExport("describeCompilation", describeCompilation),
		newExport("gradeProgram", new(testSetCache).gradeProgram),
		newExport("runOnInput", runOnInput),
		newExport("loadTestInput", loadTestInput),
	}
}

// generateTestSet responds with a zip archive as bytes.
func generateTestSet(form app.GenerateForm, call *Call) (Empty, error) {
	options, err := form.ParseTestSetOptions()
	if err != nil {
		return Empty{}, err
	}
	options.Timer = call.Timer
	call.Timer.Begin("generate")
	var archive bytes.Buffer
	_, err = app.ZipTestSet(options, &archive)
	call.Output = archive.Bytes()
	return Empty{}, err
}
