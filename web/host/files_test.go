package host

import (
	"bytes"
	"compress/gzip"
	"io"
	"net/http"
	"strings"
	"testing"
	"testing/fstest"
	"time"
)

func TestCodeIsCompressedForThoseWhoAsk(t *testing.T) {
	binary := bytes.Repeat([]byte("wasm"), 1000)
	handler := Handler(fstest.MapFS{"a.wasm": {Data: binary}})
	for accepted, compressed := range map[string]bool{"br, gzip": true, "gzip; q=0.5": true, "gzip;q=0": false, "br": false, "": false} {
		response := get(handler, "/a.wasm", "Accept-Encoding", accepted)
		if (response.Header().Get("Content-Encoding") == "gzip") != compressed || response.Header().Get("Vary") != "Accept-Encoding" {
			t.Fatalf("%q got %v", accepted, response.Header())
		}
		var body io.Reader = response.Body
		if compressed {
			var err error
			if body, err = gzip.NewReader(body); err != nil {
				t.Fatal(err)
			}
		}
		if got, err := io.ReadAll(body); err != nil || !bytes.Equal(got, binary) {
			t.Errorf("%q got %d bytes and %v", accepted, len(got), err)
		}
	}
	if got := get(handler, "/a.wasm", "Accept-Encoding", "gzip", "Range", "bytes=1-3").Body.String(); got != "asm" {
		t.Errorf("a range got %q", got)
	}
}

func TestCodeIsSentAgainOnlyIfItChanged(t *testing.T) {
	site := fstest.MapFS{"a.wasm": {Data: []byte("old")}}
	handler := Handler(site)
	tag := get(handler, "/a.wasm").Header().Get("ETag")
	for i, c := range []struct {
		rebuilt, body string
		status        int
	}{{"old", "", http.StatusNotModified}, {"new", "new", http.StatusOK}} {
		site["a.wasm"] = &fstest.MapFile{Data: []byte(c.rebuilt), ModTime: time.Unix(int64(i), 0)}
		if response := get(handler, "/a.wasm", "If-None-Match", tag); response.Code != c.status || response.Body.String() != c.body {
			t.Errorf("rebuilt as %q: got %d, %q", c.rebuilt, response.Code, response.Body)
		}
	}
}

func TestOnlyThePageAtTheRootOffersShortLinks(t *testing.T) {
	page := &fstest.MapFile{Data: []byte("<head></head>")}
	handler := Handler(fstest.MapFS{"index.html": page, "copy/index.html": page})
	for target, want := range map[string]int{"/": 1, "/index.html": 1, "/copy/": 0} {
		response := get(handler, target)
		if got := strings.Count(response.Body.String(), `<meta name="switchback-short-links" content="s/">`); got != want || response.Code != http.StatusOK {
			t.Errorf("%s answered %d, %q", target, response.Code, response.Body)
		}
	}
}
