// Package archive lists and reads the files of a pack, be it a folder or a zip. It unpacks nothing,
// follows no link, and refuses a pack that is past a limit before it reads any file.
package archive

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"
	"time"

	"golang.org/x/text/unicode/norm"
)

// Manifest is the file that makes a folder a pack, and Extension ends the name of a zipped one.
const (
	Manifest  = "pack.toml"
	Extension = ".vwpack"
)

// The limits of a pack.
const (
	MostBytes = 64 << 20
	MostFiles = 2000
)

// Fault is why a pack cannot be read.
type Fault struct { //nolint:errname // It is what a person is shown.
	File    string // in the pack, or "" for the whole
	Message string
}

func (f Fault) Error() string { return strings.TrimPrefix(f.File+": "+f.Message, ": ") }

// ErrNoManifest is the fault of something that is no pack at all.
var ErrNoManifest = Fault{Message: "this is not a pack: it has no " + Manifest}

var (
	errTooMany  = Fault{Message: fmt.Sprintf("the pack is over the limit of %d files", MostFiles)}
	errTooLarge = Fault{Message: fmt.Sprintf("the pack is over the limit of %d MiB once unpacked", MostBytes>>20)}
)

// File is a plain file in a pack.
type File struct {
	Name  string // from the folder of the manifest, with slashes
	Size  int64
	Saved time.Time

	open func() (io.ReadCloser, error)
}

// Archive is a pack's files.
type Archive struct {
	// Top is the folder that holds the manifest, if that is not the outermost.
	Top string

	files []File
	byKey map[string]int
	bytes int64
}

// Key returns the form in which names are compared, since a pack is made on one system and used on another.
func Key(name string) string { return strings.ToLower(norm.NFC.String(name)) }

// litter reports whether a file or folder is no part of a pack: it is hidden, a system left it, or it is the pack zipped.
func litter(name string) bool {
	name = Key(name)
	return name[0] == '.' || slices.Contains([]string{"__macosx", "thumbs.db", "desktop.ini", "icon\r"}, name) || path.Ext(name) == Extension
}

func (a *Archive) add(f File, mode fs.FileMode) error {
	other, taken := a.byKey[Key(f.Name)]
	switch {
	case mode&fs.ModeSymlink != 0:
		return Fault{f.Name, "this is a link, which a pack may not hold; put the file itself here"}
	case !mode.IsRegular():
		return Fault{f.Name, "this is not a plain file"}
	case taken:
		return Fault{f.Name, fmt.Sprintf("the pack also has %s, and names are matched in any letter case", a.files[other].Name)}
	case len(a.files) == MostFiles:
		return errTooMany
	case f.Size < 0 || f.Size > MostBytes-a.bytes:
		return errTooLarge
	}
	if a.byKey == nil {
		a.byKey = map[string]int{}
	}
	a.byKey[Key(f.Name)], a.files, a.bytes = len(a.files), append(a.files, f), a.bytes+f.Size
	return nil
}

// Files returns every file, in the order of their names.
func (a *Archive) Files() []File {
	return slices.SortedFunc(slices.Values(a.files), func(x, y File) int { return strings.Compare(x.Name, y.Name) })
}

// Find returns the file with a name, in any letter case, or nil.
func (a *Archive) Find(name string) *File {
	if i, found := a.byKey[Key(name)]; found {
		return &a.files[i]
	}
	return nil
}

// Open reads the file, and never more of it than the Size that it was counted at.
func (f *File) Open() (io.ReadCloser, error) {
	file, err := f.open()
	if err != nil {
		return nil, f.fault(err)
	}
	return &reader{file, f, f.Size}, nil
}

func (f *File) fault(cause error) error {
	if named, ok := errors.AsType[*fs.PathError](cause); ok {
		cause = named.Err
	}
	return Fault{f.Name, "this cannot be read: " + plainly(cause)}
}

type reader struct {
	io.ReadCloser
	file *File
	left int64
}

func (r *reader) Read(p []byte) (int, error) {
	n, err := r.ReadCloser.Read(p)
	if r.left -= int64(n); r.left < 0 {
		return 0, Fault{r.file.Name, "this is longer than the pack says"}
	}
	if err != nil && err != io.EOF {
		err = r.file.fault(err)
	}
	return n, err
}

// CopyTo writes out the whole file.
func (f *File) CopyTo(w io.Writer) error {
	file, err := f.Open()
	if err != nil {
		return err
	}
	_, err = io.Copy(w, file)
	return errors.Join(err, file.Close())
}
