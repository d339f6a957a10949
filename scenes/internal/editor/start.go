package editor

import (
	"cmp"
	"errors"
	"path/filepath"
	"strings"

	"voidwake/game"
	"voidwake/game/words"
	"voidwake/maps"
	"voidwake/maps/draft"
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
	}
	var own, copies []offer
	for _, left := range workshop.Leftovers(folder) {
		own = append(own, offer{cmp.Or(left.Name, unnamed), "Unsaved work", func() { host.Show(newEditor(host, left.Resume(folder))) }})
	}
	for _, entry := range folder.Scenarios() {
		o := offer{title: filepath.Base(entry.Path), take: func() { edit(host, entry.Path) }}
		if problems, ok := errors.AsType[maps.Problems](entry.Err); ok {
			o.detail = words.Count(len(problems), "problem")
		} else if entry.Err != nil {
			o.detail = entry.Err.Error()
		} else {
			o.title, o.detail = entry.Scenario.Name, o.title
		}
		own = append(own, o)
	}
	for _, s := range maps.BuiltIn() {
		if !strings.HasPrefix(s.ID, "tutorial") {
			copies = append(copies, offer{s.Name, words.Summary(&s.Setup), from(s.Source)})
		}
	}
	return &Start{host, [...]column{
		{title: "Start with", offers: fresh},
		{title: "Your scenarios", offers: own, empty: "None yet. They are kept in " + folder.ScenarioFolder()},
		{title: "Copy one of the game's", offers: copies},
	}}
}

// Update implements [shell.Screen].
func (s *Start) Update(f *ui.Frame) {
	body, footer := shell.Page(f, "Editor", "Choose what to edit, or drop a scenario file or a Tiled map on the window.")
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
		edit(s.host, path)
	}
}

// dropped takes a file that was dropped on the window, unless it is a save.
func dropped(f *ui.Frame) (path string) {
	if f.In.Dropped != "" && !game.IsSave(f.In.Dropped) {
		path, f.In.Dropped = f.In.Dropped, ""
	}
	return path
}

var errCampaign = errors.New("it is a campaign, and those are made in a text editor")

// edit opens a scenario file, or a new scenario made from a Tiled map.
func edit(host shell.Host, path string) {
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
		if err = errCampaign; !maps.IsCampaign(path) {
			work, err = workshop.Open(host.Folder(), path)
		}
	}
	if err != nil {
		host.Alert("That file cannot be opened", err.Error())
		return
	}
	host.Show(newEditor(host, work))
}
