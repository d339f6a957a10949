// Package atomicfile replaces files so that a failure or a crash leaves the old one whole.
package atomicfile

import (
	"errors"
	"os"
	"path/filepath"
)

// Write puts data at path, making its folder if need be.
func Write(path string, data []byte) error {
	folder := filepath.Dir(path)
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	temp, err := os.CreateTemp(folder, ".writing-*")
	if err != nil {
		return err
	}
	_, err = temp.Write(data)
	if err = errors.Join(err, temp.Chmod(0o644), temp.Sync(), temp.Close()); err == nil {
		err = os.Rename(temp.Name(), path)
	}
	if err != nil {
		return errors.Join(err, os.Remove(temp.Name()))
	}
	return nil
}

// Stamp tells one writing of a file from another. The zero Stamp is no file.
type Stamp struct{ size, written int64 }

// StampOf returns the stamp of the file that is at path now.
func StampOf(path string) Stamp {
	info, err := os.Stat(path)
	if err != nil {
		return Stamp{}
	}
	return Stamp{info.Size(), info.ModTime().UnixNano()}
}

// Overtaken reports whether some other writing of a file is at path now.
func (s Stamp) Overtaken(path string) bool {
	now := StampOf(path)
	return now != s && now != Stamp{}
}
