package campaign

import (
	"fmt"
	"path/filepath"
	"slices"
	"time"

	"voidwake/game"
	"voidwake/game/internal/files"
	"voidwake/maps"
	"voidwake/maps/store"
)

// Folder returns where a player's own campaign files, and the saves of all campaigns, are kept.
func Folder(player game.Folder) string { return filepath.Join(string(player), "campaigns") }

// Listing is a campaign that can be started, or why a file is not one.
type Listing struct {
	Path string // "" if it is built in
	Plan *maps.Campaign
	Err  error
}

// Listings returns the built-in campaigns, those of packs, and then the player's own.
func Listings(player game.Folder) ([]Listing, error) {
	var listings []Listing
	for _, id := range maps.CampaignIDs() {
		plan, err := maps.LoadCampaign(id)
		listings = append(listings, Listing{"", plan, err})
	}
	var inPacks []string
	for _, pack := range maps.Packs() {
		inPacks = append(inPacks, pack.Campaigns...)
	}
	paths, problem := files.In(Folder(player), game.ScenarioExtension)
	for _, path := range append(inPacks, paths...) {
		plan, err := maps.LoadCampaign(path)
		listings = append(listings, Listing{path, plan, err})
	}
	return slices.DeleteFunc(slices.Clone(listings), func(l Listing) bool { return l.Err != nil && isMission(l.Path, listings) }), problem
}

// isMission reports whether a file in the folder is there to be a campaign's mission.
func isMission(path string, listings []Listing) bool {
	_, err := maps.Load(path)
	return err == nil || slices.ContainsFunc(listings, func(l Listing) bool { return l.Plan != nil && l.Plan.Files[filepath.Base(path)] != "" })
}

// SaveEntry is a saved campaign at a glance, or why it cannot be read.
type SaveEntry struct {
	Path     string
	Saved    time.Time
	Name     string
	Record   []Entry
	Ending   Result
	InBattle bool
	Err      error
}

// Saves lists a player's saved campaigns, the latest first.
func Saves(player game.Folder) ([]SaveEntry, error) {
	var saves []SaveEntry
	paths, problem := files.In(Folder(player), saveExtension)
	for _, path := range paths {
		entry, _, err := eitherCopy(path, func(f *saveFile) (SaveEntry, error) {
			return SaveEntry{Name: f.Name, Record: f.State.Record, Ending: f.State.Ending, InBattle: f.Battle != nil}, nil
		})
		if info, err := store.Stat(path); err == nil {
			entry.Saved = info.ModTime()
		}
		entry.Path, entry.Err = path, err
		saves = append(saves, entry)
	}
	slices.SortStableFunc(saves, func(a, b SaveEntry) int { return b.Saved.Compare(a.Saved) })
	return saves, problem
}

// NewSavePath returns a path for a new campaign's save that no other has.
func NewSavePath(player game.Folder) string {
	for n := 1; ; n++ {
		path := filepath.Join(Folder(player), fmt.Sprint("campaign-", n, saveExtension))
		if !store.Exists(path) && !store.Exists(path+spareSuffix) {
			return path
		}
	}
}

// Delete removes a campaign's save and its spare.
func Delete(path string) error {
	if err := store.Remove(path + spareSuffix); err != nil {
		return err
	}
	if _, err := store.Stat(path); err != nil {
		return err
	}
	return store.Remove(path)
}
