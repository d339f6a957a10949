package maps

import (
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"

	"voidwake/maps/internal/archive"
	"voidwake/maps/internal/document"
	"voidwake/maps/store"
)

// mostPacks is the limit for one battle, with those that its packs require.
const mostPacks = 20

var errTooManyPacks = fmt.Errorf("this is over the limit of %d packs in a battle, with those that they require", mostPacks)

// A packSearch finds and reads the packs that one file needs. The zero packSearch knows only the built-in ones.
type packSearch struct {
	file    string // from which home and folders are still to be worked out
	home    *packSite
	homeID  *string // once it has been read
	folders []packFolder
	shown   bool // what it finds may be played, so [Picture] should look there

	read  map[packSite]*Pack
	trail []string // the packs that are being read, each for the one before it
}

// A packFolder is a place to look.
type packFolder struct {
	path   string
	byName bool // it is not meant for packs, so only what is named for the id is opened
}

var playersPacks atomic.Pointer[string]

// KeepPacksIn names the folder of the player's packs. Until it is called there is none.
func KeepPacksIn(folder string) { playersPacks.Store(&folder) }

func playersFolder() []packFolder {
	if folder := playersPacks.Load(); folder != nil && *folder != "" {
		return []packFolder{{path: *folder}}
	}
	return nil
}

func installedPacks() *packSearch { return &packSearch{folders: playersFolder(), shown: true} }

func packsAround(file string) *packSearch {
	return &packSearch{file: file, folders: playersFolder(), shown: true}
}

// packsAroundPack is for the files of a pack, whose own requirements may lie beside it.
func packsAroundPack(home packSite) *packSearch {
	s := &packSearch{home: &home}
	if outer := filepath.Join(home.path, ".."); !home.builtIn {
		s.folders = append([]packFolder{{path: filepath.Join(home.path, "packs")}, {outer, true}, {path: filepath.Join(outer, "packs")}}, playersFolder()...)
	}
	return s
}

// survey works out where to look, which most files never need.
func (s *packSearch) survey() {
	if s.file == "" {
		return
	}
	if home, _, found := homeOf(s.file); found {
		s.home, s.folders = &home, packsAroundPack(home).folders
	}
	s.folders = append([]packFolder{{path: filepath.Join(filepath.Dir(s.file), "packs")}}, s.folders...)
	s.file = ""
}

// sites lists what may be packs in the folder: its folders and links, and then its zips.
func (f packFolder) sites() (sites []packSite) {
	entries, _ := fs.ReadDir(store.FS(f.path), ".")
	for _, zips := range [...]bool{false, true} {
		for _, e := range entries {
			if name := e.Name(); name[0] != '.' && name != "__MACOSX" && isZipName(name) == zips && (zips || !e.Type().IsRegular()) {
				sites = append(sites, packSite{path: filepath.Join(f.path, name)})
			}
		}
	}
	return sites
}

// namedFor reports whether a pack's folder or zip is called by an id.
func (s packSite) namedFor(id string) bool {
	name := filepath.Base(s.path)
	if isZipName(name) {
		name = stem(name)
	}
	return document.Fold(name) == id
}

// locate finds the pack with an id. One too broken to have any id is known by its name, or by holding the file.
func (s *packSearch) locate(id string) (packSite, bool) {
	s.survey()
	if s.home != nil && s.homeID == nil {
		s.homeID = new(s.home.id())
	}
	if s.home != nil && slices.Contains([]string{id, ""}, *s.homeID) {
		return *s.home, true
	}
	for _, folder := range s.folders {
		sites := folder.sites()
		for _, site := range sites {
			if site.namedFor(id) && slices.Contains([]string{id, ""}, site.id()) && looksLikePack(site.path) {
				return site, true
			}
		}
		for _, site := range sites {
			if !folder.byName && site.id() == id {
				return site, true
			}
		}
	}
	site := packSite{id, true}
	return site, slices.Contains(builtInSites(), site)
}

// id returns what a pack's manifest calls it, or "".
func (s packSite) id() (id string) {
	_ = s.read(func(files *archive.Archive) error {
		source, err := s.text(files.Find(archive.Manifest))
		if written := document.Fold(document.Glance(source).Get("id").Text()); validPackID(written) {
			id = written
		}
		return err
	})
	return id
}

// gather returns the packs of a list with all that they require, or reports why it cannot and returns nil.
// The one that the file is in comes first.
func (s *packSearch) gather(r *document.Report, ids names) (packs []*Pack) {
	whole := true
	var listed []string
	for _, id := range ids.V {
		if !slices.Contains(listed, document.Fold(id.V)) {
			listed = append(listed, document.Fold(id.V))
		}
		if len(listed) > mostPacks {
			r.Errorf(id.At, "%s", errTooManyPacks)
			return nil
		}
	}
	for _, id := range ids.V {
		p, err := s.need(document.Fold(id.V))
		if err != nil {
			r.Errorf(id.At, "%s", err)
			whole = false
			continue
		}
		for _, p := range append([]*Pack{p}, p.needs...) {
			if !slices.Contains(packs, p) {
				packs = append(packs, p)
			}
		}
		if len(packs) > mostPacks {
			r.Errorf(id.At, "%s", errTooManyPacks)
			return nil
		}
	}
	if !whole {
		return nil
	}
	if i := slices.IndexFunc(packs, func(p *Pack) bool { return s.home != nil && p.site == *s.home }); i > 0 {
		packs[0], packs[i] = packs[i], packs[0]
	}
	if s.shown {
		noteInUse(packs)
	}
	return packs
}

// need returns the sound pack with an id.
func (s *packSearch) need(id string) (*Pack, error) {
	if i := slices.Index(s.trail, id); i >= 0 {
		return nil, fmt.Errorf("packs cannot require each other in a cycle: %s requires %s", strings.Join(s.trail[i:], " requires "), id)
	}
	if len(s.trail) >= mostPacks {
		return nil, errTooManyPacks
	}
	if !validPackID(id) {
		return nil, fmt.Errorf("%q is not a pack's id, which has only letters, digits and hyphens, and is no path", id)
	}
	site, found := s.locate(id)
	if !found && s.home != nil && len(s.trail) == 0 {
		return nil, fmt.Errorf("%w (the pack that this file is in has the id %q)", noSuchPack(id, s.folders), s.home.id())
	} else if !found {
		return nil, noSuchPack(id, s.folders)
	}
	p := s.open(site)
	if p.Problems.Failed() {
		return nil, fmt.Errorf("the pack %q has a mistake: %s", id, p.Problems.mistakes()[0])
	}
	return p, nil
}

// open reads a pack's manifest, once.
func (s *packSearch) open(site packSite) *Pack {
	if s.read == nil {
		s.read = map[packSite]*Pack{}
	}
	if s.read[site] == nil {
		p := &Pack{Path: site.path, BuiltIn: site.builtIn, site: site}
		if err := site.read(func(files *archive.Archive) error { return p.readManifest(files, s) }); err != nil {
			p.Problems = site.problems(err)
		}
		s.read[site] = p
	}
	return s.read[site]
}

func noSuchPack(id string, searched []packFolder) error {
	var known []string
	for _, folder := range searched {
		for _, site := range folder.sites() {
			if !folder.byName {
				known = append(known, site.id())
			}
		}
	}
	for _, site := range builtInSites() {
		known = append(known, site.path)
	}
	if near := document.Nearest(id, known); near != "" {
		return fmt.Errorf("there is no pack %q; did you mean %q?", id, near)
	}
	return fmt.Errorf("there is no pack %q; install it, or put %s%s in a folder called packs beside the file", id, id, PackExtension)
}

// suggestHome helps with a file that names something unknown, and is in a pack that it does not list.
func (s *packSearch) suggestHome(r *document.Report, listed []*Pack, unknown func() (document.Place, bool)) {
	at, found := unknown()
	if !found {
		return
	}
	if s.survey(); s.home != nil && !slices.ContainsFunc(listed, func(p *Pack) bool { return p.site == *s.home }) {
		r.Warnf(at, "a file has to list even the pack that it is in: packs = [%q]", s.home.id())
	}
}
