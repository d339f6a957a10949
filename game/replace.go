package game

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"

	"voidwake/maps/store"
)

// ReplaceFile writes a file. If another is there, it first copies that to a backup and returns its path.
func ReplaceFile(path string, data []byte) (backup string, err error) {
	if info, err := store.Stat(path); err == nil && !info.Mode().IsRegular() { // a pipe has nothing to keep
		return "", WriteFile(path, data)
	}
	old, err := store.Read(path)
	if errors.Is(err, fs.ErrNotExist) || err == nil && bytes.Equal(old, data) {
		return "", WriteFile(path, data)
	}
	if err != nil {
		return "", err
	}
	backup = path + ".bak"
	for i := 2; store.Exists(backup); i++ {
		backup = fmt.Sprint(path, ".", i, ".bak")
	}
	if err := WriteFile(backup, old); err != nil {
		return "", err
	}
	return backup, WriteFile(path, data)
}

// WriteFile replaces a file whole or not at all, making its folder if need be. It writes through a
// link, where a rename would replace it.
func WriteFile(path string, data []byte) error { return store.Write(path, data) }
