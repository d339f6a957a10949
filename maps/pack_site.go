package maps

import (
	"bytes"
	"embed"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"voidwake/maps/internal/archive"
	"voidwake/maps/internal/document"
	"voidwake/maps/internal/packid"
	"voidwake/maps/store"
)

// PackExtension ends the name of a zipped pack.
const PackExtension = archive.Extension

//go:embed packs
var builtInPacks embed.FS

// A packSite is where a pack is: the path of a folder or a zip, or the id of a built-in one.
type packSite struct {
	path    string
	builtIn bool
}

func builtInSites() (sites []packSite) {
	for _, manifest := range must(fs.Glob(builtInPacks, "packs/*/"+archive.Manifest)) {
		sites = append(sites, packSite{path.Base(path.Dir(manifest)), true})
	}
	return sites
}

// siteAt takes the path of a manifest for that of its pack.
func siteAt(path string) packSite {
	if archive.Key(filepath.Base(path)) == archive.Manifest {
		return packSite{path: filepath.Dir(path)}
	}
	return packSite{path: filepath.Clean(path)}
}

func isZipName(path string) bool {
	return slices.Contains([]string{PackExtension, ".zip"}, strings.ToLower(filepath.Ext(path)))
}

// IsPack reports whether a path is for [CheckPack] and [InstallPack]: a zip by its name, a pack.toml, or
// a folder that holds one.
func IsPack(path string) bool {
	return !builtInScenarios.has(path) && !builtInCampaigns.has(path) && looksLikePack(path)
}

func looksLikePack(path string) bool {
	if info, err := store.Stat(path); err != nil || !info.IsDir() {
		return isZipName(path) || err == nil && archive.Key(info.Name()) == archive.Manifest && !definesABattle(path)
	}
	_, err := archive.FromFolder(store.FS(path))
	return !errors.Is(err, archive.ErrNoManifest)
}

// definesABattle reports whether a file is a scenario, a campaign or a fleet, whatever it is called.
func definesABattle(path string) bool {
	data, _ := store.Read(path)
	source, _ := ReadSource(path, bytes.NewReader(data))
	return hasTable(document.Glance(source), "side", "board", "chase", "fleet", "mission", "ship", "pilot")
}

// read calls use with the pack's files, which are good until it returns.
func (s packSite) read(use func(*archive.Archive) error) error {
	folder := store.FS(s.path)
	if s.builtIn {
		folder = must(fs.Sub(builtInPacks, "packs/"+s.path))
	} else if info, err := store.Stat(s.path); errors.Is(err, fs.ErrNotExist) {
		return archive.Fault{Message: "there is no pack, folder or file of this name"}
	} else if err != nil {
		return err
	} else if !info.IsDir() {
		return s.unzip(info, use)
	}
	files, err := archive.FromFolder(folder)
	if err != nil {
		return err
	}
	return use(files)
}

func (s packSite) unzip(info fs.FileInfo, use func(*archive.Archive) error) error {
	if !info.Mode().IsRegular() {
		return archive.Fault{Message: "this is not a plain file"}
	}
	file, err := store.Open(s.path)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }()
	files, err := archive.FromZip(file.(io.ReaderAt), info.Size())
	if err != nil {
		return err
	}
	return use(files)
}

// address returns what to call a file of the pack, so that [Load] finds it.
func (s packSite) address(name string) string {
	if s.builtIn && name != "" {
		return s.path + packid.Mark + name
	}
	return filepath.Join(s.path, filepath.FromSlash(name))
}

// addressIn is [packSite.address], with any folder that the pack is wrapped in.
func (s packSite) addressIn(files *archive.Archive, name string) string {
	return s.address(path.Join(files.Top, name))
}

// problems returns a failure to read the pack as a mistake in it.
func (s packSite) problems(err error) Problems {
	if known, ok := errors.AsType[Problems](err); ok {
		return known
	}
	fault, ok := errors.AsType[archive.Fault](err)
	if unopened, named := errors.AsType[*fs.PathError](err); !ok && named {
		fault.Message = unopened.Err.Error()
	} else if !ok {
		fault.Message = err.Error()
	}
	return Problems{{File: s.address(fault.File), Line: 1, Column: 1, Message: document.Plain(fault.Message)}}
}

// source returns the text of one of the pack's files, named as [findText] allows.
func (s packSite) source(kind, name string) (source string, err error) {
	err = s.read(func(files *archive.Archive) error {
		file := findText(files, name)
		if file == nil {
			return missingError{fmt.Errorf("%s: %w", s.path, document.Unknown(kind, name, stemsIn(files)))}
		}
		source, err = s.text(file)
		return err
	})
	if _, faulty := errors.AsType[archive.Fault](err); faulty {
		err = s.problems(err)
	}
	return source, err
}

// missingError is [fs.ErrNotExist] in other words.
type missingError struct{ error }

func (missingError) Is(target error) bool { return target == fs.ErrNotExist }

func (s packSite) text(file *archive.File) (string, error) {
	if file.Size > mostBytes {
		return "", Problems{tooLarge(s.address(file.Name))}
	}
	var data bytes.Buffer
	if err := file.CopyTo(&data); err != nil {
		return "", err
	}
	return ReadSource(s.address(file.Name), &data)
}
