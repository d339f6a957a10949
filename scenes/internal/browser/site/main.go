// Site builds the game's browser version in the folder that it is given: index.html, which holds every
// script, and the gzipped WebAssembly. The page unpacks that itself, so any static server will do.
package main

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"embed"
	"encoding/base64"
	"errors"
	"fmt"
	"image/png"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"text/template"

	"voidwake/maps/store"
	"voidwake/sprites"
)

//go:embed index.html *.css *.js
var sources embed.FS

// mostBytes is what a first visit may have to fetch.
const mostBytes = 10_000_000

const programSuffix = ".wasm.gz"

// inlined lists the packages in which time goes. The rest are compiled without inlining, which saves a megabyte.
var inlined = []string{
	"runtime", "internal/...", "sync/...", "math", "math/bits", "cmp", "slices", "image", "image/color", "compress/flate",
	"golang.org/x/image/vector", "voidwake/rules/...", "voidwake/game/ai/...", "voidwake/game/internal/...", "voidwake/sprites/internal/...",
}

func main() {
	if log.SetFlags(0); len(os.Args) != 2 {
		log.Fatal("usage: site FOLDER")
	}
	if err := build(os.Args[1]); err != nil {
		log.Fatal(err)
	}
}

func build(folder string) error {
	program, err := compile(folder)
	if err != nil {
		return err
	}
	digest := sha256.Sum256(program)
	name := fmt.Sprintf("voidwake-%x%s", digest[:8], programSuffix)
	if !store.Exists(filepath.Join(folder, name)) {
		if err := writeGzipped(filepath.Join(folder, name), program); err != nil {
			return err
		}
	}
	page, err := render(name, len(program))
	if err != nil {
		return err
	}
	if err := store.Write(filepath.Join(folder, "index.html"), page); err != nil {
		return err
	}
	packed, err := store.Stat(filepath.Join(folder, name))
	if err != nil {
		return err
	}
	size := int(packed.Size()) + len(page)
	if log.Printf("%s: %.2f MB to fetch, %.1f MB unpacked", folder, float64(size)/1e6, float64(len(program))/1e6); size > mostBytes {
		err = fmt.Errorf("that is over the limit of %d MB", mostBytes/1_000_000)
	}
	return errors.Join(err, removeProgramsBut(folder, name))
}

func compile(folder string) ([]byte, error) {
	path := filepath.Join(folder, ".voidwake.wasm")
	args := []string{"build", "-trimpath", "-ldflags=-s -w", "-gcflags=all=-l"}
	for _, pattern := range inlined {
		args = append(args, "-gcflags="+pattern+"=")
	}
	command := exec.Command("go", append(args, "-o", path, "voidwake/cmd/voidwake")...)
	command.Env, command.Stderr = append(os.Environ(), "GOOS=js", "GOARCH=wasm"), os.Stderr
	if err := command.Run(); err != nil {
		return nil, err
	}
	program, err := store.Read(path)
	return program, errors.Join(err, store.Remove(path))
}

func writeGzipped(path string, data []byte) error {
	var packed bytes.Buffer
	packer, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression) // which is a level
	_, err := packer.Write(data)
	if err = errors.Join(err, packer.Close()); err != nil {
		return err
	}
	return store.Write(path, packed.Bytes())
}

// render returns the page that loads a program of some size, unpacked.
func render(program string, size int) ([]byte, error) {
	root, err := exec.Command("go", "env", "GOROOT").Output()
	if err != nil {
		return nil, err
	}
	runtime, err := store.Read(filepath.Join(strings.TrimSpace(string(root)), "lib", "wasm", "wasm_exec.js"))
	var icon, page bytes.Buffer
	if err = errors.Join(err, png.Encode(&icon, sprites.Icon(96))); err != nil {
		return nil, err
	}
	err = template.Must(template.ParseFS(sources, "*")).ExecuteTemplate(&page, "index.html", struct {
		Program, Runtime, Icon string
		Size                   int
	}{program, string(runtime), "data:image/png;base64," + base64.StdEncoding.EncodeToString(icon.Bytes()), size})
	return page.Bytes(), err
}

func removeProgramsBut(folder, latest string) error {
	files, err := store.List(folder)
	for _, file := range files {
		if name := file.Name(); name != latest && strings.HasPrefix(name, "voidwake-") && strings.HasSuffix(name, programSuffix) {
			err = errors.Join(err, store.Remove(filepath.Join(folder, name)))
		}
	}
	return err
}
