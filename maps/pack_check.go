package maps

import (
	"errors"
	"io"
	"path"
	"slices"
	"strings"

	"voidwake/maps/internal/archive"
	"voidwake/maps/internal/document"
	"voidwake/maps/store"
)

// findPack returns the site of the installed or built-in pack with an id, unless that is a path.
func findPack(idOrPath string) packSite {
	if id := document.Fold(idOrPath); !store.Exists(idOrPath) && validPackID(id) {
		if site, found := installedPacks().locate(id); found {
			return site
		}
	}
	return siteAt(idOrPath)
}

// OpenPack reads the pack at a path, or else the installed or built-in one with an id. It checks
// pack.toml, and returns its mistakes as [Problems].
func OpenPack(idOrPath string) (*Pack, error) {
	p := packsAroundPack(findPack(idOrPath)).openHome()
	if p.Problems.Failed() {
		return nil, p.Problems
	}
	noteInUse(append([]*Pack{p}, p.needs...))
	return p, nil
}

// openHome reads the pack that a search is around, and lists all that is in it.
func (s *packSearch) openHome() *Pack {
	p := s.open(*s.home)
	if p.Problems.Failed() {
		return p
	}
	p.listDesigns()
	_ = p.site.read(func(files *archive.Archive) error {
		for _, f := range files.Files() {
			switch address := p.site.addressIn(files, f.Name); shelfOf(f.Name) {
			case scenariosFolder:
				p.Scenarios = append(p.Scenarios, address)
			case fleetsFolder:
				p.Fleets = append(p.Fleets, address)
			case campaignsFolder:
				if source, err := p.site.text(&f); err != nil || isCampaign(source) { // or else it is a mission's battle
					p.Campaigns = append(p.Campaigns, address)
				}
			}
		}
		return nil
	})
	return p
}

// CheckPack is [OpenPack] with every file and picture checked too. It returns even a broken pack, with its Problems.
func CheckPack(idOrPath string) *Pack { return checkPack(packsAroundPack(findPack(idOrPath))) }

func checkPack(search *packSearch) *Pack {
	p := search.openHome()
	c := packChecker{Pack: p, search: search, sound: !p.Problems.Failed(), missions: map[string]bool{}}
	found := slices.Clone(p.Problems)
	for i := range found {
		found[i].Warning = found[i].Warning && !slices.Contains(p.missing, document.Place(found[i].Offset))
	}
	_ = p.site.read(func(files *archive.Archive) error { // any failure is among its problems already
		c.files = files
		for _, late := range [...]bool{false, true} {
			for _, f := range files.Files() {
				if c.isMission(f.Name) == late {
					found = append(found, c.check(&f)...)
				}
			}
		}
		return nil
	})
	p.Problems = distinct(found)
	return p
}

// A packChecker goes through the files of a pack.
type packChecker struct {
	*Pack
	search   *packSearch
	files    *archive.Archive
	sound    bool            // its manifest is, so that its other files can be judged
	missions map[string]bool // the files that campaigns have read, by [archive.Key]
}

// isMission reports whether a file is among the campaigns and is none itself.
func (c *packChecker) isMission(name string) bool {
	return shelfOf(name) == campaignsFolder && !slices.Contains(c.Campaigns, c.site.addressIn(c.files, name))
}

func (c *packChecker) check(f *archive.File) Problems {
	address, err := c.site.addressIn(c.files, f.Name), error(nil)
	switch key := archive.Key(f.Name); {
	case c.measured[f.Name] != nil || key == archive.Manifest:
		return nil
	case isPicture(f.Name):
		if _, err = decodePicture(f); err == nil {
			err = f.CopyTo(io.Discard)
		}
	case shelfOf(f.Name) != "" && c.sound && (!c.isMission(f.Name) || !c.missions[key]):
		return c.checkText(address, f)
	case shelfOf(f.Name) == "" && path.Ext(key) == ".toml":
		return Problems{{File: address, Line: 1, Column: 1, Warning: true, Message: "the game looks for a pack's files only in scenarios, campaigns and fleets"}}
	default:
		err = f.CopyTo(io.Discard)
	}
	if err != nil {
		return c.site.problems(err)
	}
	return nil
}

// checkText reads a file as what its folder says it is.
func (c *packChecker) checkText(address string, f *archive.File) Problems {
	source, err := c.site.text(f)
	if err != nil {
		return c.site.problems(err)
	}
	from := origin{catalogue: standardCatalogue(), packs: c.search, files: func(name string) (string, string, error) {
		c.missions[archive.Key(path.Join(path.Dir(f.Name), name))] = true
		return filesIn(c.site, f.Name)(name)
	}}
	var warnings Problems
	switch {
	case shelfOf(f.Name) == fleetsFolder:
		var fleet *Fleet
		if fleet, err = readFleet(address, strings.NewReader(source), from); err == nil {
			warnings = fleet.Warnings
		}
	case slices.Contains(c.Campaigns, address):
		var campaign *Campaign
		if campaign, err = buildCampaign(address, source, from); err == nil {
			warnings = campaign.Warnings
		}
	case isCampaign(source):
		return Problems{{File: address, Line: 1, Column: 1, Message: "this is a campaign, so it belongs in the pack's folder campaigns"}}
	default:
		_, warnings = inspect(address, source, from)
	}
	if mistakes, failed := errors.AsType[Problems](err); failed {
		return mistakes
	}
	return warnings
}

// distinct drops what a campaign repeats of its missions' files.
func distinct(ps Problems) Problems {
	seen := map[Problem]bool{}
	return slices.DeleteFunc(ps, func(p Problem) bool {
		again := seen[p]
		seen[p] = true
		return again
	})
}

// ZipPack checks the pack at a path and returns it as one file, whose bytes depend only on the names and
// the contents of its files. Its mistakes are returned as [Problems].
func ZipPack(path string) (p *Pack, zipped []byte, err error) {
	if p = CheckPack(path); p.Problems.Failed() {
		return nil, nil, p.Problems
	}
	zipped, err = p.zip()
	return p, zipped, err
}

func (p *Pack) zip() (zipped []byte, err error) {
	err = p.site.read(func(files *archive.Archive) error {
		zipped, err = files.Zip()
		return err
	})
	if err != nil {
		return nil, p.site.problems(err)
	}
	return zipped, nil
}
