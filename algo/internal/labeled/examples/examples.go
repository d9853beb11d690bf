// Package examples holds one small graph of each format. It stands apart so that the page's module does not link embed.
package examples

import "embed"

// Files holds the graphs, each named with its format's extension.
//
//go:embed *.csv *.dot *.edges *.graphml
var Files embed.FS
