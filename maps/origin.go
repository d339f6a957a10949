package maps

import (
	"errors"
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

// An origin is what a text is read with, which depends on where it comes from.
type origin struct {
	catalogue *catalogue
	reading   document.Reading
	packs     *packSearch // nil if the catalogue has its packs already
	files     scenarioFiles
}

// originOf is for a file.
func originOf(file string) origin {
	return origin{catalogue: standardCatalogue(), packs: packsAround(file), files: filesBeside(file)}
}

// alone is for a text that may reach no file.
func alone() origin { return origin{catalogue: standardCatalogue(), packs: new(packSearch)} }

// kept is for a text that a save holds with these figures and files.
func (c *catalogue) kept(files map[string]string) origin {
	return origin{catalogue: c, reading: c.stored(), files: func(name string) (path, source string, err error) {
		source, kept := files[name]
		if !kept {
			err = fs.ErrNotExist
		}
		return name, source, err
	}}
}

// usePacks finds the packs that a decoded file lists, adds their designs to its own and spells out
// its ids. It returns the catalogue with those packs, and false if the file cannot be checked further.
func usePacks[T any](r *document.Report, from origin, file *T, listed names, own *designs) (c *catalogue, x lexicon, ok bool) {
	var packs []*Pack
	if c = from.catalogue; from.packs != nil {
		if packs = from.packs.gather(r, listed); packs == nil && len(listed.V) > 0 {
			return c, x, false
		}
		if c = c.with(packs); len(c.source) > mostStoredBytes {
			r.Errorf(listed.At, "the figures of these packs are over the limit of 4 MiB")
			return c, x, false
		}
	}
	if x, ok = addPackDesigns(r, own, c); !ok {
		return c, x, false
	}
	if from.packs != nil {
		from.packs.suggestHome(r, packs, func() (document.Place, bool) { return firstUnknown(file, x) })
	}
	for _, picture := range spellOut(r, file, x) {
		switch i := slices.IndexFunc(packs, func(p *Pack) bool { return p.ID == packid.Pack(picture.V) }); {
		case !packid.InPack(picture.V):
			r.Warnf(picture.At, "a picture has to be in a pack, and this file lists none in packs")
		case i >= 0 && !packs[i].has(packid.Bare(picture.V)):
			r.Warnf(picture.At, "the pack %q has no file %s", packs[i].ID, packid.Bare(picture.V))
		}
	}
	return c, x, true
}

// firstUnknown finds where a file names a design that it does not have.
func firstUnknown[T any](file *T, x lexicon) (first document.Place, found bool) {
	document.Mentions(file, func(kind string, id *string, at document.Place) {
		if !found && slices.Contains(designKinds[:], kind) && x.meanings[designID{kind, document.Fold(*id)}] == nil {
			first, found = at, true
		}
	})
	return first, found
}

// sourceAt returns the text of a file of some kind, which may be in a pack. An address that is no path is
// taken to be a slip for one of the built-in ids.
func sourceAt(kind, address string, builtIn []string) (string, error) {
	if home, name, inside := addressInPack(address); inside {
		return home.source(kind, name)
	}
	if IsPack(address) {
		return "", notOneFile(kind, address)
	}
	if info, err := store.Stat(address); err == nil && info.IsDir() {
		return "", fmt.Errorf("%s is a directory, and no pack: it has no %s", address, archive.Manifest)
	}
	file, err := store.Open(address)
	if errors.Is(err, fs.ErrNotExist) && builtIn != nil && !strings.ContainsAny(address, `./\`) {
		if packid.InPack(address) {
			return "", noSuchPack(packid.Pack(address), nil)
		}
		return "", document.Unknown(kind, address, builtIn)
	}
	if err != nil {
		return "", err
	}
	defer func() { _ = file.Close() }()
	return ReadSource(address, file)
}

// A scenarioFiles gives a campaign the text of a scenario file that it names, and what to call that in a problem.
type scenarioFiles func(name string) (path, source string, err error)

var errOutside = errors.New("it is outside the campaign's folder")

// filesBeside reads the scenario files in or below the folder of the campaign at a path, or elsewhere in its pack.
func filesBeside(campaign string) scenarioFiles {
	return func(name string) (path, source string, err error) {
		if !filepath.IsLocal(name) || packid.InPack(name) || !store.Exists(campaign) {
			if home, within, found := homeOf(campaign); found {
				return filesIn(home, within)(name)
			}
		}
		if !filepath.IsLocal(name) || packid.InPack(name) {
			return name, "", errOutside
		}
		folder := filepath.Dir(campaign)
		path = filepath.Join(folder, name)
		file, err := store.OpenIn(folder, filepath.FromSlash(name))
		if err != nil {
			return path, "", err
		}
		defer func() { _ = file.Close() }()
		source, err = ReadSource(path, file)
		return path, source, err
	}
}

// filesIn reads the scenario files of a campaign that has a name in a pack.
func filesIn(home packSite, campaign string) scenarioFiles {
	return func(name string) (address, source string, err error) {
		within := path.Join(path.Dir(campaign), name)
		if path.IsAbs(name) || packid.InPack(name) || !fs.ValidPath(within) {
			return name, "", errOutside
		}
		source, err = home.source("scenario", within)
		return home.address(within), source, err
	}
}
