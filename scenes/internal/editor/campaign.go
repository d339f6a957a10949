package editor

import (
	"cmp"
	"slices"
	"strconv"

	"voidwake/maps/draft"
	"voidwake/scenes/internal/art"
	"voidwake/scenes/internal/ui"
)

var results = []string{"won", "lost", "drawn"}

// charted reports whether a whole campaign is open, and not one battle.
func (e *Editor) charted() bool { return e.work.Draft.IsCampaign() && e.work.Mission() < 0 }

// mission returns the mission that is open or chosen, or -1.
func (e *Editor) mission() int {
	if len(e.selected) >= 2 && e.selected[0] == "mission" {
		if i, err := strconv.Atoi(e.selected[1]); err == nil {
			return i
		}
	}
	return e.work.Mission()
}

// visit shows a mission's battle, or with -1 the chart or the scenario, and chooses the item that a value there is in.
func (e *Editor) visit(mission int, p draft.Path) {
	e.later = func() {
		if path := e.work.ScenarioFile(mission); path != "" {
			e.visitFile(path)
			return
		}
		if shared := slices.Equal(e.work.Draft.Whole(p), p); mission != e.work.Mission() && (mission >= 0 || !shared) {
			e.finishTyping()
			e.work.OpenMission(mission)
			e.refresh()
		}
		if item := itemOf(p); e.exists(item) {
			e.reveal(item)
		}
	}
}

// visitFile opens a mission's own file in another editor, which comes back to this one.
func (e *Editor) visitFile(path string) {
	e.leave(func() {
		edit(e.host, path, func() {
			e.work.Recheck()
			e.refresh()
			e.host.Show(e)
		})
	})
}

func (m form) missionForm(p draft.Path) {
	mission := m.mission()
	m.button(action{ui.Button{Label: "Open its battle", Centred: true}, func() { m.visit(mission, nil) }})
	m.keys(p, "id", "name", "briefing", "scenario")
	m.f.Section(m.r, "Offered only if")
	m.keys(p, "if")
	m.f.Section(m.r, "What follows")
	for _, result := range results {
		m.goTo(p.To(result), m.describe(p.To(result)).title+": "+m.sequel(p.To(result)))
	}
	others := append([]string{"id", "name", "briefing", "scenario", "if"}, results...)
	for _, k := range m.work.Draft.Key(p).Members() {
		if isBattleKey(k.Name) && (k.Name != "deploy" || m.get(p.To("scenario")) == nil) {
			others = append(others, k.Name)
		}
	}
	m.f.Section(m.r, "Achievements")
	m.table(p, others...)
}

// sequel says where a result leads.
func (e *Editor) sequel(result draft.Path) string {
	switch {
	case last(result) == "drawn" && e.get(result) == nil:
		return "as if lost"
	case last(result) == "won":
		return cmp.Or(e.gist(result.To("next")), "the campaign is won")
	}
	return cmp.Or(e.gist(result.To("next")), "the campaign is lost")
}

// scenarioFile chooses among the files beside the campaign.
func (m form) scenarioFile(k *draft.Key, b box) {
	const own = "In the campaign's file"
	if dropdown(m.f, m.row(b.label, k.Doc), b.label, cmp.Or(b.text, own), inkOf(b.text)) {
		m.openPicker(m.f, picker{
			title: "Its battle", names: "file", options: m.work.ScenarioFiles(), none: own, chosen: func(name string) bool { return name == b.text },
			pick: func(name string) {
				if name != b.text {
					b.set(name)
				}
			},
		})
	}
}

func (m form) result(p draft.Path) {
	if last(p) == "drawn" && m.get(p) == nil {
		m.f.Paragraph(m.r, "A draw counts as a defeat, until something is filled in here.", ui.Compact, ui.Dim)
		m.r.CutTop(rowGap)
	}
	shown := []string{"next", "speaker", "text"}
	m.keys(p, shown...)
	m.f.Section(m.r, "Does")
	m.actions(p, shown...)
	m.strays(p)
}

func (m form) interlude(p draft.Path) {
	if look, known := m.faceOf(m.get(p.To("speaker")).Text()); known {
		art.Face(m.f, look, m.r.CutTop(84))
		m.r.CutTop(8)
	}
	m.keys(p, "id", "name", "speaker", "text", "line")
	m.choices(p)
	m.f.Section(m.r, "Then")
	m.keys(p, "next", "ending")
	m.actions(p, "id", "name", "speaker", "text", "line", "choice", "next", "ending", "if")
	m.f.Section(m.r, "Played only if")
	m.keys(p, "if")
	m.strays(p)
}

func (m form) interludeChoice(p draft.Path) {
	m.keys(p, "text", "next")
	m.f.Section(m.r, "If it is picked, does")
	m.actions(p, "text", "next", "if")
	m.f.Section(m.r, "Offered only if")
	m.keys(p, "if")
	m.strays(p)
	m.choices(p[:2])
}
