package store

import (
	"io/fs"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing/fstest"
	"time"
)

// InMemory puts an empty store in memory in place of the present one, until restore is called.
// Neither may be called while a file is being read or written.
func InMemory() (restore func()) {
	before := current
	current = &memory{files: fstest.MapFS{}}
	return func() { current = before }
}

type memory struct {
	lock  sync.Mutex
	files fstest.MapFS
	clock time.Time // of the last write; no two share one
}

// key makes a path into a name that [fs.FS] allows.
func key(file string) string { return path.Join(".", path.Clean("/"+filepath.ToSlash(file))) }

func (m *memory) open(path string) (fs.File, error) {
	m.lock.Lock()
	defer m.lock.Unlock()
	return m.files.Open(key(path))
}

func (m *memory) openIn(folder, name string) (fs.File, error) {
	return m.open(filepath.Join(folder, name))
}

func (m *memory) stat(path string) (fs.FileInfo, error) {
	m.lock.Lock()
	defer m.lock.Unlock()
	return m.files.Stat(key(path))
}

func (m *memory) list(folder string) ([]fs.DirEntry, error) {
	m.lock.Lock()
	defer m.lock.Unlock()
	return m.files.ReadDir(key(folder))
}

func (m *memory) write(path string, data []byte) error {
	m.lock.Lock()
	defer m.lock.Unlock()
	m.clock = slices.MaxFunc([]time.Time{time.Now(), m.clock.Add(time.Nanosecond)}, time.Time.Compare)
	m.files[key(path)] = &fstest.MapFile{Data: slices.Clone(data), ModTime: m.clock}
	return nil
}

func (m *memory) remove(path string) error {
	m.lock.Lock()
	defer m.lock.Unlock()
	delete(m.files, key(path))
	return nil
}

func (m *memory) move(from, to string) error {
	m.lock.Lock()
	defer m.lock.Unlock()
	for name, file := range maps.Clone(m.files) {
		if rest, inside := strings.CutPrefix(name+"/", key(from)+"/"); inside {
			delete(m.files, name)
			m.files[path.Join(key(to), rest)] = file
		}
	}
	return nil
}
