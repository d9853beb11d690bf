package main

import (
	"fmt"
	"strings"

	"golang.org/x/text/language"
	"golang.org/x/text/message"
)

func printTableHeader(title string, columns ...string) {
	fmt.Printf("\n### %s\n\n| %s |\n|%s\n", title, strings.Join(columns, " | "), strings.Repeat("---|", len(columns)))
}

// printRow formats float64 cells with formatNumber, and other cells with fmt.Sprint.
func printRow(cells ...any) {
	texts := make([]string, len(cells))
	for i, cell := range cells {
		if number, ok := cell.(float64); ok {
			cell = formatNumber(number)
		}
		texts[i] = fmt.Sprint(cell)
	}
	fmt.Printf("| %s |\n", strings.Join(texts, " | "))
}

func formatNumber(number float64) string {
	if number < 100 {
		return fmt.Sprintf("%.1f", number)
	}
	return fmt.Sprintf("%.0f", number)
}

func formatRatio(ratio float64) string { return formatNumber(ratio) + "×" }

// formatInteger inserts thousands separators.
func formatInteger(number int) string { return message.NewPrinter(language.English).Sprint(number) }

func formatCode(text string) string { return "`" + text + "`" }
