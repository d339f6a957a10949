package editor

import (
	"cmp"
	"errors"
	"path/filepath"
	"strings"

	"voidwake/game"
	"voidwake/game/campaign"
	"voidwake/game/words"
	"voidwake/maps"
	"voidwake/maps/draft"
	"voidwake/maps/store"
	"voidwake/maps/tiled"
	"voidwake/scenes/internal/shell"
	"voidwake/scenes/internal/ui"
	"voidwake/scenes/internal/workshop"
)

// Start is the screen that chooses what to edit.
type Start struct {
	host    shell.Host
	columns [3]column
}

type column struct {
	title, empty string
	offers       []offer
	scroll       ui.Scroll
}

type offer struct {
	title, detail string
	take          func()
}

// New returns the editor's first screen.
func New(host shell.Host) *Start {
	folder := host.Folder()
	from := func(source string) func() {
		return func() { host.Show(newEditor(host, workshop.New(folder, source))) }
	}
	fresh := []offer{
		{"A small battle", "Terrain, two fleets and objectives, to change", from(maps.Starter)},
		{"An empty board", "Two sides, with a ship each", from(draft.EmptyBattle)},
		{"A duel", "Two pilots in a chase, with no board", from(draft.EmptyDuel)},
		{"A campaign", "A fleet and its first mission, to add to", from(draft.NewCampaign())},
	}
	var own, copies []offer
	for _, left := range workshop.Leftovers(folder) {
		own = append(own, offer{cmp.Or(left.Name, unnamed), "Unsaved work", func() { host.Show(newEditor(host, left.Resume(folder))) }})
	}
	for _, entry := range folder.Scenarios() {
		name := func() string { return entry.Scenario.Name }
		own = append(own, fileOffer(host, entry.Path, name, entry.Err))
	}
	listings, _ := campaign.Listings(folder)
	for _, l := range listings {
		switch {
		case l.Path != "" && !store.Exists(l.Path): // it is in a zip, or comes with the game
			if l.Err == nil && len(l.Plan.Files) == 0 {
				copies = append(copies, offer{l.Plan.Name, "A pack's campaign", from(l.Plan.Source)})
			}
		case l.Path != "":
			own = append(own, fileOffer(host, l.Path, func() string { return l.Plan.Name }, l.Err))
		case l.Err == nil && l.Plan.Patrol == nil:
			copies = append(copies, offer{l.Plan.Name, "A campaign of " + words.Count(len(l.Plan.Missions), "mission"), from(l.Plan.Source)})
		}
	}
	for _, s := range maps.BuiltIn() {
		if !strings.HasPrefix(s.ID, "tutorial") {
			copies = append(copies, offer{s.Name, words.Summary(&s.Setup), from(s.Source)})
		}
	}
	for _, pack := range maps.Packs() {
		for _, path := range pack.Scenarios {
			if s, err := maps.Load(path); store.Exists(path) {
				own = append(own, fileOffer(host, path, func() string { return s.Name }, err))
			} else if err == nil {
				copies = append(copies, offer{s.Name, pack.Name + " · " + words.Summary(&s.Setup), from(s.Source)})
			}
		}
	}
	return &Start{host, [...]column{
		{title: "Start with", offers: fresh},
		{title: "Your own", offers: own, empty: "None yet. They are kept in " + shell.Where(folder.ScenarioFolder())},
		{title: "Copy one of the game's", offers: copies},
	}}
}

// fileOffer offers a file under its name, which it has only if there was no error in reading it.
func fileOffer(host shell.Host, path string, name func() string, err error) offer {
	o := offer{title: filepath.Base(path), take: func() { edit(host, path, nil) }}
	if problems, ok := errors.AsType[maps.Problems](err); ok {
		o.detail = words.Count(len(problems), "problem")
	} else if err != nil {
		o.detail = err.Error()
	} else {
		o.title, o.detail = name(), o.title
	}
	return o
}

// Update implements [shell.Screen].
func (s *Start) Update(f *ui.Frame) {
	body, footer := shell.Page(f, "Editor", "Choose what to edit, or drop a scenario, a campaign or a Tiled map on the window.")
	for i, r := range body.Columns(len(s.columns), 30) {
		c := &s.columns[i]
		f.Section(&r, c.title)
		f.Scroll(r, &c.scroll, func(r *ui.Rect) {
			if len(c.offers) == 0 {
				f.Paragraph(r, c.empty, ui.Body, ui.Dim)
			}
			for _, o := range c.offers {
				if shell.Item(f, r, o.title, o.detail, false) {
					o.take()
				}
			}
		})
	}
	if shell.Back(f, footer) {
		s.host.ShowTitle()
	}
	if path := dropped(f); path != "" {
		edit(s.host, path, nil)
	}
}

// dropped takes a file that was dropped on the window, unless it is a save.
func dropped(f *ui.Frame) (path string) {
	if f.In.Dropped != "" && !game.IsSave(f.In.Dropped) {
		path, f.In.Dropped = f.In.Dropped, ""
	}
	return path
}

// edit opens a file, or a new scenario made from a Tiled map. Closing it goes back, or with nil to the first screen.
func edit(host shell.Host, path string, back func()) {
	var work *workshop.Workshop
	var err error
	switch strings.ToLower(filepath.Ext(path)) {
	case ".tmx", ".tmj", ".json":
		var imported *tiled.Imported
		if imported, err = tiled.Import(path, nil); err != nil {
			break
		}
		if work = workshop.New(host.Folder(), imported.Source); len(imported.Warnings) > 0 {
			host.Alert("The map was imported, with warnings", strings.Join(imported.Warnings, "\n"))
		}
	default:
		work, err = workshop.Open(host.Folder(), path)
	}
	if err != nil {
		host.Alert("That file cannot be opened", err.Error())
		return
	}
	e := newEditor(host, work)
	if back != nil {
		e.back = back
	}
	host.Show(e)
}
