package atomicfile_test

import (
	"bytes"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"syscall"
	"testing"

	"voidwake/game/internal/atomicfile"
)

// A limit on this process's file sizes stands in for a disk that fills up part-way.
func TestAWriteThatFailsPartWayLeavesTheOldFileAndNoOther(t *testing.T) {
	const room = 1 << 20
	path := filepath.Join(t.TempDir(), "new folder", "file")
	var usual syscall.Rlimit
	if err := errors.Join(atomicfile.Write(path, []byte("old")), syscall.Getrlimit(syscall.RLIMIT_FSIZE, &usual)); err != nil {
		t.Fatal(err)
	}
	limited := syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: room, Max: usual.Max})
	failure := atomicfile.Write(path, make([]byte, 2*room))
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
		if err := atomicfile.Write(path, bytes.Repeat([]byte{fill}, size)); err != nil {
			t.Fatal(err)
		}
	}
	folder := t.TempDir()
	path := filepath.Join(folder, "file")
	writer := exec.Command(os.Args[0], "-test.run", t.Name())
	writer.Env = append(os.Environ(), "WRITE_FOREVER="+path)
	if err := errors.Join(atomicfile.Write(path, make([]byte, size)), writer.Start()); err != nil {
		t.Fatal(err)
	}
	for first := atomicfile.StampOf(path); !first.Overtaken(path); {
		runtime.Gosched()
	}
	_ = errors.Join(writer.Process.Kill(), writer.Wait())
	if data, err := os.ReadFile(path); err != nil || bytes.Count(data, data[:min(len(data), 1)]) != size {
		t.Errorf("%d bytes are left (%v)", len(data), err)
	}
}
