package store_test

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"testing"

	"voidwake/maps/store"
)

func TestFilesAreWrittenListedAndRemoved(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "saves")
	in := func(name string) string { return filepath.Join(folder, name) }
	if files, err := store.List(folder); len(files) > 0 || err != nil {
		t.Errorf("a missing folder lists %v (%v)", files, err)
	}
	for _, name := range []string{"b", "a", "gone", ".hidden", "deeper/c", "a"} {
		if err := store.Write(in(name), []byte("text of "+name)); err != nil {
			t.Fatal(err)
		}
	}
	if err := errors.Join(store.Remove(in("gone")), store.Remove(in("gone"))); err != nil {
		t.Error(err)
	}
	if files, err := store.List(folder); err != nil || len(files) != 2 || files[0].Name() != "a" || files[1].Name() != "b" {
		t.Errorf("the folder lists %v (%v)", files, err)
	}
	if data, err := store.Read(in("a")); err != nil || string(data) != "text of a" {
		t.Errorf("a holds %q (%v)", data, err)
	}
	if info, err := store.Stat(in("a")); err != nil || info.Size() != 9 || !info.Mode().IsRegular() || info.ModTime().IsZero() {
		t.Errorf("a is %v (%v)", info, err)
	}
	_, err := store.Open(in("gone"))
	if _, named := errors.AsType[*fs.PathError](err); !named || !errors.Is(err, fs.ErrNotExist) || store.Exists(in("gone")) || !store.Exists(in("b")) {
		t.Errorf("a removed file opens with %v", err)
	}
}

func TestAWriteGoesThroughALink(t *testing.T) {
	target, link := filepath.Join(t.TempDir(), "target"), filepath.Join(t.TempDir(), "link")
	if err := os.Symlink(target, link); err != nil {
		t.Skip(err)
	}
	if !store.Exists(link) {
		t.Error("a link that leads nowhere leaves its path free")
	}
	err := errors.Join(store.Write(target, []byte("old")), store.Write(link, []byte("new")))
	if data, _ := os.ReadFile(target); err != nil || string(data) != "new" {
		t.Errorf("the target holds %q (%v)", data, err)
	}
}
