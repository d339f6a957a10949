package store

import (
	"io/fs"
	"os"
	"path/filepath"
)

type disk struct{}

func (disk) list(folder string) ([]fs.DirEntry, error) { return os.ReadDir(folder) }
func (disk) remove(path string) error                  { return os.Remove(path) }

func (disk) move(from, to string) error {
	if err := os.MkdirAll(filepath.Dir(to), 0o777); err != nil {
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
