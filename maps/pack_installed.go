package maps

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"sync"

	"voidwake/maps/internal/archive"
	"voidwake/maps/store"
)

func installedSites() (sites []packSite) {
	for _, folder := range playersFolder() {
		sites = append(sites, folder.sites()...)
	}
	return sites
}

// Packs returns the player's packs by name, and then the built-in ones that none of those replaces.
// Each is read as by [OpenPack], and a broken one has its Problems and at least a Name.
func Packs() (all []*Pack) {
	for _, site := range installedSites() {
		p := (&packSearch{home: &site, folders: playersFolder()}).openHome()
		p.Name = cmp.Or(p.Name, filepath.Base(site.path))
		if used, _ := installedPacks().locate(p.ID); p.ID != "" && used != site {
			p.Problems = append(p.Problems, site.problems(fmt.Errorf("%s has the id %q too, and is used instead", used.path, p.ID))...)
		}
		all = append(all, p)
	}
	slices.SortStableFunc(all, func(a, b *Pack) int { return cmp.Compare(archive.Key(a.Name), archive.Key(b.Name)) })
	for _, p := range BuiltInPacks() {
		if used, _ := installedPacks().locate(p.ID); used == p.site {
			all = append(all, p)
		}
	}
	return all
}

// BuiltInPacks returns those that come with the game, and opens no file. They are shared, and must not be changed.
func BuiltInPacks() []*Pack { return shippedPacks() }

var shippedPacks = sync.OnceValue(func() (all []*Pack) {
	for _, site := range builtInSites() {
		all = append(all, packsAroundPack(site).openHome())
	}
	return all
})

// AllFactions returns the standard factions, and then those of every sound pack of [Packs].
func AllFactions() []Faction {
	all := slices.Clone(Factions())
	for _, p := range Packs() {
		if !p.Problems.Failed() {
			all = append(all, p.Factions...)
		}
	}
	return all
}

// PacksStamp returns a text that changes whenever a file of one of the player's packs does.
func PacksStamp() string {
	stamp := sha256.New()
	for _, site := range installedSites() {
		if info, err := store.Stat(site.path); err == nil && !info.IsDir() {
			fmt.Fprintln(stamp, site.path, info.Size(), info.ModTime().UnixNano())
			continue
		}
		fmt.Fprintln(stamp, site.path, site.read(func(files *archive.Archive) error {
			for _, f := range files.Files() {
				fmt.Fprintln(stamp, f.Name, f.Size, f.Saved.UnixNano())
			}
			return nil
		}))
	}
	return fmt.Sprintf("%x", stamp.Sum(nil))
}

// InstallPack checks the folder or zip at a path and puts a zip of it among the player's packs, in place
// of any other zip with its id. A bad pack changes nothing, and its mistakes are returned as [Problems].
func InstallPack(path string) (*Pack, error) {
	if playersFolder() == nil {
		return nil, errors.New("there is no folder for packs")
	}
	p := checkPack(&packSearch{home: new(siteAt(path)), folders: playersFolder()})
	if p.Problems.Failed() {
		return nil, p.Problems
	}
	to := filepath.Join(playersFolder()[0].path, p.ID+PackExtension)
	if old, found := installedPacks().locate(p.ID); found && !old.builtIn {
		if info, err := store.Stat(old.path); err == nil && info.IsDir() {
			return nil, fmt.Errorf("the pack %q is already installed as the folder %s, which may hold changes; remove that first", p.ID, old.path)
		}
		to = old.path
	} else if store.Exists(to) {
		return nil, fmt.Errorf("%s is another pack; remove that first", to)
	}
	zipped, err := p.zip()
	if err == nil {
		err = store.Write(to, zipped)
	}
	if err != nil {
		return nil, err
	}
	return OpenPack(to)
}

// RemovePack takes one of the player's packs away. A zip is deleted. A folder may be its author's only
// copy, so it is moved to removed-packs, beside the player's packs.
func RemovePack(p *Pack) error {
	info, err := store.Stat(p.site.path)
	switch {
	case !slices.Contains(installedSites(), p.site):
		return fmt.Errorf("%s is not among the installed packs, so it cannot be removed", p.Name)
	case err != nil:
		return err
	}
	packsInUse.Delete(p.ID)
	if !info.IsDir() {
		return store.Remove(p.site.path)
	}
	first := filepath.Join(p.site.path, "..", "..", "removed-packs", filepath.Base(p.site.path))
	to := first
	for n := 2; store.Exists(to); n++ {
		to = fmt.Sprint(first, "-", n)
	}
	return store.Move(p.site.path, to)
}
