// Command chokepoint is the command-line front end. docs/command-line.md describes it.
package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"runtime/debug"
	"slices"

	"github.com/alecthomas/kong"

	"chokepoint/algo/app"
	"chokepoint/algo/diagnostic"
)

// Nonzero exit statuses.
const (
	statusWrongAnswer = 1
	statusBadInput    = 2
)

// version is set by the Makefile, with the linker's -X flag.
var version string

// getVersion returns version, or else the module version that the go command recorded.
func getVersion() string {
	if version == "" {
		if info, ok := debug.ReadBuildInfo(); ok {
			return info.Main.Version
		}
	}
	return version
}

// selectCommands returns the command with the given name, or all commands if there is none.
// Building only one command's flags saves 19% of a contest-size dominators run.
func selectCommands(name string) (options []kong.Option) {
	for _, command := range []struct {
		name, helpID string
		flags        any
	}{
		{"solve", "cli.solveSummary", &solveCommand{}},
		{"check", "cli.checkSummary", &checkCommand{}},
		{"explain", "cli.explainSummary", &explainCommand{}},
		{"compare", "cli.compareSummary", &compareCommand{}},
		{"generate", "cli.generateSummary", &generateCommand{}},
		{"tree", "cli.treeSummary", &treeCommand{}},
		{"judge", "grade.summary", &judgeCommand{}},
		{"stress", "cli.stressSummary", &stressCommand{}},
	} {
		option := kong.DynamicCommand(command.name, command.helpID, "", command.flags)
		if command.name == name {
			return []kong.Option{option}
		}
		options = append(options, option)
	}
	return options
}

// globalFlags are accepted by every command.
type globalFlags struct {
	Version kong.VersionFlag `help:"cli.versionFlag"`
	Lang    string           `placeholder:"LANGUAGE" help:"cli.langFlag"` // read by selectLanguage
}

// console holds a command's standard streams, and the printer of its messages.
type console struct {
	stdin          io.Reader
	stdout, stderr io.Writer
	printer        diagnostic.Printer
	isTranslated   bool // printer's language is not English
}

// printMessage writes the message id and a line break to out.
func (c *console) printMessage(out io.Writer, id diagnostic.MessageID, args ...diagnostic.Arg) {
	fmt.Fprintln(out, c.printer.Sprint(id, args...))
}

func main() {
	os.Exit(run(os.Args[1:], &console{stdin: os.Stdin, stdout: os.Stdout, stderr: os.Stderr}))
}

// run executes a command line, and returns its exit status.
func run(args []string, c *console) int {
	if len(args) == 0 || args[0] == "help" {
		args = slices.Concat(args[min(1, len(args)):], []string{"--help"})
	}
	if err := c.selectLanguage(args); err != nil {
		c.printError(err)
		return statusBadInput
	}
	hasExited := false // set by --help and --version
	parser := kong.Must(&globalFlags{}, append(selectCommands(args[0]),
		kong.Name("chokepoint"), kong.Description("cli.description"),
		kong.Vars{"version": "chokepoint " + getVersion()},
		kong.Help(c.printHelp), kong.Writers(c.stdout, c.stderr), kong.Exit(func(int) { hasExited = true }),
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}))...)
	command, err := parser.Parse(args)
	if hasExited {
		return 0
	}
	if err != nil {
		err = newUsageError("cli.invalidUsage", describeParserError(err))
	} else {
		stdout := &checkedWriter{writer: c.stdout}
		c.stdout = stdout
		if err = command.Run(c); stdout.err != nil {
			err = withFileName("<stdout>", stdout.err)
		}
	}
	switch {
	case err == nil:
		return 0
	case errors.Is(err, errWrongAnswer):
		return statusWrongAnswer
	case errors.Is(err, errAlreadyReported):
		return statusBadInput
	}
	c.printError(err)
	return statusBadInput
}

// problemArg is the PROBLEM argument.
type problemArg struct{ Name string }

func (a *problemArg) UnmarshalText(name []byte) error {
	a.Name = string(name)
	return app.CheckProblemName(a.Name)
}
