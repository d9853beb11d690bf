package api

import (
	"mime"
	"net/http"
	"strconv"
	"strings"

	"chokepoint/algo/diagnostic"
)

// negotiateJSON reports whether the response should be JSON, from ?format= or else the Accept header.
func negotiateJSON(r *http.Request) (bool, *problemDetails) {
	switch format := r.URL.Query().Get("format"); format {
	case "json", "text":
		return format == "json", nil
	case "":
		// On Workers, a header arrives already split at its commas.
		return prefersJSON(strings.Join(r.Header.Values("Accept"), ",")), nil
	default:
		return false, newProblemDetails(http.StatusBadRequest, diagnostic.NewMessage("api.unknownFormat", diagnostic.Quoted(format)))
	}
}

// prefersJSON reports whether accept lists JSON with a quality value no lower than that of text.
func prefersJSON(accept string) bool {
	quality := map[string]float64{}
	for item := range strings.SplitSeq(accept, ",") {
		mediaType, parameters, err := mime.ParseMediaType(item)
		if err != nil {
			continue
		}
		if quality[mediaType], err = strconv.ParseFloat(parameters["q"], 64); err != nil {
			quality[mediaType] = 1
		}
	}
	jsonQuality := quality["application/json"]
	for _, mediaRange := range []string{"text/plain", "text/*", "*/*"} { // most specific first
		if textQuality, isListed := quality[mediaRange]; isListed {
			return jsonQuality > 0 && jsonQuality >= textQuality
		}
	}
	return jsonQuality > 0
}
