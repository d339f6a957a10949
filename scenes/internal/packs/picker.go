package packs

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"voidwake/maps"
	"voidwake/maps/store"
	"voidwake/scenes/internal/ui"
)

// A picker is a dialog that looks through the computer's folders for a pack.
type picker struct {
	take   func(path string)
	cancel func()

	folder, typed string
	entries       []entry
	problem       string
	scroll        ui.Scroll
}

type entry struct {
	name string
	pack bool // or else a folder to look in
}

// newPicker starts where a browser puts what it fetches.
func newPicker(take func(string), cancel func()) *picker {
	p := &picker{take: take, cancel: cancel}
	home, _ := os.UserHomeDir()
	if downloads := filepath.Join(home, "Downloads"); store.Exists(downloads) {
		home = downloads
	}
	p.enter(home)
	return p
}

// enter lists a folder: its packs, and then its other folders.
func (p *picker) enter(folder string) {
	folder, _ = filepath.Abs(folder)
	files, err := fs.ReadDir(store.FS(folder), ".")
	if err != nil {
		p.problem = "That is not a pack, or a folder that can be read."
		return
	}
	p.folder, p.typed, p.problem, p.entries, p.scroll = folder, folder, "", nil, ui.Scroll{}
	var folders []entry
	for _, file := range files {
		path := filepath.Join(folder, file.Name())
		switch {
		case strings.HasPrefix(file.Name(), "."):
		case isPack(path):
			p.entries = append(p.entries, entry{file.Name(), true})
		case isFolder(path):
			folders = append(folders, entry{name: file.Name()})
		}
	}
	p.entries = slices.Concat(p.entries, folders)
}

// isPack is [maps.IsPack], but looks no deeper into a folder than its top.
func isPack(path string) bool {
	if isFolder(path) {
		return store.Exists(filepath.Join(path, "pack.toml"))
	}
	return maps.IsPack(path)
}

func (p *picker) open(path string) {
	if isPack(path) {
		p.take(path)
	} else {
		p.enter(path)
	}
}

func (p *picker) describe(f *ui.Frame) {
	const rowHeight, longestPath = 34, 1000
	r, footer := f.DialogWithFooter("Install a pack", 700, 430)
	top := r.CutTop(ui.ButtonHeight)
	up := ui.Button{Label: "Up", Centred: true, Tip: ui.Card{Note: "To the folder that holds this one."}}
	if f.Button(top.CutLeft(60), up) {
		p.enter(filepath.Dir(p.folder))
	}
	top.CutLeft(gap)
	f.Field(top, &p.typed, longestPath, true)
	r.CutTop(10)
	f.Scroll(r, &p.scroll, func(rest *ui.Rect) {
		if rest.CutTop(4); len(p.entries) == 0 {
			f.Paragraph(rest, "There are no packs or folders here.", ui.Body, ui.Dim)
		}
		for _, e := range p.entries {
			row, kind, colour := rest.CutTop(rowHeight).Inset(0, 2), "Folder", ui.Faint
			if e.pack {
				kind, colour = "Install", ui.Gold
			}
			if f.Selectable(row, e.name, false) {
				p.open(filepath.Join(p.folder, e.name))
			}
			if row.Intersect(r).Area() > 0 {
				f.Pair(row.Inset(12, 0), e.name, kind, ui.Body, ui.Ink, colour)
			}
		}
	})
	switch f.Buttons(footer.CutRight(260), ui.Cancel, ui.Button{Label: "Open", Key: ui.KeyEnter, Primary: true}) {
	case 0:
		p.cancel()
	case 1:
		p.open(strings.Trim(p.typed, `"' `))
	}
	if p.problem != "" {
		f.Text(footer, p.problem, ui.Small, ui.Bad)
	} else {
		f.Text(footer, "A .vwpack, a .zip or a pack's folder. You can type or paste its path.", ui.Small, ui.Dim)
	}
}
