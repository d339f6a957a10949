package editor

import (
	"cmp"

	"voidwake/maps"
	"voidwake/maps/draft"
	"voidwake/scenes/internal/art"
)

// packs chooses those whose designs the file may use.
func (m form) packs(list draft.Path, k *draft.Key, b box) {
	if !dropdown(m.f, m.row(b.label, k.Doc), b.label, cmp.Or(b.text, notSet), inkOf(b.text)) {
		return
	}
	var ids []string
	notes := map[string]string{}
	for _, pack := range maps.Packs() {
		if !pack.Problems.Failed() {
			ids, notes[pack.ID] = append(ids, pack.ID), pack.Name
		}
	}
	for _, n := range m.get(list).Items() {
		if !hasName(ids, n.Text()) {
			ids, notes[n.Text()] = append(ids, n.Text()), "Not among your installed packs"
		}
	}
	m.openPicker(m.f, picker{
		title: "Packs that it uses", names: "pack", options: ids, many: true, note: func(id string) string { return notes[id] },
		chosen: func(id string) bool { return m.work.Draft.Lists(list, id) },
		pick:   func(id string) { m.change(func(d draft.Draft) { d.Toggle(list, id) }) },
	})
}

// PacksChanged implements [shell.PackUser]. New pictures need nothing more, and [Editor.watchPacks] finds the rest.
func (e *Editor) PacksChanged() {}

// watchPacks takes in a change to a pack that the file lists, installed or not.
func (e *Editor) watchPacks() {
	if e.work.Repack() {
		art.ForgetPictures()
		e.refresh()
		e.tell("A pack has changed, and was reloaded.")
	}
}
