package api

import (
	"net/http"

	"chokepoint/algo/diagnostic"
)

// problemDetails is an error response, as defined by RFC 9457. Its type is omitted, which means "about:blank".
type problemDetails struct {
	Title  string `json:"title"`
	Status int    `json:"status"`
	Detail string `json:"detail"`

	// Extension members for an invalid input.
	Line   int    `json:"line,omitempty"`
	Column int    `json:"column,omitempty"`
	Cause  string `json:"cause,omitempty"`
	Quote  string `json:"quote,omitempty"`
}

func newProblemDetails(status int, detail diagnostic.Message) *problemDetails {
	return &problemDetails{Title: http.StatusText(status), Status: status, Detail: diagnostic.Printer{}.Render(detail)}
}

// describeInputError returns status 413 for diagnostic.CodeLimitExceeded, and 422 for every other code.
func describeInputError(err error) *problemDetails {
	cause, status := diagnostic.FromError(err), http.StatusUnprocessableEntity
	if cause.Code == diagnostic.CodeLimitExceeded {
		status = http.StatusRequestEntityTooLarge
	}
	details := &problemDetails{
		Title: http.StatusText(status), Status: status, Detail: cause.Error(), Cause: diagnostic.Printer{}.RenderDiagnostic(cause),
	}
	if span := cause.Span; span != nil {
		details.Line, details.Column, details.Quote = span.Line, span.Column, span.Excerpt
	}
	return details
}

func (details *problemDetails) write(w http.ResponseWriter) {
	if details.Status == http.StatusServiceUnavailable {
		w.Header().Set("Retry-After", "5")
	}
	writeResponse(w, details.Status, "application/problem+json", encodeJSON(details))
}
