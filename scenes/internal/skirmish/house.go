package skirmish

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"voidwake/game/words"
	"voidwake/rules/house"
	"voidwake/scenes/internal/settings"
	"voidwake/scenes/internal/shell"
	"voidwake/scenes/internal/ui"
)

// houseRules is the page of the figures that a table may change. Each topic has a pane, until they run out.
type houseRules struct {
	*Screen
	panes [3]ui.Scroll
}

func (s *Screen) houseRulesButton(f *ui.Frame, footer *ui.Rect) {
	b := ui.Button{Label: "House rules", Key: ui.Press(ebiten.KeyH), On: s.plan.House != house.Rules{}}
	if b.Tip.Note = "Play with your own table's figures."; shell.FooterButton(f, footer, b) {
		s.page = &houseRules{Screen: s}
	}
}

func (p *houseRules) Update(f *ui.Frame) {
	body, footer := shell.Page(f, "House rules", "Your own table's figures. They apply to every side, and to each skirmish until you change them.")
	topics := house.Topics()
	for i, pane := range body.Columns(len(p.panes), 18) {
		own := topics[i : i+1]
		if i == len(p.panes)-1 {
			own = topics[i:]
		}
		f.Scroll(shell.Pane(f, pane), &p.panes[i], func(r *ui.Rect) {
			r.CutTop(-14)
			for _, figures := range own {
				f.Section(r, figures[0].Spec().Topic)
				for _, figure := range figures {
					p.row(f, r, figure)
				}
			}
		})
	}
	if shell.Back(f, &footer) {
		p.showSetUp()
	}
	changed := len(slices.Collect(p.plan.House.Changed()))
	if shell.FooterButton(f, &footer, ui.Button{Label: "Use the usual figures", Key: ui.Press(ebiten.KeyU), Why: ui.Unless(changed > 0, "None is changed.")}) {
		p.adopt(house.Rules{})
	}
	if changed > 0 {
		f.Text(footer.Inset(gap, 0), words.Count(changed, "figure")+" changed", ui.Body, ui.Gold)
	}
	p.beginButton(f, &footer)
}

func (p *houseRules) row(f *ui.Frame, r *ui.Rect, figure house.Figure) {
	s, chosen, line := figure.Spec(), p.plan.House, r.CutTop(30)
	n, ink := chosen.Of(figure), ui.Ink
	if step := f.Stepper(line.CutRight(108), n, s.Least, s.Most, words.Figure(figure, n)) - n; step != 0 {
		chosen.Set(figure, n+step*stride(s))
		p.adopt(chosen)
	}
	line.CutRight(gap)
	f.Tip(line, ui.Card{Title: s.Name, Rule: s.Rule, Rows: []ui.Row{
		{Label: "Usually", Value: words.Figure(figure, s.Usual)},
		{Label: "Range", Value: words.Figure(figure, s.Least) + " to " + words.Figure(figure, s.Most)},
	}})
	if usually := "usually " + words.Figure(figure, s.Usual); n != s.Usual {
		ink = ui.Gold
		f.Text(line.CutRight(f.Width(usually, ui.Small)), usually, ui.Small, ui.Dim)
	}
	f.Name(line, s.Name, ui.Strong, ink, ui.Left)
	r.CutTop(2)
	f.Paragraph(r, s.Meaning, ui.Small, ui.Dim)
	r.CutTop(16)
}

// stride is how far a click moves a figure: one with a wide range is a percentile modifier.
func stride(s house.Spec) int {
	if s.Most-s.Least > 20 {
		return 5
	}
	return 1
}

func (p *houseRules) adopt(h house.Rules) {
	p.plan.House = h
	p.host.ChangeSettings(func(s *settings.Settings) { s.HouseRules = h.Table() })
	p.review()
}
