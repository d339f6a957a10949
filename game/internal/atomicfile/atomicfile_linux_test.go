package atomicfile_test

import (
	"errors"
	"os"
	"path/filepath"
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
