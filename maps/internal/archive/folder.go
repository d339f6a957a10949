package archive

import (
	"io"
	"io/fs"
	"path"
	"slices"
)

// FromFolder lists a pack that is a folder, or that is alone in one.
func FromFolder(files fs.FS) (*Archive, error) {
	w := walker{files: files}
	entries, err := w.list(".")
	if err == nil && len(entries) == 1 && entries[0].IsDir() {
		w.Top = entries[0].Name()
		entries, err = w.list(".")
	}
	switch {
	case err != nil:
		return nil, err
	case !slices.ContainsFunc(entries, func(e fs.DirEntry) bool { return Key(e.Name()) == Manifest && !e.IsDir() }):
		return nil, ErrNoManifest
	}
	if err := w.walk("."); err != nil {
		return nil, err
	}
	return &w.Archive, nil
}

type walker struct {
	Archive
	files   fs.FS
	folders int
}

func (w *walker) list(folder string) ([]fs.DirEntry, error) {
	entries, err := fs.ReadDir(w.files, path.Join(w.Top, folder))
	if err != nil {
		return nil, (&File{Name: folder}).fault(err)
	}
	return slices.DeleteFunc(entries, func(e fs.DirEntry) bool { return litter(e.Name()) }), nil
}

func (w *walker) walk(folder string) error {
	if w.folders++; w.folders > MostFiles {
		return errTooMany
	}
	entries, err := w.list(folder)
	for i := 0; i < len(entries) && err == nil; i++ {
		if name := path.Join(folder, entries[i].Name()); entries[i].IsDir() {
			err = w.walk(name)
		} else {
			err = w.note(name, entries[i])
		}
	}
	return err
}

func (w *walker) note(name string, entry fs.DirEntry) error {
	f := File{Name: name, open: func() (io.ReadCloser, error) { return w.files.Open(path.Join(w.Top, name)) }}
	info, err := entry.Info()
	if err != nil {
		return f.fault(err)
	}
	if !portable(name) {
		return unportable(name)
	}
	f.Size, f.Saved = info.Size(), info.ModTime()
	return w.add(f, entry.Type())
}
