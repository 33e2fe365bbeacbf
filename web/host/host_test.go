package host

import (
	"net/http"
	"net/http/httptest"
	"testing"
	"testing/fstest"
)

func TestHandler(t *testing.T) {
	handler := Handler(fstest.MapFS{"index.html": {Data: []byte("<!doctype html>")}, "a.wasm": {}, "a.mjs": {}})
	for _, c := range []struct {
		method, path string
		status       int
		contentType  string
	}{
		{http.MethodGet, "/", 200, "text/html; charset=utf-8"},
		{http.MethodGet, "/a.wasm", 200, "application/wasm"},
		{http.MethodHead, "/a.mjs", 200, "text/javascript; charset=utf-8"},
		{http.MethodGet, "/missing.wasm", 404, "text/plain; charset=utf-8"},
		{http.MethodGet, "/missing/", 404, "text/plain; charset=utf-8"},
		{http.MethodGet, "/s/size=16", 200, "text/html; charset=utf-8"},
		{http.MethodGet, "/oembed?url=http://example.com/s/size=16", 200, "application/json"},
		{http.MethodPost, "/s/size=16", 405, "text/plain; charset=utf-8"},
		{http.MethodPost, "/", 405, "text/plain; charset=utf-8"},
	} {
		response := httptest.NewRecorder()
		handler.ServeHTTP(response, httptest.NewRequest(c.method, c.path, nil))
		if got := response.Header().Get("Content-Type"); response.Code != c.status || got != c.contentType {
			t.Errorf("%s %s answered %d, %s", c.method, c.path, response.Code, got)
		}
		if response.Header().Get("Access-Control-Allow-Origin") != "*" {
			t.Errorf("%s %s cannot be read from a sandboxed frame", c.method, c.path)
		}
	}
}

func TestALinkWhoseHashWasEscapedIsSentOn(t *testing.T) {
	for _, page := range []string{"/", "/index.html"} {
		response := get(Handler(fstest.MapFS{}), page+"%23v=1&caption=a%26b&map=https://a.test//b")
		if got := response.Header().Get("Location"); response.Code != http.StatusFound || got != "/#v=1&caption=a%26b&map=https://a.test//b" {
			t.Errorf("%s answered %d, to %s", page, response.Code, got)
		}
	}
}

// get asks http://example.com, with any headers given as name and value.
func get(handler http.Handler, target string, headers ...string) *httptest.ResponseRecorder {
	request, response := httptest.NewRequest(http.MethodGet, target, nil), httptest.NewRecorder()
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	handler.ServeHTTP(response, request)
	return response
}
