package subprocess

import (
	"cmp"
	"context"
	_ "embed"
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"time"

	"chokepoint/algo/diagnostic"
	"chokepoint/algo/internal/format/scan"
	"chokepoint/algo/internal/judge"
	"chokepoint/algo/internal/judge/diagnose"
)

// redirectSource has the extension .txt because the go command takes a .cpp file for cgo's.
//
//go:embed redirect_files.cpp.txt
var redirectSource []byte

const redirectName = "redirect_files.cpp"

// Compiler builds C++ programs with $CXX, or else g++, in a temporary directory. It is safe for concurrent use.
type Compiler struct {
	runner               Runner
	stackBytes           int64
	hasPrecompiledHeader atomic.Bool
}

// Source is a C++ program.
type Source struct {
	Path string // its directory is searched for the files that it includes
	Text []byte
}

// Build is the result of compiling a Source.
type Build struct {
	// Runner runs the program in a temporary directory. It is nil if the compiler has failed.
	Runner   *Runner
	Log      string // names the source diagnose.SourceName
	TimedOut bool
}

// NewCompiler returns a Compiler of programs whose stack limit is stackBytes. The caller must close it.
func NewCompiler(stackBytes int64) (*Compiler, error) {
	command := strings.Fields(cmp.Or(strings.TrimSpace(os.Getenv("CXX")), "g++"))
	if _, err := os.Stat(os.Getenv("CXX")); err == nil {
		command = []string{os.Getenv("CXX")} // a path that may contain spaces
	}
	runner, err := NewRunner(command)
	if err != nil {
		return nil, diagnostic.New(diagnostic.CodeSystem, "subprocess.noCompiler", diagnostic.Quoted(command[0]))
	}
	if runner.directory, err = os.MkdirTemp("", "chokepoint-"); err != nil {
		return nil, err
	}
	if runner.directory, err = filepath.Abs(runner.directory); err != nil {
		return nil, err
	}
	// The log is parsed in English, and a killed compiler leaves its temporary files in the directory that Close removes.
	runner.environment = append(runner.environment, "LC_ALL=C", "TMPDIR="+runner.directory)
	return &Compiler{runner: *runner, stackBytes: stackBytes}, nil
}

// Close removes the programs, and the files that they have written.
func (c *Compiler) Close() { _ = os.RemoveAll(c.runner.directory) }

// listFlags returns a contest judge's flags, then $CXXFLAGS, which so override them.
func (c *Compiler) listFlags(isChecked bool) []string {
	flags := []string{"-O2", "-DONLINE_JUDGE", "-w", "-fmax-errors=20"}
	if !slices.ContainsFunc(c.runner.args, func(arg string) bool { return strings.HasPrefix(arg, "-std=") }) {
		flags = append(flags, "-std=gnu++17")
	}
	if runtime.GOOS == "windows" {
		flags = append(flags, "-Wl,--stack,"+strconv.FormatInt(c.stackBytes, 10))
	}
	flags = append(flags, strings.Fields(os.Getenv("CXXFLAGS"))...)
	if !isChecked {
		return flags
	}
	flags = append(flags, "-O0", "-g1", "-D_GLIBCXX_ASSERTIONS")
	if runtime.GOOS != "windows" { // MinGW has no sanitizer runtime
		flags = append(flags, "-fsanitize=address,bounds,signed-integer-overflow,integer-divide-by-zero,null,return", "-fno-sanitize-recover=all")
	}
	return flags
}

func (c *Compiler) runCompiler(ctx context.Context, directory string, args []string) (judge.RunResult, error) {
	compiler := c.runner
	compiler.directory, compiler.args = directory, slices.Concat(compiler.args, args)
	return compiler.Run(ctx, nil, judge.RunLimits{Time: time.Minute, OutputBytes: 1 << 20, MemoryBytes: 4 << 30, StackBytes: c.stackBytes})
}

// Compile builds source. A checked build reports undefined behavior on standard error, and then exits.
// A fault in the source is not an error.
func (c *Compiler) Compile(ctx context.Context, source Source, isChecked bool) (Build, error) {
	const executableName = "solution.exe"
	directory, err := os.MkdirTemp(c.runner.directory, "")
	if err != nil {
		return Build{}, err
	}
	includeDirectory, err := filepath.Abs(filepath.Dir(source.Path))
	if err = errors.Join(err,
		os.WriteFile(filepath.Join(directory, diagnose.SourceName), scan.Decode(source.Text), 0o600),
		os.WriteFile(filepath.Join(directory, redirectName), redirectSource, 0o600)); err != nil {
		return Build{}, err
	}
	args := []string{"-iquote", includeDirectory, "-o", executableName, diagnose.SourceName, redirectName}
	if !isChecked && c.hasPrecompiledHeader.Load() && source.startsWithStandardHeader() {
		args = append(args, "-I", c.runner.directory)
	}
	result, err := c.runCompiler(ctx, directory, append(args, c.listFlags(isChecked)...))
	build := Build{Log: string(result.Stderr), TimedOut: result.Verdict == judge.VerdictTimeLimitExceeded}
	switch {
	case err != nil:
		return build, err
	case strings.Contains(build.Log, "No space left on device"):
		return build, diagnostic.New(diagnostic.CodeSystem, "subprocess.diskFull", diagnostic.Literal(c.runner.directory))
	case result.Verdict != judge.VerdictAccepted:
		return build, nil
	}
	program, path := c.runner, filepath.Join(directory, executableName)
	program.path, program.args, program.directory = path, []string{path}, directory
	program.environment = append(slices.Clip(program.environment), "ASAN_OPTIONS=handle_abort=1")
	build.Runner = &program
	return build, nil
}
