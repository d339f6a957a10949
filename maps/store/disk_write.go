package store

import (
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"sync"
	"syscall"

	"github.com/rogpeppe/go-internal/robustio"
)

func (d disk) write(path string, data []byte) error { return d.writeAs(path, data, 0o666) }

// writeAs fills a draft beside the old file and renames it. A new file has a mode less the user's umask, and an old one
// keeps its own. A rename would replace a link, a pipe or a device, so it follows the first and writes into the others.
func (disk) writeAs(path string, data []byte, mode fs.FileMode) error {
	old, missing := os.Stat(path)
	if missing == nil {
		if mode = old.Mode(); !mode.IsRegular() {
			return pour(path, data)
		}
	}
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	folder := filepath.Dir(path)
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return err
	}
	clearDrafts(folder)
	var err error
	const tries = 5 // another program that is starting may clear the draft
	for range tries {
		if err = replace(path, data, mode, missing == nil); !errors.Is(err, fs.ErrNotExist) {
			break
		}
	}
	if cause, ok := errors.AsType[syscall.Errno](err); ok {
		return &fs.PathError{Op: "write", Path: path, Err: cause} // the draft's name would mean nothing to a user
	}
	return err
}

func replace(path string, data []byte, mode fs.FileMode, exactly bool) error {
	folder := filepath.Dir(path)
	draft, err := os.OpenFile(filepath.Join(folder, fmt.Sprint(".writing-", rand.Uint64())), os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return err
	}
	if exactly {
		_ = draft.Chmod(mode) // some file systems have no modes
	}
	_, err = draft.Write(data)
	if err = errors.Join(err, draft.Sync(), draft.Close()); err == nil {
		err = robustio.Rename(draft.Name(), path) // on Windows it waits for a virus scanner or a reader to let go
	}
	if err != nil {
		_ = os.Remove(draft.Name())
		return err
	}
	if names, err := os.Open(folder); err == nil {
		_, _ = names.Sync(), names.Close() // so that the rename outlasts a power cut, where a folder can be synced
	}
	return nil
}

var (
	draftName = regexp.MustCompile(`^\.writing-\d+$`)
	cleared   sync.Map // by folder: a *sync.Once
)

// clearDrafts deletes what killed programs have left in a folder, before this one's first write there.
func clearDrafts(folder string) {
	once, _ := cleared.LoadOrStore(folder, new(sync.Once))
	once.(*sync.Once).Do(func() {
		files, _ := os.ReadDir(folder)
		for _, file := range files {
			if file.Type().IsRegular() && draftName.MatchString(file.Name()) {
				_ = os.Remove(filepath.Join(folder, file.Name()))
			}
		}
	})
}

// pour writes into a pipe or a device. It does not wait for a pipe to be given a reader.
func pour(path string, data []byte) error {
	probe, err := os.OpenFile(path, os.O_WRONLY|withoutWaiting, 0)
	if errors.Is(err, syscall.ENXIO) {
		return &fs.PathError{Op: "write", Path: path, Err: errors.New("nothing is reading from it")}
	}
	if err != nil {
		return err
	}
	return errors.Join(os.WriteFile(path, data, 0), probe.Close())
}
