// Package intake puts files where the game looks for them. In a browser the player cannot.
package intake

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"voidwake/game"
	"voidwake/game/campaign"
	"voidwake/maps"
	"voidwake/maps/store"
)

// Shelve copies the saves, scenarios, campaigns and fleets among some files into the player's folder.
// It returns the one to open: a campaign rather than its missions, a map rather than its tilesets. If
// that could not be copied, it is opened where it is. So is a pack, which the game checks and installs.
func Shelve(folder game.Folder, paths []string) (open string, err error) {
	if pack := slices.IndexFunc(paths, maps.IsPack); pack >= 0 {
		return paths[pack], nil
	}
	lead := slices.IndexFunc(paths, maps.IsCampaign)
	withCampaign := lead >= 0
	if !withCampaign {
		lead = max(slices.IndexFunc(paths, func(path string) bool { return extension(path) == ".tmx" || extension(path) == ".tmj" }), 0)
	}
	open = paths[lead]
	for _, from := range paths {
		to := place(folder, from, withCampaign)
		if to == "" {
			continue
		}
		failure := copyFile(from, to)
		if err = cmp.Or(err, failure); from == open && failure == nil {
			open = to
		}
	}
	if err != nil && withCampaign { // a mission may be missing there
		open = paths[lead]
	}
	return open, err
}

func extension(path string) string { return strings.ToLower(filepath.Ext(path)) }

// place returns where a file belongs, or "" if it is only read.
func place(folder game.Folder, path string, withCampaign bool) string {
	name := filepath.Base(path)
	switch {
	case campaign.IsSave(path):
		return filepath.Join(campaign.Folder(folder), name)
	case extension(path) == game.SaveExtension:
		saves := filepath.Dir(folder.SavePath(name)) // a file's name is encoded already
		return filepath.Join(saves, strings.TrimSuffix(name, filepath.Ext(name))+game.SaveExtension)
	case extension(path) != game.ScenarioExtension:
		return ""
	case maps.IsFleet(path):
		return filepath.Join(folder.FleetFolder(), name)
	case withCampaign:
		return filepath.Join(campaign.Folder(folder), name)
	default:
		return filepath.Join(folder.ScenarioFolder(), name)
	}
}

// copyFile gives a file its own name, by which others may refer to it. One that had the name is kept as an older one.
func copyFile(from, to string) error {
	data, err := store.Read(from)
	if err != nil {
		return err
	}
	switch old, err := store.Read(to); {
	case errors.Is(err, fs.ErrNotExist):
	case err != nil:
		return err
	case bytes.Equal(old, data):
		return nil
	default:
		if err := store.Write(olderPath(to), old); err != nil {
			return err
		}
	}
	return store.Write(to, data)
}

func olderPath(path string) string {
	stem, extension := strings.TrimSuffix(path, filepath.Ext(path)), filepath.Ext(path)
	older := stem + " (older)" + extension
	for n := 2; store.Exists(older); n++ {
		older = fmt.Sprintf("%s (older %d)%s", stem, n, extension)
	}
	return older
}
