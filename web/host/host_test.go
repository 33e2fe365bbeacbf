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
		{http.MethodPost, "/", 405, "text/plain; charset=utf-8"},
	} {
		response := httptest.NewRecorder()
		handler.ServeHTTP(response, httptest.NewRequest(c.method, c.path, nil))
		if got := response.Header().Get("Content-Type"); response.Code != c.status || got != c.contentType {
			t.Errorf("%s %s answered %d, %s", c.method, c.path, response.Code, got)
		}
	}
}
