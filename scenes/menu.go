package scenes

import (
	"github.com/hajimehoshi/ebiten/v2"

	"voidwake/scenes/internal/browser"
	"voidwake/scenes/internal/campaign"
	"voidwake/scenes/internal/editor"
	"voidwake/scenes/internal/skirmish"
	"voidwake/scenes/internal/title"
	"voidwake/scenes/internal/tutorial"
)

// menu lists what the title screen offers: only what works, so with no saves there is no Continue or Load.
func (a *app) menu() []title.Entry {
	var entries []title.Entry
	add := func(label string, key ebiten.Key, note string, do func()) {
		entries = append(entries, title.Entry{Label: label, Key: key, Note: note, Do: do})
	}
	saves, _ := a.folder.Saves()
	finished, _ := a.folder.Finished()
	voyage, underWay := campaign.Latest(a.folder)
	switch {
	case underWay && (len(saves) == 0 || voyage.Saved.After(saves[0].Saved)):
		add("Continue", ebiten.KeyC, voyage.Name, func() { a.Open(voyage.Path) })
	case len(saves) > 0:
		add("Continue", ebiten.KeyC, saves[0].Name, func() { a.Open(saves[0].Path) })
	}
	add("Skirmish", ebiten.KeyK, "A battle or a duel made to order", func() { a.Show(skirmish.New(a)) })
	add("Scenarios", ebiten.KeyS, "Set battles and duels", a.ShowScenarios)
	add("Campaign", ebiten.KeyP, "A fleet that lasts from battle to battle", func() { a.Show(campaign.New(a)) })
	add("Play online", ebiten.KeyN, "A friend anywhere, live or over days", a.desk.ShowGames)
	entries[len(entries)-1].News = a.desk.News
	add("Tutorial", ebiten.KeyT, "Learn the game in six short lessons", func() { a.Show(tutorial.New(a, surfaceFor)) })
	entries[len(entries)-1].Urged = !underWay && len(saves)+len(finished)+len(a.settings.Lessons) == 0
	add("Editor", ebiten.KeyE, "Make a scenario or a campaign", func() { a.Show(editor.New(a)) })
	add("Packs", ebiten.KeyA, "New factions, ships and stories to install", func() { a.Show(a.packScreen(a.ShowTitle)) })
	if len(saves)+len(finished) > 0 {
		add("Load", ebiten.KeyL, "Saved and finished battles", a.ShowSaves)
	}
	add("Manual", ebiten.KeyM, "Every rule, with its number", func() { a.ShowManual("") })
	add("Settings", ebiten.KeyO, "Scale, sound, motion, colours and keys", a.ShowSettings)
	if browser.Present {
		add("Files", ebiten.KeyF, "Open a file, or download your own", browser.ShowFiles)
	} else {
		add("Quit", ebiten.KeyQ, "", a.Quit)
	}
	return entries
}
