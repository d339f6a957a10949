package site

import (
	"compress/gzip"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const program = "voidwake-0123456789abcdef.wasm.gz"

var text = strings.Repeat("<p>Voidwake</p>\n", 200)

// newSite returns a folder with a page and a program, beside a file that is not the site's.
func newSite(t *testing.T) string {
	folder := filepath.Join(t.TempDir(), "web")
	if err := os.MkdirAll(filepath.Join(folder, "art"), 0o755); err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{page, program, ".hidden", "art/ship.txt", "../private"} {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return folder
}

func get(folder, path, etag string) *httptest.ResponseRecorder {
	r, w := httptest.NewRequest(http.MethodGet, path, nil), httptest.NewRecorder()
	r.Header.Set("Accept-Encoding", "gzip")
	r.Header.Set("If-None-Match", etag)
	Handler(folder).ServeHTTP(w, r)
	return w
}

func TestThePageIsCompressedAndSentAgainOnlyIfItHasChanged(t *testing.T) {
	folder := newSite(t)
	first := get(folder, "/", "")
	unpacked, err := gzip.NewReader(first.Body)
	if err != nil {
		t.Fatal(err)
	}
	if got, _ := io.ReadAll(unpacked); string(got) != text || first.Header().Get("Cache-Control") != "no-cache" {
		t.Errorf("got %d bytes with %v", len(got), first.Header())
	}
	etag := first.Header().Get("ETag")
	if again := get(folder, "/", etag); again.Code != http.StatusNotModified {
		t.Errorf("the same page: %d", again.Code)
	}
	if err := os.WriteFile(filepath.Join(folder, page), []byte("new"), 0o600); err != nil {
		t.Fatal(err)
	}
	if again := get(folder, "/", etag); again.Body.String() != "new" {
		t.Errorf("a changed page: %d %q", again.Code, again.Body)
	}
}

func TestTheProgramIsSentAsItIsAndCachedForGood(t *testing.T) {
	w := get(newSite(t), "/"+program, "")
	if w.Body.String() != text || !strings.Contains(w.Header().Get("Cache-Control"), "immutable") {
		t.Errorf("got %d bytes with %v", w.Body.Len(), w.Header())
	}
}

func TestOnlyTheSitesOwnFilesAreServed(t *testing.T) {
	folder := newSite(t)
	if err := os.Symlink("../private", filepath.Join(folder, "link")); err != nil {
		t.Skip(err)
	}
	for _, path := range []string{"/../private", "/%2e%2e/private", "/link", "/.hidden", "/art", "/art/", "/missing"} {
		if w := get(folder, path, ""); w.Code != http.StatusNotFound {
			t.Errorf("%s: %d", path, w.Code)
		}
	}
}

func TestAHostWithNoPageSaysWhatToDo(t *testing.T) {
	for _, folder := range []string{"", filepath.Join(t.TempDir(), "none")} {
		if w := get(folder, "/", ""); w.Code != http.StatusNotFound || !strings.Contains(w.Body.String(), "Play online") {
			t.Errorf("%q: %d %q", folder, w.Code, w.Body)
		}
	}
}
