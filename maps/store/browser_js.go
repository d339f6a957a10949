package store

import (
	"errors"
	"io/fs"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"syscall/js"
	"testing/fstest"
	"time"
)

// Under Node.js there is no page, and files are on disk.
func init() {
	if page := js.Global().Get("voidwake"); page.Truthy() {
		current = browser{page.Get("store")}
	}
}

// browser is the page's storage, scenes/internal/browser/site/store.js. It has only files: a folder is
// there while something is in it. Nothing is cached, so each tab sees what another has written.
type browser struct{ storage js.Value }

// ask calls the storage about a file, and waits for the answer.
func (b browser) ask(op, file string, more ...any) (answer js.Value, err error) {
	done := make(chan struct{})
	kept := js.FuncOf(func(_ js.Value, args []js.Value) any {
		answer = args[0]
		close(done)
		return nil
	})
	defer kept.Release()
	broken := js.FuncOf(func(_ js.Value, args []js.Value) any {
		err = &fs.PathError{Op: op, Path: file, Err: errors.New(args[0].Get("message").String())}
		close(done)
		return nil
	})
	defer broken.Release()
	b.storage.Call(op, append([]any{key(file)}, more...)...).Call("then", kept, broken)
	<-done
	return answer, err
}

func (b browser) open(file string) (fs.File, error) {
	found, err := b.ask("read", file)
	if err != nil {
		return nil, err
	}
	if !found.Truthy() {
		if _, err = b.stat(file); err == nil {
			err = &fs.PathError{Op: "open", Path: file, Err: errors.New("it is a folder")}
		}
		return nil, err
	}
	info := describe(found, found.Get("path").String())
	data := make([]byte, info.size)
	js.CopyBytesToGo(data, found.Get("bytes"))
	return fstest.MapFS{info.name: {Data: data, ModTime: info.written}}.Open(info.name)
}

func (b browser) openIn(folder, name string) (fs.File, error) {
	return b.open(filepath.Join(folder, name))
}

func (b browser) stat(file string) (fs.FileInfo, error) {
	found, err := b.ask("find", file)
	if err != nil {
		return nil, err
	}
	if found.Length() == 0 {
		return nil, &fs.PathError{Op: "open", Path: file, Err: fs.ErrNotExist}
	}
	return describe(found.Index(0), key(file)), nil
}

func (b browser) list(folder string) ([]fs.DirEntry, error) {
	found, err := b.ask("find", folder)
	if err != nil {
		return nil, err
	}
	prefix, entries := strings.TrimSuffix(key(folder), "/")+"/", map[string]fs.DirEntry{}
	for i := range found.Length() {
		if rest, inside := strings.CutPrefix(found.Index(i).Get("path").String(), prefix); inside {
			name, _, _ := strings.Cut(rest, "/")
			entries[name] = fs.FileInfoToDirEntry(describe(found.Index(i), prefix+name))
		}
	}
	if len(entries) == 0 {
		return nil, &fs.PathError{Op: "open", Path: folder, Err: fs.ErrNotExist}
	}
	return slices.SortedFunc(maps.Values(entries), func(a, b fs.DirEntry) int { return strings.Compare(a.Name(), b.Name()) }), nil
}

func (b browser) write(file string, data []byte) error {
	bytes := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(bytes, data)
	_, err := b.ask("write", file, bytes)
	return err
}

func (b browser) remove(file string) error {
	_, err := b.ask("remove", file)
	return err
}

// move is for folders that a player has made by hand, and a page has none.
func (browser) move(from, _ string) error {
	return &fs.PathError{Op: "move", Path: from, Err: errors.ErrUnsupported}
}

// describe describes a path that is a record's own, or that of a folder above it.
func describe(record js.Value, at string) stored {
	if record.Get("path").String() != at {
		return stored{name: path.Base(at), mode: fs.ModeDir}
	}
	return stored{name: path.Base(at), size: int64(record.Get("size").Float()), written: time.UnixMilli(int64(record.Get("written").Float()))}
}

// stored is an [fs.FileInfo].
type stored struct {
	name    string
	size    int64
	mode    fs.FileMode
	written time.Time
}

func (s stored) Name() string       { return s.name }
func (s stored) Size() int64        { return s.size }
func (s stored) Mode() fs.FileMode  { return s.mode }
func (s stored) ModTime() time.Time { return s.written }
func (s stored) IsDir() bool        { return s.mode.IsDir() }
func (stored) Sys() any             { return nil }

// key returns a path as the storage has it: clean, and from the root.
func key(file string) string { return path.Clean("/" + file) }
