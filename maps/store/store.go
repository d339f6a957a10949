// Package store is the one way to a player's files. They are on disk, unless [InMemory] says otherwise.
// Paths are the operating system's, and errors are [fs.PathError]s.
package store

import (
	"errors"
	"io"
	"io/fs"
	"path/filepath"
	"slices"
)

// A medium holds files. It is safe for concurrent use, and reports a missing one as [fs.ErrNotExist].
type medium interface {
	open(path string) (fs.File, error)
	openIn(folder, name string) (fs.File, error)
	stat(path string) (fs.FileInfo, error)
	list(folder string) ([]fs.DirEntry, error)
	write(path string, data []byte) error
	remove(path string) error
	move(from, to string) error
}

var current medium = disk{}

// Open opens a file for reading.
func Open(path string) (fs.File, error) { return current.open(path) }

// OpenIn opens a plain file in or below a folder. It refuses a name or a link that leads out of it.
func OpenIn(folder, name string) (fs.File, error) {
	if !filepath.IsLocal(name) {
		return nil, &fs.PathError{Op: "open", Path: name, Err: errors.New("it is outside the folder")}
	}
	if info, err := Stat(filepath.Join(folder, name)); err == nil && !info.Mode().IsRegular() {
		return nil, &fs.PathError{Op: "open", Path: name, Err: errors.New("it is not a plain file")}
	}
	return current.openIn(folder, name)
}

// Read returns the whole of a file. It refuses one of over 64 MiB.
func Read(path string) ([]byte, error) {
	file, err := Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	const mostBytes = 64 << 20
	data, err := io.ReadAll(io.LimitReader(file, mostBytes+1))
	if len(data) > mostBytes {
		return nil, &fs.PathError{Op: "read", Path: path, Err: errors.New("the file is over the limit of 64 MiB")}
	}
	return data, err
}

// Stat describes a file without opening it.
func Stat(path string) (fs.FileInfo, error) { return current.stat(path) }

// Exists reports whether a path is taken.
func Exists(path string) bool {
	_, err := Stat(path)
	return err == nil
}

// List returns a folder's files by name, less hidden ones. A folder that is not there has none.
func List(folder string) ([]fs.DirEntry, error) {
	entries, err := current.list(folder)
	return slices.DeleteFunc(entries, func(e fs.DirEntry) bool { return e.IsDir() || e.Name()[0] == '.' }), unlessMissing(err)
}

// Write replaces a file whole or not at all, even in a crash, and makes its folder if need be.
func Write(path string, data []byte) error { return current.write(path, data) }

// Remove deletes a file, if it is there.
func Remove(path string) error { return unlessMissing(current.remove(path)) }

// Move gives a file or a folder a path that is not taken, in a folder that is made if need be.
func Move(from, to string) error { return current.move(from, to) }

// FS returns what is in or below a folder. It opens only plain files, as [OpenIn] does, and lists hidden ones too.
func FS(folder string) fs.FS { return tree(folder) }

type tree string

func (t tree) Open(name string) (fs.File, error) { return OpenIn(string(t), filepath.FromSlash(name)) }

func (t tree) ReadDir(name string) ([]fs.DirEntry, error) {
	if !fs.ValidPath(name) {
		return nil, &fs.PathError{Op: "open", Path: name, Err: fs.ErrInvalid}
	}
	return current.list(filepath.Join(string(t), filepath.FromSlash(name)))
}

func unlessMissing(err error) error {
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return err
}
