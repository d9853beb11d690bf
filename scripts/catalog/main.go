// Command catalog prints, as JSON, what the page must know before its module has loaded.
//
//	catalog                prints that in English
//	catalog LANGUAGE       prints it in the language, with the language's messages for the core module
//	catalog LANGUAGE full  prints the further messages of the full module
package main

import (
	"encoding/json"
	"log"
	"os"
	"regexp"
	"strings"

	"chokepoint/algo/app"
	"chokepoint/algo/diagnostic"
)

var (
	// unusedLines matches comments, and the messages that only the command line and the edge API print.
	unusedLines = regexp.MustCompile(`(?m)^(#|(api|cli|grade|stress|subprocess)\.).*\n`)
	// fullModuleLines matches the messages that the full module prints and the core module does not.
	fullModuleLines = regexp.MustCompile(`(?m)^(depgraph|dot|fault|graphml|judge|matrixmarket|trace)\..*\n`)
)

func main() {
	var output any = app.BuildCatalog(diagnostic.Printer{})
	if len(os.Args) > 1 {
		messages, err := diagnostic.ReadCatalog(os.Args[1])
		if err != nil {
			log.Fatal(err)
		}
		messages = unusedLines.ReplaceAllString(messages, "")
		if len(os.Args) > 2 {
			output = map[string]any{"messages": strings.Join(fullModuleLines.FindAllString(messages, -1), "")}
		} else {
			output = map[string]any{
				"catalog":      app.BuildCatalog(diagnostic.NewPrinter(messages)),
				"coreMessages": fullModuleLines.ReplaceAllString(messages, ""),
			}
		}
	}
	if err := json.NewEncoder(os.Stdout).Encode(output); err != nil {
		log.Fatal(err)
	}
}
