// Package site serves the game's browser version.
package site

import (
	"cmp"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/klauspost/compress/gzhttp"

	"voidwake/maps/store"
)

const page = "index.html"

// fingerprinted matches a name that holds a digest of its file, and so never stands for another.
var fingerprinted = regexp.MustCompile(`-[0-9a-f]{16}\.`)

// Installed returns the folder of the browser version that came with this program: web beside it, or
// where a system's package puts it.
func Installed() string {
	program, err := os.Executable()
	if err != nil {
		return ""
	}
	beside, shared := filepath.Join(program, "..", "web"), filepath.Join(program, "..", "..", "share", "voidwake", "web")
	if !store.Exists(beside) && store.Exists(shared) {
		return shared
	}
	return beside
}

// Handler serves the files in a folder, compressed. It lists no folder, and serves no hidden file and
// none that a link leads out to. With "" it has no files.
func Handler(folder string) http.Handler {
	return gzhttp.GzipHandler(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		name := cmp.Or(strings.TrimPrefix(r.URL.Path, "/"), page)
		switch {
		case r.Method != http.MethodGet && r.Method != http.MethodHead:
			w.Header().Set("Allow", "GET, HEAD")
			http.Error(w, "Files can only be read.", http.StatusMethodNotAllowed)
		case folder != "" && !strings.Contains("/"+name, "/.") && serve(w, r, folder, name):
		case name == page:
			http.Error(w, "This host has no browser version of Voidwake. Paste your link into the game, under Play online.", http.StatusNotFound)
		default:
			http.NotFound(w, r)
		}
	}))
}

// serve answers with a file, and reports whether there was one.
func serve(w http.ResponseWriter, r *http.Request, folder, name string) bool {
	file, err := store.OpenIn(folder, filepath.FromSlash(name))
	if err != nil {
		return false
	}
	defer func() { _ = file.Close() }()
	info, err := file.Stat()
	content, seeks := file.(io.ReadSeeker)
	if err != nil || !seeks {
		return false
	}
	header := w.Header()
	header.Set("Cache-Control", "no-cache")
	if fingerprinted.MatchString(name) {
		header.Set("Cache-Control", "public, max-age=31536000, immutable")
	}
	if strings.HasSuffix(name, ".gz") {
		header.Set("Content-Type", "application/gzip")
	}
	header.Set("ETag", fmt.Sprintf(`W/"%x-%x"`, info.ModTime().UnixNano(), info.Size()))
	header.Set("X-Content-Type-Options", "nosniff")
	http.ServeContent(w, r, name, info.ModTime(), content)
	return true
}
