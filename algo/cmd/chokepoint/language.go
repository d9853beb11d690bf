package main

import (
	"errors"
	"regexp"
	"slices"
	"strings"

	"chokepoint/algo/diagnostic"
)

// selectLanguage sets c.printer from --lang. It reads the flag ahead of the parser, whose help and errors need the printer.
func (c *console) selectLanguage(args []string) error {
	if end := slices.Index(args, "--"); end >= 0 {
		args = args[:end]
	}
	for i, arg := range args {
		language, isFlag := strings.CutPrefix(arg, "--lang=")
		if arg == "--lang" && i+1 < len(args) {
			language, isFlag = args[i+1], true
		}
		if isFlag {
			text, err := diagnostic.ReadCatalog(language)
			if err != nil {
				return err
			}
			c.printer, c.isTranslated = diagnostic.NewPrinter(text), language != "en"
		}
	}
	return nil
}

// describeParserError returns the message of an error from kong. kong's errors have no types, so the common ones are
// recognized by their text, and the others stay English.
func describeParserError(err error) diagnostic.Message {
	if cause, ok := errors.AsType[*diagnostic.Diagnostic](err); ok {
		return cause.Message
	}
	for _, known := range []struct {
		pattern string // its groups are the message's arguments
		id      diagnostic.MessageID
	}{
		{`^unknown flag (\S+), did you mean (?:one of )?(.+)\?$`, "cli.misspelledFlag"},
		{`^unknown flag (\S+)$`, "cli.unknownFlag"},
		{`^unexpected argument (.+), did you mean (?:one of )?(.+)\?$`, "cli.misspelledArgument"},
		{`^unexpected argument (.+)$`, "cli.unexpectedArgument"},
		{`^expected one of (.+)$`, "cli.missingCommand"},
		{`^expected (".+")$`, "cli.missingArgument"},
		{`^(\S+) and (\S+) can't be used together$`, "cli.conflictingFlags"},
		{`^(\S+) must be one of (.+) but got (".*")$`, "cli.invalidChoice"},
		{`^(\S+): expected \w+ value but got "EOL"`, "cli.missingValue"},
		{`^(\S+): expected a valid 64 bit int but got (".*")$`, "cli.invalidInteger"},
		{`^(\S+): expected duration but got (".*?"):`, "cli.invalidDuration"},
	} {
		if match := regexp.MustCompile(known.pattern).FindStringSubmatch(err.Error()); match != nil {
			return diagnostic.NewMessage(known.id, diagnostic.NewLiteralList(match[1:]...)...)
		}
	}
	return diagnostic.FromError(err).Message
}
