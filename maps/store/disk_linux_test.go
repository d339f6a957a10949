package store_test

import (
	"bytes"
	"errors"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"syscall"
	"testing"

	"voidwake/maps/store"
)

// A limit on this process's file sizes stands in for a disk that fills up part-way.
func TestAWriteThatFailsPartWayLeavesTheOldFileAndNoOther(t *testing.T) {
	const room = 1 << 20
	path := filepath.Join(t.TempDir(), "new folder", "file")
	var usual syscall.Rlimit
	if err := errors.Join(store.Write(path, []byte("old")), syscall.Getrlimit(syscall.RLIMIT_FSIZE, &usual)); err != nil {
		t.Fatal(err)
	}
	limited := syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: room, Max: usual.Max})
	failure := store.Write(path, make([]byte, 2*room))
	if err := errors.Join(limited, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &usual)); err != nil {
		t.Fatal(err)
	}
	data, _ := os.ReadFile(path)
	files, _ := os.ReadDir(filepath.Dir(path))
	if !errors.Is(failure, syscall.EFBIG) || string(data) != "old" || len(files) != 1 {
		t.Errorf("the error is %v, the file has %d bytes, and the folder holds %v", failure, len(data), files)
	}
}

// The test starts itself again as a writer, and kills that as soon as it is seen to be writing.
func TestAKillDuringAWriteLeavesAWholeFile(t *testing.T) {
	const size = 4 << 20
	for path, fill := os.Getenv("WRITE_FOREVER"), byte(0); path != ""; fill++ {
		if err := store.Write(path, bytes.Repeat([]byte{fill}, size)); err != nil {
			t.Fatal(err)
		}
	}
	folder := t.TempDir()
	path := filepath.Join(folder, "file")
	writer := exec.Command(os.Args[0], "-test.run", t.Name())
	writer.Env = append(os.Environ(), "WRITE_FOREVER="+path)
	if err := errors.Join(store.Write(path, make([]byte, size)), writer.Start()); err != nil {
		t.Fatal(err)
	}
	for data := []byte{0}; len(data) > 0 && data[0] == 0; data, _ = os.ReadFile(path) {
		runtime.Gosched()
	}
	_ = errors.Join(writer.Process.Kill(), writer.Wait())
	if data, err := os.ReadFile(path); err != nil || bytes.Count(data, data[:min(len(data), 1)]) != size {
		t.Errorf("%d bytes are left (%v)", len(data), err)
	}
}

func TestAWriteGoesIntoAPipe(t *testing.T) {
	pipe := filepath.Join(t.TempDir(), "pipe")
	if err := syscall.Mkfifo(pipe, 0o600); err != nil {
		t.Fatal(err)
	}
	reader, err := os.OpenFile(pipe, os.O_RDONLY|syscall.O_NONBLOCK, 0)
	if err != nil {
		t.Fatal(err)
	}
	failure := store.Write(pipe, []byte("picture"))
	data, err := io.ReadAll(reader)
	if err := errors.Join(failure, err, reader.Close()); err != nil || string(data) != "picture" {
		t.Errorf("the pipe gave %q (%v)", data, err)
	}
}

func TestAPrivateFileStaysPrivate(t *testing.T) {
	path := filepath.Join(t.TempDir(), "file")
	if err := errors.Join(os.WriteFile(path, nil, 0o600), store.Write(path, []byte("new"))); err != nil {
		t.Fatal(err)
	}
	if info, err := os.Stat(path); err != nil || info.Mode() != 0o600 {
		t.Errorf("the file is %v (%v)", info, err)
	}
}

func TestANewFileHasTheModeThatTheUserAsksFor(t *testing.T) {
	defer syscall.Umask(syscall.Umask(0))
	for umask, want := range map[int]os.FileMode{0o077: 0o600, 0o022: 0o644, 0o002: 0o664} {
		syscall.Umask(umask)
		folder := t.TempDir()
		usual, private, shared := filepath.Join(folder, "usual"), filepath.Join(folder, "private"), filepath.Join(folder, "shared")
		if err := errors.Join(store.Write(usual, nil), store.WritePrivate(private, nil),
			os.WriteFile(shared, nil, 0o600), os.Chmod(shared, 0o666), store.Write(shared, nil)); err != nil {
			t.Fatal(err)
		}
		for path, want := range map[string]os.FileMode{usual: want, private: 0o600, shared: 0o666} {
			if info, err := os.Stat(path); err != nil || info.Mode() != want {
				t.Errorf("with umask %o, %s is %v (%v), want %v", umask, filepath.Base(path), info.Mode(), err, want)
			}
		}
	}
}

func TestWhatAKillLeftIsClearedByTheNextRun(t *testing.T) {
	folder := t.TempDir()
	left, mine := filepath.Join(folder, ".writing-4096"), filepath.Join(folder, ".writing-notes")
	if err := errors.Join(os.WriteFile(left, nil, 0o600), os.WriteFile(mine, nil, 0o600), store.Write(filepath.Join(folder, "file"), nil)); err != nil {
		t.Fatal(err)
	}
	if store.Exists(left) || !store.Exists(mine) {
		t.Errorf("the leftover is there: %v, and the user's own file: %v", store.Exists(left), store.Exists(mine))
	}
}

func TestAWriteOutlastsAnotherRunThatClearsItsDraft(t *testing.T) {
	folder, written := t.TempDir(), make(chan error, 1)
	path, data := filepath.Join(folder, "file"), make([]byte, 4<<20)
	for cleared := false; !cleared; {
		go func() { written <- store.Write(path, data) }()
		for !cleared && len(written) == 0 {
			drafts, _ := filepath.Glob(filepath.Join(folder, ".writing-*"))
			cleared = len(drafts) > 0 && os.Remove(drafts[0]) == nil
		}
		if err := <-written; err != nil || !store.Exists(path) {
			t.Fatal(err)
		}
	}
}

func TestAPipeThatNobodyFeedsOrReadsHoldsNothingUp(t *testing.T) {
	folder := t.TempDir()
	in := func(name string) string { return filepath.Join(folder, name) }
	if err := errors.Join(syscall.Mkfifo(in("pipe"), 0o600), os.Symlink("pipe", in("to pipe")), os.Symlink("/dev/zero", in("to device")),
		os.WriteFile(in("plain"), nil, 0o600), os.Symlink("plain", in("to plain"))); err != nil {
		t.Fatal(err)
	}
	if files, err := store.List(folder); err != nil || len(files) != 2 || files[0].Name() != "plain" || files[1].Name() != "to plain" {
		t.Errorf("it lists %v (%v)", files, err)
	}
	_, unlisted := store.List(in("pipe"))
	_, unread := store.Read(in("to pipe"))
	if unwritten := store.Write(in("pipe"), nil); unlisted == nil || unread == nil || unwritten == nil {
		t.Errorf("listing it gives %v, reading %v, and writing %v", unlisted, unread, unwritten)
	}
}
