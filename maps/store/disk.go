package store

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
)

type disk struct{}

func (disk) list(folder string) ([]fs.DirEntry, error) { return os.ReadDir(folder) }
func (disk) remove(path string) error                  { return os.Remove(path) }

func (disk) move(from, to string) error {
	if err := os.MkdirAll(filepath.Dir(to), 0o755); err != nil {
		return err
	}
	return os.Rename(from, to)
}

func (disk) open(path string) (fs.File, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	return file, nil
}

func (disk) openIn(folder, name string) (fs.File, error) {
	file, err := os.OpenInRoot(folder, name)
	if err != nil {
		return nil, err
	}
	return file, nil
}

// stat follows a link, unless it leads nowhere: its path is taken all the same.
func (disk) stat(path string) (fs.FileInfo, error) {
	if info, err := os.Stat(path); err == nil {
		return info, nil
	}
	return os.Lstat(path)
}

// write fills a hidden file beside the old one and renames it. A rename would replace a link, a
// pipe or a device, so it follows the first and writes straight into the others.
func (disk) write(path string, data []byte) error {
	mode := fs.FileMode(0o644)
	if old, err := os.Stat(path); err == nil {
		if mode = old.Mode(); !mode.IsRegular() {
			return os.WriteFile(path, data, mode)
		}
	}
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	folder := filepath.Dir(path)
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	temp, err := os.CreateTemp(folder, ".writing-*")
	if err != nil {
		return err
	}
	_, err = temp.Write(data)
	if err = errors.Join(err, temp.Chmod(mode), temp.Sync(), temp.Close()); err == nil {
		err = os.Rename(temp.Name(), path)
	}
	if err != nil {
		return errors.Join(err, os.Remove(temp.Name()))
	}
	return nil
}

// WritePrivate is [Write] for a file that other users of the machine may not read.
func WritePrivate(path string, data []byte) error {
	if current == (disk{}) && !Exists(path) {
		if err := Write(path, nil); err != nil {
			return err
		}
		_ = os.Chmod(path, 0o600) // which a write keeps; some file systems have no owners
	}
	return Write(path, data)
}
