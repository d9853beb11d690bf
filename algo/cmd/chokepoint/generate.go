package main

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"

	"chokepoint/algo/app"
	"chokepoint/algo/diagnostic"
)

type generateCommand struct {
	Problem problemArg `arg:"" help:"cli.problemArgument"`
	Shape   string     `default:"random" help:"cli.shapeFlag"`
	Size    string     `default:"contest" enum:"tiny,small,medium,contest" help:"cli.sizeFlag"`
	N       *int       `help:"cli.vertexCountFlag"`
	M       *int       `help:"cli.edgeCountFlag"`
	Q       *int       `help:"cli.queryCountFlag"`
	Seed    uint64     `default:"1" help:"cli.seedFlag"`
	Signed  bool       `help:"cli.signedFlag"`
	Set     string     `placeholder:"DIR" help:"cli.setFlag"`
	Force   bool       `help:"cli.forceFlag"`
}

func (generateCommand) Help() string { return "cli.generateDetail" }

func (s *generateCommand) Run(c *console) error {
	if s.Set != "" {
		return s.writeTestSet(c)
	}
	size, err := s.resolveSize()
	if err != nil {
		return err
	}
	const bytesPerItem = 40 // an estimate of the text and the generator's state, for one edge or query
	if itemCount := size.M + size.Q; itemCount > 100_000 && itemCount < 1_000_000 {
		prepareHeap(bytesPerItem * itemCount)
	}
	text, err := app.Generate(app.GenerateOptions{Problem: s.Problem.Name, Shape: s.Shape, Size: size, Seed: s.Seed, Signed: s.Signed})
	if err == nil {
		_, err = c.stdout.Write(text)
	}
	return err
}

// resolveSize returns the preset of --size, overridden by --n, --m and --q.
func (s *generateCommand) resolveSize() (size app.Size, err error) {
	presets, err := app.ListPresets(s.Problem.Name)
	if err != nil {
		return size, err
	}
	for _, preset := range presets {
		if preset.Name == s.Size {
			size = app.Size{N: preset.N, M: preset.M, Q: preset.Q}
		}
	}
	if s.N != nil && *s.N != size.N {
		size.N, size.Q = *s.N, min(size.Q, max(*s.N, 0))
		size.M, err = app.DefaultEdgeCount(s.Problem.Name, *s.N)
	}
	if s.M != nil {
		size.M = *s.M
	}
	if s.Q != nil {
		size.Q = *s.Q
	}
	return size, err
}

func (s *generateCommand) writeTestSet(c *console) error {
	if s.N != nil || s.M != nil || s.Q != nil || s.Shape != "random" || s.Size != "contest" {
		return newUsageError("cli.setConflictsWithSize")
	}
	write := s.writeDirectory
	if strings.EqualFold(filepath.Ext(s.Set), ".zip") {
		write = s.writeZip
	}
	testCount, err := write(app.TestSetOptions{Problem: s.Problem.Name, Seed: s.Seed, Signed: s.Signed})
	if err == nil {
		c.printMessage(c.stderr, "cli.wroteTestSet", diagnostic.Count(testCount), diagnostic.Literal(s.Set))
	}
	return err
}

func (s *generateCommand) writeZip(options app.TestSetOptions) (testCount int, err error) {
	var archive bytes.Buffer
	if testCount, err = app.ZipTestSet(options, &archive); err != nil {
		return 0, err
	}
	return testCount, createFile(s.Set, archive.Bytes(), s.Force)
}

func (s *generateCommand) writeDirectory(options app.TestSetOptions) (testCount int, err error) {
	if err := os.MkdirAll(s.Set, 0o777); err != nil {
		return 0, withFileName(s.Set, err)
	}
	// Existing tests are detected before the first write, so that two sets are never mixed.
	entries, _ := os.ReadDir(s.Set)
	for _, entry := range entries {
		if extension := filepath.Ext(entry.Name()); !s.Force && (extension == ".in" || extension == ".ans" || entry.Name() == app.ManifestName) {
			return 0, newFileExistsError(filepath.Join(s.Set, entry.Name()))
		}
	}
	// No file gets its name until all are written, so that a full disk leaves the old set whole.
	var files stagedFiles
	defer files.discard()
	testCount, err = app.WriteTestSet(options, func(name string, data []byte) error {
		return files.add(filepath.Join(s.Set, name), data)
	})
	if err != nil {
		return 0, err
	}
	return testCount, files.commit()
}
