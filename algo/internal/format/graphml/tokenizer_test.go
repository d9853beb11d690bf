package graphml

import (
	"encoding/xml"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

func describeXMLError(err error, offset int) string {
	if syntax, ok := err.(*xml.SyntaxError); ok { //nolint:errorlint // never wrapped
		return fmt.Sprint(offset, syntax.Msg)
	}
	return fmt.Sprint(offset, err)
}

// listExpectedTokens takes errors from Token, which checks nesting, and names from RawToken, which keeps prefixes.
func listExpectedTokens(text string) (tokens []string) {
	checked, raw := xml.NewDecoder(strings.NewReader(text)), xml.NewDecoder(strings.NewReader(text))
	checked.CharsetReader = func(_ string, text io.Reader) (io.Reader, error) { return text, nil }
	raw.CharsetReader = checked.CharsetReader
	for {
		if _, err := checked.Token(); err != nil {
			return append(tokens, describeXMLError(err, int(checked.InputOffset())))
		}
		token, _ := raw.RawToken()
		description := "ignored"
		switch token := token.(type) {
		case xml.StartElement:
			var attributes []attribute
			for _, a := range token.Attr {
				attributes = append(attributes, attribute{joinName(a.Name), a.Value})
			}
			description = fmt.Sprintf("start %q %q", token.Name.Local, attributes)
		case xml.EndElement:
			description = "end"
		case xml.CharData:
			description = fmt.Sprintf("text %q", token)
		}
		tokens = append(tokens, fmt.Sprint(raw.InputOffset(), description))
	}
}

func listTokens(text string) (tokens []string) {
	for t := (tokenizer{text: text}); ; {
		if err := t.advance(); err != nil {
			return append(tokens, describeXMLError(err, t.offset))
		}
		description := "ignored"
		switch t.kind {
		case tokenStart:
			description = fmt.Sprintf("start %q %q", t.getLocalName(), t.attributes)
		case tokenEnd:
			description = "end"
		case tokenText:
			description = fmt.Sprintf("text %q", t.getText())
		}
		tokens = append(tokens, fmt.Sprint(t.offset, description))
	}
}

func checkTokens(t *testing.T, text string) {
	if actual, expected := listTokens(text), listExpectedTokens(text); !slices.Equal(actual, expected) {
		t.Fatalf("%q:\n     got %q\nexpected %q", text, actual, expected)
	}
}

const sampleXML = `<?xml version="1.0" encoding="latin1"?><g xmlns:y="u"><n id="a'é" b.c='"'/>` + "\r\n" +
	`<y:e s="1" t="2">x "中"</y:e><!-- c --><d k="&lt;"><![CDATA[<]]></d ></g>`

func TestTokenizerMatchesEncodingXML(t *testing.T) {
	fragments := strings.Split("|<|>|/|/>|</|=|\"|'|:|::| |\t|\r|\n|\r\n|&|&amp;|&#13;|]]>|a|1|-|é|\xff|\x01|\x7f|\ufffd|\uffff|😀|<a>|</a>|<a/>|</g>| z=\"\"", "|")
	random := rand.New(rand.NewPCG(1, 2))
	for range 10_000 {
		text := sampleXML
		for range random.IntN(3) + 1 {
			start := random.IntN(len(text))
			text = text[:start] + fragments[random.IntN(len(fragments))] + text[min(len(text), start+random.IntN(3)):]
		}
		checkTokens(t, text)
	}
	for length := range len(sampleXML) + 1 {
		checkTokens(t, sampleXML[:length])
	}
}

func TestPlainTokensDoNotAllocate(t *testing.T) {
	text := "<g>" + strings.Repeat("<edge source=\"é\" target='b'>\r\n<y:data>1</y:data><a /></edge>", 1000) + "</g>"
	allocationCount := testing.AllocsPerRun(1, func() {
		tokens := tokenizer{text: text}
		for tokens.offset < len(text) {
			if err := tokens.advance(); err != nil {
				t.Fatal(err)
			}
		}
	})
	if allocationCount > 10 {
		t.Errorf("got %v allocations, expected at most 10", allocationCount)
	}
}

func FuzzTokenizer(f *testing.F) {
	f.Add(sampleXML)
	f.Fuzz(func(t *testing.T, text string) {
		if strings.Count(text, "=") <= maxAttributes {
			checkTokens(t, text)
		}
	})
}
