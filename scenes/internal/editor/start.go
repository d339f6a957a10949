package editor

import (
	"cmp"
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
	title string
	shell.List
}

// New returns the editor's first screen.
func New(host shell.Host) *Start {
	folder := host.Folder()
	from := func(title, detail, source string) shell.Option {
		return shell.Option{Title: title, Detail: detail, Take: func() { host.Show(newEditor(host, workshop.New(folder, source))) }}
	}
	fresh := []shell.Option{
		from("A small battle", "Terrain, two fleets and objectives, to change", maps.Starter),
		from("An empty board", "Two sides, with a ship each", draft.EmptyBattle),
		from("A duel", "Two pilots in a chase, with no board", draft.EmptyDuel),
		from("A campaign", "A fleet and its first mission, to add to", draft.NewCampaign()),
	}
	var own, copies []shell.Option
	for _, left := range workshop.Leftovers(folder) {
		own = append(own, shell.Option{Title: cmp.Or(left.Name, unnamed), Detail: "Unsaved work", Take: func() { host.Show(newEditor(host, left.Resume(folder))) }})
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
				copies = append(copies, from(l.Plan.Name, "A pack's campaign", l.Plan.Source))
			}
		case l.Path != "":
			own = append(own, fileOffer(host, l.Path, func() string { return l.Plan.Name }, l.Err))
		case l.Err == nil && l.Plan.Patrol == nil:
			copies = append(copies, from(l.Plan.Name, "A campaign of "+words.Count(len(l.Plan.Missions), "mission"), l.Plan.Source))
		}
	}
	for _, s := range maps.BuiltIn() {
		if !strings.HasPrefix(s.ID, "tutorial") {
			copies = append(copies, from(s.Name, words.Summary(&s.Setup), s.Source))
		}
	}
	for _, pack := range maps.Packs() {
		for _, path := range pack.Scenarios {
			if s, err := maps.Load(path); store.Exists(path) {
				own = append(own, fileOffer(host, path, func() string { return s.Name }, err))
			} else if err == nil {
				copies = append(copies, from(s.Name, pack.Name+" · "+words.Summary(&s.Setup), s.Source))
			}
		}
	}
	return &Start{host, [...]column{
		{"Start with", shell.List{Options: fresh}},
		{"Your own", shell.List{Options: own, Empty: "None yet. They are kept in " + shell.Where(folder.ScenarioFolder())}},
		{"Copy one of the game's", shell.List{Options: copies}},
	}}
}

// fileOffer offers a file under its name, which it has only if there was no error in reading it.
func fileOffer(host shell.Host, path string, name func() string, err error) shell.Option {
	o := shell.Option{Title: filepath.Base(path), Faulty: err != nil, Take: func() { edit(host, path, nil) }}
	if o.Faulty {
		o.Detail = shell.Faults(err)[0].Message
	} else {
		o.Title, o.Detail = name(), o.Title
	}
	return o
}

// Update implements [shell.Screen].
func (s *Start) Update(f *ui.Frame) {
	body, footer := shell.Page(f, "Editor", "Choose what to edit, or drop a scenario, a campaign or a Tiled map on the window.")
	for i, r := range body.Columns(len(s.columns), 30) {
		c := &s.columns[i]
		f.Section(&r, c.title)
		c.Describe(f, r)
	}
	if shell.Back(f, &footer) {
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
		shell.CannotOpen(host, err)
		return
	}
	e := newEditor(host, work)
	if back != nil {
		e.back = back
	}
	host.Show(e)
}
