// Package store is the one way to a player's files. They are on disk or, in a browser, in its storage.
// Paths are the operating system's, and errors are [fs.PathError]s.
package store

import (
	"errors"
	"io"
	"io/fs"
	"path/filepath"
	"slices"
)

// A medium holds files, which are [io.ReaderAt]s once open. It is safe for concurrent use, and reports a missing one as [fs.ErrNotExist].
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

var errNotPlain = errors.New("it is not a plain file")

// special reports whether a path leads to a folder, or to a pipe or a device, which might never open or never end.
func special(path string) bool {
	info, err := Stat(path)
	return err == nil && info.Mode().Type()&^fs.ModeSymlink != 0
}

// Open opens a file that a user has named for reading, which may be a pipe.
func Open(path string) (fs.File, error) { return current.open(path) }

// OpenPlain is [Open] for a file that nobody is known to be feeding. It refuses a pipe or a device.
func OpenPlain(path string) (fs.File, error) {
	if special(path) {
		return nil, &fs.PathError{Op: "open", Path: path, Err: errNotPlain}
	}
	return Open(path)
}

// OpenIn opens a plain file in or below a folder. It refuses a name or a link that leads out of it.
func OpenIn(folder, name string) (fs.File, error) {
	if !filepath.IsLocal(name) {
		return nil, &fs.PathError{Op: "open", Path: name, Err: errors.New("it is outside the folder")}
	}
	if special(filepath.Join(folder, name)) {
		return nil, &fs.PathError{Op: "open", Path: name, Err: errNotPlain}
	}
	return current.openIn(folder, name)
}

// Read returns the whole of a plain file. It refuses one of over 64 MiB.
func Read(path string) ([]byte, error) {
	file, err := OpenPlain(path)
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

// List returns a folder's plain files by name, less hidden ones. A folder that is not there has none.
func List(folder string) ([]fs.DirEntry, error) {
	entries, err := current.list(folder)
	return slices.DeleteFunc(entries, func(e fs.DirEntry) bool {
		return e.IsDir() || e.Name()[0] == '.' || !e.Type().IsRegular() && special(filepath.Join(folder, e.Name()))
	}), unlessMissing(err)
}

// Write replaces a file whole or not at all, even in a crash, and makes its folder if need be.
func Write(path string, data []byte) error { return current.write(path, data) }

// WritePrivate is [Write] for a file that other users of the machine may not read.
func WritePrivate(path string, data []byte) error {
	if d, onDisk := current.(disk); onDisk {
		return d.writeAs(path, data, 0o600)
	}
	return Write(path, data)
}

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
