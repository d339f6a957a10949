// Package saves is the screen that lists saved battles.
package saves

import (
	"errors"

	"voidwake/game"
	"voidwake/scenes/internal/shell"
	"voidwake/scenes/internal/ui"
)

// Screen lists the battles in progress and the finished ones.
type Screen struct {
	host    shell.Host
	lists   [2][]game.SaveEntry
	scrolls [2]ui.Scroll
}

// New reads the player's folder.
func New(host shell.Host) *Screen {
	running, err1 := host.Folder().Saves()
	finished, err2 := host.Folder().Finished()
	if err := errors.Join(err1, err2); err != nil {
		host.Alert("Some saves cannot be listed", err.Error())
	}
	return &Screen{host: host, lists: [2][]game.SaveEntry{running, finished}}
}

// Update implements [shell.Screen].
func (s *Screen) Update(f *ui.Frame) {
	body, footer := shell.Page(f, "Load", "Saves are kept in "+string(s.host.Folder()))
	for i, column := range body.Columns(len(s.lists), 30) {
		f.Section(&column, [...]string{"In progress", "Finished"}[i])
		f.Scroll(column, &s.scrolls[i], func(r *ui.Rect) {
			if len(s.lists[i]) == 0 {
				f.Text(r.CutTop(30), "None yet.", ui.Body, ui.Faint)
			}
			for _, save := range s.lists[i] {
				if shell.Item(f, r, save.Name, save.Saved.Format("2 January 2006, 15:04"), false) {
					s.host.Open(save.Path)
				}
			}
		})
	}
	if shell.Back(f, footer) {
		s.host.ShowTitle()
	}
}
