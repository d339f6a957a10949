package archive

import (
	"archive/zip"
	"bytes"
	"errors"
	"io"
	"io/fs"
	"math"
	"path"
	"slices"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

// FromZip lists a zipped pack, which may be inside folders. The zip is read for as long as its files are.
func FromZip(zipped io.ReaderAt, size int64) (*Archive, error) {
	const mostIndexBytes = 4 << 20 // far more than the names of MostFiles need
	if size > MostBytes+mostIndexBytes {
		return nil, errTooLarge
	}
	index := &rationed{zipped, mostIndexBytes}
	z, err := zip.NewReader(index, size)
	if index.left < 0 {
		return nil, errTooMany
	}
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return nil, Fault{Message: "this is not a pack: it is not a zip file, or it was cut short"}
	}
	index.left = math.MaxInt64
	entries, err := entriesOf(z)
	if err != nil {
		return nil, err
	}
	a := new(Archive)
	if a.Top, err = topOf(entries); err != nil {
		return nil, err
	}
	for _, e := range entries {
		name, inside := strings.CutPrefix(e.Name, a.Top+"/")
		if !inside && a.Top != "" {
			continue
		}
		if err := a.add(File{Name: name, Size: int64(e.UncompressedSize64), open: e.Open}, e.Mode()); err != nil {
			return nil, err
		}
	}
	return a, nil
}

// entriesOf returns a zip's files less its litter, with their names as any system takes them.
func entriesOf(z *zip.Reader) (entries []*zip.File, err error) {
	const encrypted = 1
	for _, e := range z.File {
		if !utf8.ValidString(e.Name) {
			e.Name, _ = charmap.CodePage437.NewDecoder().String(e.Name) // the format's own code page
		}
		written := e.Name
		e.Name = strings.ReplaceAll(e.Name, `\`, "/")
		isFolder, leaves := e.Mode().IsDir(), slices.Contains(strings.Split(e.Name, "/"), "..")
		switch e.Name = path.Clean(e.Name); {
		case leaves || !fs.ValidPath(e.Name) || strings.Index(e.Name, ":") == 1:
			return nil, Fault{Message: "the path " + written + " leads outside the pack"}
		case isFolder || slices.ContainsFunc(strings.Split(e.Name, "/"), litter):
		case !portable(e.Name):
			return nil, unportable(e.Name)
		case e.Flags&encrypted != 0:
			return nil, Fault{Message: "the zip has a password; make it again without one"}
		default:
			entries = append(entries, e)
		}
	}
	return entries, nil
}

func portable(name string) bool {
	return utf8.ValidString(name) && !strings.ContainsAny(name, `\:`) && !strings.ContainsFunc(name, unicode.IsControl)
}

func unportable(name string) error {
	return Fault{name, `this name will not do on every system: it has a \, a : or a control character, or is not Unicode`}
}

// topOf returns the folder of the outermost manifest, or "" if it is in none.
func topOf(entries []*zip.File) (string, error) {
	var tops []string
	least := math.MaxInt
	for _, e := range entries {
		folder, name := path.Split(e.Name)
		depth := strings.Count(folder, "/")
		if Key(name) != Manifest || depth > least {
			continue
		}
		if depth < least {
			least, tops = depth, nil
		}
		tops = append(tops, strings.TrimSuffix(folder, "/"))
	}
	switch tops = slices.Compact(tops); len(tops) {
	case 0:
		return "", ErrNoManifest
	case 1:
		return tops[0], nil
	}
	return "", Fault{Message: "the zip holds more than one pack: " + tops[0] + " and " + tops[1]}
}

// rationed fails once too much has been read.
type rationed struct {
	io.ReaderAt
	left int64
}

func (r *rationed) ReadAt(p []byte, at int64) (int, error) {
	if r.left -= int64(len(p)); r.left < 0 {
		return 0, errTooMany
	}
	return r.ReaderAt.ReadAt(p, at)
}

// plainly words an error of reading.
func plainly(err error) string {
	switch {
	case errors.Is(err, zip.ErrAlgorithm):
		return "it is compressed in an unusual way; zip it with Deflate"
	case errors.Is(err, zip.ErrFormat) || errors.Is(err, zip.ErrChecksum) || errors.Is(err, io.ErrUnexpectedEOF):
		return "it is damaged, or unpacks to another size than the zip says"
	}
	return err.Error()
}

// Zip returns the pack as a zip whose bytes depend only on its files' names and contents.
func (a *Archive) Zip() ([]byte, error) {
	var zipped bytes.Buffer
	z := zip.NewWriter(&zipped)
	for _, f := range a.Files() {
		header := &zip.FileHeader{Name: f.Name, Method: zip.Deflate, Modified: time.Date(1980, time.January, 1, 0, 0, 0, 0, time.UTC)}
		header.SetMode(0o644)
		w, err := z.CreateHeader(header)
		if err == nil {
			err = f.CopyTo(w)
		}
		if err != nil {
			return nil, err
		}
	}
	err := z.Close()
	return zipped.Bytes(), err
}
