package maps

import (
	"path/filepath"
	"slices"
	"sync"

	"voidwake/maps/internal/packid"
	"voidwake/maps/store"
)

// A save holds its packs' figures but not their pictures, nor any path. This file is how those are found again.

// packsInUse holds, by id, the site of each pack that a file has been read with.
var packsInUse sync.Map

func noteInUse(packs []*Pack) {
	for _, p := range packs {
		packsInUse.Store(p.ID, p.site)
	}
}

// FindPicturesNear has [Picture] look for the packs of a scenario that was read from a save as it would for
// a file at that path. It leaves alone a pack that is already in use.
func (s *Scenario) FindPicturesNear(path string) {
	var ids []string
	need := func(art string) {
		if id := packid.Pack(art); validPackID(id) && len(ids) < mostPacks && !slices.Contains(ids, id) {
			ids = append(ids, id)
		}
	}
	for i := range s.Setup.Ships {
		need(s.Setup.Ships[i].Hull.Art)
	}
	for i := range s.Setup.Craft {
		need(s.Setup.Craft[i].Art)
	}
	for i := range s.Characters {
		need(s.Characters[i].Portrait)
	}
	search := packsAround(path)
	for _, id := range ids {
		if site, found := search.locate(id); found {
			packsInUse.LoadOrStore(id, site)
		}
	}
}

// placeFile returns the file, beside the player's packs, that holds the path of one that is not among them.
func placeFile(id string) (path string, ok bool) {
	if playersFolder() == nil || !validPackID(id) {
		return "", false
	}
	return filepath.Join(playersFolder()[0].path, "..", "pack-places", id+".txt"), true
}

// NotePackPlaces writes down where each pack in use lies, unless it is installed or built in, so that [Picture]
// finds it in a later run. A note that cannot be written costs only pictures.
func NotePackPlaces() {
	for id, used := range packsInUse.Range {
		site := used.(packSite)
		file, ok := placeFile(id.(string))
		if !ok || site.builtIn || !store.Exists(site.path) || slices.Contains(installedSites(), site) {
			continue
		}
		noted, _ := store.Read(file)
		if whole, err := filepath.Abs(site.path); err == nil && whole != string(noted) {
			_ = store.Write(file, []byte(whole))
		}
	}
}

// notedPlace returns where [NotePackPlaces] last saw a pack, if it is still there.
func notedPlace(id string) (packSite, bool) {
	file, ok := placeFile(id)
	if !ok {
		return packSite{}, false
	}
	path, err := store.Read(file)
	site := packSite{path: string(path)}
	return site, err == nil && site.id() == id
}
