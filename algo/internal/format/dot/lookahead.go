package dot

import "chokepoint/algo/internal/labeled"

// lookahead scans tokens before the parser needs them, so that the cache misses of their names overlap. Its lexer has a
// reader of its own, whose diagnostics are discarded.
type lookahead struct {
	lexer
	builder *labeled.Builder // of the parser
	tokens  [4 * labeled.PrefetchBatchSize]token
	names   [labeled.PrefetchBatchSize]string
}

// scanBatch returns some of the tokens from offset, and prefetches their IDs outside attribute lists. It stops before a
// token with an error or a new warning, so that the parser's lexer reports it. The next call overwrites the result.
func (l *lookahead) scanBatch(offset int) []token {
	tokens, names, warningCount, inList := l.tokens[:0], l.names[:0], len(l.Warnings), false
	for l.offset = offset; len(tokens) < cap(tokens) && len(names) < cap(names); {
		if l.advance(); l.token.kind == tokenEnd || l.token.kind == tokenError || len(l.Warnings) > warningCount {
			break
		}
		switch tokens = append(tokens, l.token); l.token.kind {
		case '[', ']':
			inList = l.token.kind == '['
		case tokenID:
			if !inList {
				names = append(names, l.decodeID(l.token))
			}
		}
	}
	l.builder.PrefetchNames(names)
	return tokens
}
