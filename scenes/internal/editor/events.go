package editor

import (
	"cmp"
	"slices"

	"voidwake/game/words"
	"voidwake/maps/draft"
	"voidwake/scenes/internal/ui"
)

var speech = []string{"speaker", "message", "to"}

func (m form) event(p draft.Path) {
	when := append(m.work.Draft.Cues(), "side", "if", "every")
	m.keys(p, "id")
	m.f.Section(m.r, "When")
	m.cue(p)
	m.keys(p, when...)
	m.f.Section(m.r, "Says")
	m.keys(p, speech...)
	m.f.Section(m.r, "Does")
	m.actions(p, slices.Concat(when, speech, []string{"id", "choice"})...)
	m.choices(p)
	m.strays(p)
}

// cue chooses what sets an event off.
func (m form) cue(event draft.Path) {
	const alone = "Its conditions"
	now := m.work.Draft.Cue(event)
	if dropdown(m.f, m.row("Fires on", "What sets it off. Any conditions have to hold then too."), "Fires on", cmp.Or(words.Keyword(now), alone), ui.Ink) {
		m.openPicker(m.f, picker{
			title: "Fires on", options: m.work.Draft.Cues(), none: alone, chosen: func(cue string) bool { return cue == now },
			note: func(cue string) string {
				if cue == "" {
					return "It fires as soon as they all hold."
				}
				return m.work.Draft.Key(event.To(cue)).Doc
			},
			pick: func(cue string) {
				if m.change(func(d draft.Draft) { d.SetCue(event, cue) }); cue != "" && cue != now {
					m.askFor(event.To(cue))
				}
			},
		})
	}
}

// choices leads to each choice of an event or an interlude.
func (m form) choices(p draft.Path) {
	list := p.To("choice")
	m.f.Section(m.r, "Asks")
	for _, choice := range m.items(list) {
		m.goTo(choice, m.describe(choice).title)
	}
	if m.link("Add a choice", m.work.Draft.Key(list).Doc) {
		m.adder(list)()
	}
	m.faultsAt(list)
}

// goTo draws a row that chooses another item.
func (m form) goTo(item draft.Path, label string) {
	if m.signpost(label, m.plan.faultsOf(item)) {
		m.reveal(item)
	}
}

func (m form) signpost(label string, faults []fault) bool {
	r := m.r.CutTop(rowHeight)
	used, lit := m.f.Control(r, label, true)
	m.f.Box(r, 5, ui.Key, edgeOf(lit))
	chevron(m.f, r.CutRight(24).Centre(), false)
	if len(faults) > 0 {
		alarm(m.f, r.CutRight(18).Centre(), faults)
	}
	m.f.Name(r.Inset(8, 0), label, ui.Compact, ui.Ink, ui.Left)
	m.r.CutTop(rowGap)
	return used
}

func (m form) eventChoice(p draft.Path) {
	m.keys(p, "text")
	m.f.Section(m.r, "If it is picked, says")
	m.keys(p, speech...)
	m.f.Section(m.r, "And does")
	m.actions(p, append(speech, "text")...)
	m.strays(p)
	m.choices(p[:2])
}
