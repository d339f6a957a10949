package maps

import (
	"bufio"
	"errors"
	"fmt"
	"image"
	"image/png"
	"io/fs"
	"path"
	"unicode/utf8"

	"voidwake/maps/internal/archive"
	"voidwake/maps/internal/document"
	"voidwake/maps/internal/packid"
)

// mostPictureSide is the limit of a picture's width and of its height.
const mostPictureSide = 2048

// Picture reads what a hull's or a craft's Art, or a Portrait, names. It is from the pack with that id that a
// file was last read with, or else the installed or the built-in one, or else the one that [NotePackPlaces] noted.
func Picture(art string) (picture image.Image, err error) {
	read := func(files *archive.Archive) error {
		file := files.Find(packid.Bare(art))
		if file == nil {
			return &fs.PathError{Op: "open", Path: art, Err: fs.ErrNotExist}
		}
		picture, err = decodePicture(file)
		return err
	}
	if site, used := packsInUse.Load(packid.Pack(art)); used && site.(packSite).read(read) == nil {
		return picture, nil
	}
	site, found := installedPacks().locate(packid.Pack(art))
	if !found {
		site, found = notedPlace(packid.Pack(art))
	}
	if !found || !packid.InPack(art) {
		return nil, &fs.PathError{Op: "open", Path: art, Err: fs.ErrNotExist}
	}
	err = site.read(read)
	return picture, err
}

func isPicture(name string) bool { return path.Ext(archive.Key(name)) == ".png" }

// measurePicture checks a picture by its header.
func measurePicture(file *archive.File) error {
	size, err := readPicture(file, func(r *bufio.Reader) (image.Config, error) { return png.DecodeConfig(r) })
	if err == nil && max(size.Width, size.Height) > mostPictureSide {
		return archive.Fault{File: file.Name, Message: fmt.Sprintf("the picture is %d × %d, which is over the limit of %d × %[3]d", size.Width, size.Height, mostPictureSide)}
	}
	return err
}

func decodePicture(file *archive.File) (image.Image, error) {
	if err := measurePicture(file); err != nil {
		return nil, err
	}
	return readPicture(file, func(r *bufio.Reader) (image.Image, error) { return png.Decode(r) })
}

func readPicture[T any](file *archive.File, decode func(*bufio.Reader) (T, error)) (read T, err error) {
	r, err := file.Open()
	if err != nil {
		return read, err
	}
	defer func() { _ = r.Close() }()
	read, err = decode(bufio.NewReader(r))
	if _, unreadable := errors.AsType[archive.Fault](err); err != nil && !unreadable {
		err = archive.Fault{File: file.Name, Message: fmt.Sprintf("this is not a PNG picture, or it is damaged (%v)", err)}
	}
	return read, err
}

// checkPictures checks the headers of those that the manifest names. A battle can do without one that
// is missing, so that is a mistake only to [CheckPack].
func (p *Pack) checkPictures(r *document.Report, pictures []text, files *archive.Archive) {
	measured := map[string]error{}
	for _, picture := range pictures {
		name, file := packid.Bare(picture.V), files.Find(packid.Bare(picture.V))
		switch {
		case utf8.RuneCountInString(picture.V) > document.LongestLine:
			r.Errorf(picture.At, "with the pack's id, a picture's path is over the limit of %d letters", document.LongestLine)
		case packid.Pack(picture.V) != p.ID:
		case file == nil:
			var known []string
			for _, f := range files.Files() {
				if isPicture(f.Name) {
					known = append(known, f.Name)
				}
			}
			r.Warnf(picture.At, "%s", document.Unknown("picture", name, known))
			p.missing = append(p.missing, picture.At)
		default:
			if _, done := measured[file.Name]; !done {
				measured[file.Name] = measurePicture(file)
			}
			if err := measured[file.Name]; err != nil {
				r.Errorf(picture.At, "%s", document.Plain(err.Error()))
			}
		}
	}
	p.measured = measured
}
