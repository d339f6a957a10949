package skirmish

import (
	"fmt"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"voidwake/game/skirmish"
	"voidwake/game/words"
	"voidwake/maps"
	"voidwake/rules"
	"voidwake/scenes/internal/choose"
	"voidwake/scenes/internal/shell"
	"voidwake/scenes/internal/ui"
)

var pointSteps = []int{skirmish.LeastPoints, 150, 200, 250, 300, 400, 500, 600, 750, 1000, 1250, 1500, 2000, skirmish.MostPoints}

// setUp is the page of a skirmish's terms, beside the battle that they give.
type setUp struct {
	*Screen
	seed     choose.Seed
	briefing choose.Briefing
}

func (s *setUp) Update(f *ui.Frame) {
	body, footer := shell.Page(f, "Skirmish", "Begin this "+s.kind()+" as it is, or change anything about it.")
	r := shell.Pane(f, body.CutLeft(600))
	body.CutLeft(18)

	r.CutTop(-14)
	if s.duel() {
		s.duelTerms(f, &r)
	} else {
		s.missions(f, &r)
		f.Section(&r, "Dogfights")
		s.modes(f, r.CutTop(34))
	}
	halves := r.CutTop(68).Columns(2, 20)
	s.points(f, halves[0])
	s.seedField(f, halves[1])
	f.Section(&r, "Seats")
	s.seatRows(f, &r)

	if r = shell.Pane(f, body); s.obstacle != "" {
		f.Paragraph(&r, s.obstacle, ui.Strong, ui.Bad)
	}
	if s.scenario != nil {
		s.briefing.Awaited = func(side rules.SideID) bool { return s.awaited(int(side)) }
		s.briefing.Draw(f, r, s.scenario)
	}
	s.buttons(f, footer)
	s.kinds(f, ui.Rect{X: footer.Right() - 320, Y: body.Y - 62, W: 320, H: 40})
}

// kinds draws the choice between a fleet battle and a duel.
func (s *setUp) kinds(f *ui.Frame, r ui.Rect) {
	for i, cell := range r.Columns(2, 6) {
		b := ui.Button{Label: [...]string{"Fleet battle", "Duel"}[i], On: s.duel() == (i == 1)}
		if !b.On {
			b.Key = ui.Press(ebiten.KeyK)
		}
		if f.Button(cell, b) && !b.On {
			s.switchKind()
		}
	}
}

func (s *setUp) missions(f *ui.Frame, r *ui.Rect) {
	f.Section(r, "Mission")
	missions := skirmish.Missions()
	for i, cell := range r.CutTop(34).Columns(len(missions), 6) {
		m := missions[i]
		if f.Button(cell, ui.Button{
			Label: m.String(), On: m == s.plan.Mission, Centred: true, Tip: ui.Card{Title: m.String(), Note: m.Briefing()},
			Why: ui.Unless(m.Suits(s.plan.Teams()), "It is for exactly two teams."),
		}) {
			s.plan.Mission = m
			s.replan()
		}
	}
}

func (s *setUp) modes(f *ui.Frame, r ui.Rect) {
	modes := maps.Modes()
	for i, cell := range r.Columns(len(modes), 6) {
		m := modes[i]
		if f.Button(cell, ui.Button{Label: words.Mode(m), On: m == s.plan.Mode, Centred: true, Tip: ui.Card{Note: words.Effect(nil, m)}}) {
			s.plan.Mode = m
			s.review()
		}
	}
}

func (s *setUp) points(f *ui.Frame, r ui.Rect) {
	f.Section(&r, "Points for each team")
	steps := pointSteps
	if s.duel() {
		steps = duelPointSteps
	}
	step := slices.Index(steps, s.plan.Points)
	if next := f.Stepper(r, step, 0, len(steps)-1, fmt.Sprint(s.plan.Points, " points")); next != step {
		s.plan.Points = steps[next]
		s.replan()
	}
}

func (s *setUp) seedField(f *ui.Frame, r ui.Rect) {
	f.Section(&r, "Seed")
	s.seed.Field(f, r)
	note := "The same seed and settings give the same map, fleets and dice."
	if s.distant() {
		note = "The same seed and settings give the same map. The host rolls its own dice."
	}
	f.Tip(r, ui.Card{Note: note})
	if seed := s.seed.Value(); seed != s.plan.Seed {
		s.plan.Seed = seed
		s.replan()
	}
}

func (s *setUp) buttons(f *ui.Frame, footer ui.Rect) {
	if shell.Back(f, &footer) {
		s.leave(s.host.ShowTitle)
	}
	if shell.FooterButton(f, &footer, ui.Button{
		Label: "Another " + s.kind(), Key: ui.Press(ebiten.KeyR), Tip: ui.Card{Note: "New terms, and new forces in place of any that you did not choose."},
	}) {
		s.redraw()
	}
	if shell.FooterButton(f, &footer, ui.Button{Label: "Build my " + s.force(), Key: ui.Press(ebiten.KeyF)}) {
		s.showBuilder(s.people()[0])
	}
	if !s.duel() && shell.FooterButton(f, &footer, ui.Button{Label: "Deploy", Key: ui.Press(ebiten.KeyD), Why: s.obstacle, Tip: ui.Card{Note: "Choose where your ships start."}}) {
		s.showDeployment()
	}
	s.houseRulesButton(f, &footer)
	s.beginButton(f, &footer)
}

// redraw takes a new seed, and from it the mission and the factions that no person chose.
func (s *setUp) redraw() {
	drawn := skirmish.Random(choose.FreshSeed(), s.plan.Points)
	for !drawn.Mission.Suits(s.plan.Teams()) {
		drawn = skirmish.Random(choose.FreshSeed(), s.plan.Points)
	}
	if s.duel() {
		drawn = skirmish.RandomDuel(drawn.Seed, s.plan.Points)
		s.plan.Duel.Range, s.plan.Duel.Terrain = drawn.Duel.Range, drawn.Duel.Terrain
	}
	s.plan.Seed, s.plan.Mission, s.seed = drawn.Seed, drawn.Mission, choose.SeedOf(drawn.Seed)
	for i, seat := range drawn.Seats {
		if !s.seats[i].own && !s.seats[i].pinned {
			s.plan.Seats[i].Fleet = seat.Fleet
		}
	}
	s.replan()
}

func sideOf(seat int) rules.SideID { return rules.SideID(seat) }
