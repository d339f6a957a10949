package maps

import (
	"fmt"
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

// These find a pack's file by what a person types, and the pack that a file is in.

// The folders in which a pack has files to play.
const (
	scenariosFolder = "scenarios"
	campaignsFolder = "campaigns"
	fleetsFolder    = "fleets"
)

// shelfOf returns which of those a file of a pack is in, or "" if it is none or the file is not TOML.
func shelfOf(name string) string {
	folder, _, _ := strings.Cut(archive.Key(name), "/")
	if path.Ext(archive.Key(name)) == ".toml" && slices.Contains([]string{scenariosFolder, campaignsFolder, fleetsFolder}, folder) {
		return folder
	}
	return ""
}

func stem(name string) string { return strings.TrimSuffix(path.Base(name), path.Ext(name)) }

func stemsIn(files *archive.Archive) (stems []string) {
	for _, f := range files.Files() {
		if shelfOf(f.Name) != "" {
			stems = append(stems, stem(f.Name))
		}
	}
	return stems
}

// findText returns a file by its path in the pack, or one to play by its name alone, or nil.
func findText(files *archive.Archive, name string) *archive.File {
	if file := files.Find(strings.TrimPrefix(name, files.Top+"/")); file != nil {
		return file
	}
	for _, f := range slices.Backward(files.Files()) { // a scenario before a campaign
		if shelfOf(f.Name) != "" && document.Fold(stem(f.Name)) == document.Fold(name) {
			return &f
		}
	}
	return files.Find(name)
}

// addressInPack reads the address of a file that has no path of its own: "PACK:NAME", or a path through a zip.
func addressInPack(address string) (home packSite, name string, ok bool) {
	if store.Exists(address) {
		return home, "", false
	}
	for outer := filepath.Dir(address); outer != filepath.Dir(outer); outer = filepath.Dir(outer) {
		if info, err := store.Stat(outer); err == nil && !info.IsDir() && isZipName(outer) {
			return packSite{path: outer}, filepath.ToSlash(must(filepath.Rel(outer, address))), true
		} else if err == nil {
			break
		}
	}
	if id := document.Fold(packid.Pack(address)); validPackID(id) {
		home, ok = installedPacks().locate(id)
	}
	return home, packid.Bare(address), ok
}

// homeOf returns the pack that a file is in, and its name there.
func homeOf(address string) (home packSite, name string, ok bool) {
	if home, name, ok = addressInPack(address); ok {
		_ = home.read(func(files *archive.Archive) error {
			if file := findText(files, name); file != nil {
				name = file.Name
			}
			return nil
		})
		return home, name, true
	}
	const deepest = 4
	folder, name := filepath.Dir(address), filepath.Base(address)
	for range deepest {
		files, _ := store.List(folder)
		if slices.ContainsFunc(files, func(f fs.DirEntry) bool { return archive.Key(f.Name()) == archive.Manifest }) {
			return packSite{path: folder}, name, true
		}
		whole, _ := filepath.Abs(folder)
		folder, name = filepath.Join(folder, ".."), path.Join(filepath.Base(whole), name)
	}
	return home, "", false
}

// notOneFile says what to do with a pack that was given in place of a file.
func notOneFile(kind, address string) error {
	p, err := OpenPack(address)
	if err != nil {
		return err
	}
	inside := slices.Concat(p.Scenarios, p.Campaigns, p.Fleets)
	if len(inside) == 0 {
		return fmt.Errorf("%s is a pack, and has no %s in it", address, kind)
	}
	return fmt.Errorf("%s is a pack, and not a %s; name one of its files:\n  %s", address, kind, document.Plain(strings.Join(inside, "\n  ")))
}
