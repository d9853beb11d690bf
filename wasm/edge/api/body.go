package api

import (
	"errors"
	"io"
	"net/http"

	"chokepoint/algo/diagnostic"
)

// A host that limits concurrent uploads returns these from a request's Body.
var (
	// ErrCapacityExceeded means that the wait for buffer capacity timed out.
	ErrCapacityExceeded = diagnostic.New(diagnostic.CodeSystem, "api.capacityExceeded")
	// ErrReadTimeout means that the body exceeded its idle timeout or its total timeout.
	ErrReadTimeout = diagnostic.New(diagnostic.CodeSystem, "api.readTimeout")
)

var errBodyTooLarge = diagnostic.New(diagnostic.CodeLimitExceeded, "api.bodyTooLarge", diagnostic.Count(MaxBytes>>20))

// readBody returns the whole body, whatever its content type.
func readBody(r *http.Request) (body []byte, details *problemDetails) {
	var err error
	switch {
	case r.ContentLength > MaxBytes:
		return nil, describeInputError(errBodyTooLarge)
	case r.ContentLength > 0:
		body = make([]byte, r.ContentLength) // growing it would take twice the memory
		_, err = io.ReadFull(r.Body, body)
	default:
		body, err = io.ReadAll(io.LimitReader(r.Body, MaxBytes+1))
	}
	switch {
	case errors.Is(err, ErrCapacityExceeded):
		return nil, newProblemDetails(http.StatusServiceUnavailable, ErrCapacityExceeded.Message)
	case errors.Is(err, ErrReadTimeout):
		return nil, newProblemDetails(http.StatusRequestTimeout, ErrReadTimeout.Message)
	case err != nil:
		return nil, newProblemDetails(http.StatusBadRequest, diagnostic.NewMessage("api.truncatedBody"))
	case len(body) > MaxBytes:
		return nil, describeInputError(errBodyTooLarge)
	}
	return body, nil
}
