package campaign

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"voidwake/game/campaign"
	"voidwake/game/words"
	"voidwake/rules"
	"voidwake/scenes/internal/choose"
	"voidwake/scenes/internal/shell"
	"voidwake/scenes/internal/ui"
)

// missions is the choice among the next missions.
type missions struct {
	*session
	port   *port
	offers []*campaign.Briefing
	errs   []error // by offer
	chosen int

	picture choose.Briefing
	scroll  ui.Scroll
}

func newMissions(p *port) *missions {
	m := &missions{session: p.session, port: p}
	for i := range p.Offers() {
		b, err := p.Brief(i)
		m.offers, m.errs = append(m.offers, b), append(m.errs, err)
	}
	return m
}

// Update implements [shell.Screen].
func (m *missions) Update(f *ui.Frame) {
	body, footer := shell.Page(f, fmt.Sprint("Mission ", len(m.Record)+1), m.Plan.Name)
	if len(m.Fleets) == 1 {
		purse(f, body, m.Fleets[0])
	}
	left := body.CutLeft(370)
	body.CutLeft(22)
	f.Scroll(left, &m.scroll, func(r *ui.Rect) {
		for i, b := range m.offers {
			title, detail := "This mission cannot be set up", ""
			if m.errs[i] == nil {
				title, detail = b.Name, odds(b)
			}
			if shell.Item(f, r, title, detail, i == m.chosen) {
				m.chosen, m.picture = i, choose.Briefing{}
			}
		}
		if m.errs[m.chosen] == nil {
			m.terms(f, r, m.offers[m.chosen])
		}
	})
	sail := ui.Button{Label: "Pay the crews and sail", Key: ui.KeySpace, Primary: true}
	if r, err := shell.Pane(f, body), m.errs[m.chosen]; err != nil {
		sail.Why = "Try it with fewer ships."
		f.Paragraph(&r, err.Error(), ui.Body, ui.Bad)
	} else {
		m.picture.Draw(f, r, m.offers[m.chosen].Scenario)
	}
	if shell.FooterButton(f, &footer, ui.Button{Label: "Back to port", Key: ui.KeyEscape}) {
		m.host.Show(m.port)
	}
	if f.Button(footer.CutRight(250), sail) {
		m.advance(m.Sail(m.chosen))
	}
	footer.CutRight(8)
	leave := ui.Button{Label: "Leave it to the computer", Key: ui.Press(ebiten.KeyC), Why: sail.Why, Tip: ui.Card{Note: "A captain fights it for you, and makes any choices in it by lot. The result stands."}}
	if !f.Button(footer.CutRight(240), leave) {
		return
	}
	if err := m.Sail(m.chosen); err != nil {
		m.advance(err)
	} else if m.changed(); m.unsaved {
		m.show()
	} else {
		m.host.Show(delegate(m.session))
	}
}

// odds compares what the first fleet's team and its enemies bring.
func odds(b *campaign.Briefing) string {
	if b.Duel {
		return "A duel, flown by your officers"
	}
	ours, theirs, more := strengths(b)
	said := strings.TrimPrefix(fmt.Sprintf("%s · %d points of ships against %d", b.Posting, ours, theirs), " · ")
	if more {
		said += " or more"
	}
	return said
}

// strengths adds up the ships that are sure to come and are no secret, and says whether an event or a contact may bring more enemies.
func strengths(b *campaign.Briefing) (ours, theirs int, more bool) {
	setup := &b.Scenario.Setup
	hostile := func(side rules.SideID) bool { return setup.Sides[side].Team != setup.Sides[b.Stations[0].Side].Team }
	more = slices.ContainsFunc(setup.Decoys, func(d rules.Decoy) bool { return hostile(d.Side) })
	for _, ship := range setup.Ships {
		switch friendly, certain := !hostile(ship.Side), ship.Arrives != rules.OnTrigger; {
		case friendly && certain:
			ours += ship.Cost
		case certain && !ship.Hidden:
			theirs += ship.Cost
		case !friendly:
			more = true
		}
	}
	return ours, theirs, more
}

// couldBuy reports whether a fleet can still try for a warship in this port.
func (m *missions) couldBuy(fleet *campaign.Fleet) bool {
	const leastClass = 4
	return slices.ContainsFunc(m.Plan.HullsFor(fleet.Faction), func(id string) bool {
		hull := m.Plan.Design(id, fleet.Faction)
		return hull.Class >= leastClass && !hull.Civilian && fleet.Quote(campaign.BuyHull{Hull: id}).Refusal == nil
	})
}

// terms says what a mission pays, what hangs on it, and who would sail.
func (m *missions) terms(f *ui.Frame, r *ui.Rect, b *campaign.Briefing) {
	if ours, theirs, _ := strengths(b); ours < theirs && slices.ContainsFunc(m.Fleets, m.couldBuy) {
		f.Paragraph(r, "You are outweighed, and have the credits for another ship. The shipyard is in port.", ui.Small, ui.Bad)
	}
	f.Section(r, "Pay, besides points")
	f.Pair(r.CutTop(20), "For a victory", words.Count(m.Pay(&b.Won), "credit"), ui.Compact, ui.Dim, ui.Gold)
	if m.Plan.Patrol == nil && b.Lost.Final() {
		f.Pair(r.CutTop(20), "A defeat", "ends the campaign", ui.Compact, ui.Dim, ui.Bad)
	} else {
		f.Pair(r.CutTop(20), "For a defeat", words.Count(m.Pay(&b.Lost), "credit"), ui.Compact, ui.Dim, ui.Gold)
		if defeat := m.Plan.Defeat; defeat != nil {
			f.Paragraph(r, fmt.Sprintf("A defeat also pays only %d%% for points, costs %d Wealth, and leaves you to get away.", defeat.PointsPercent, defeat.Wealth), ui.Small, ui.Dim)
		}
	}
	for _, task := range b.Tasks {
		points := task.Points
		for _, fleet := range m.Fleets {
			ships, _ := fleet.SailingFor(b.Mission)
			for _, s := range ships {
				points += fleet.Assistance(s, b.Mission, task)
			}
		}
		f.Pair(r.CutTop(20), task.Text, words.Count(points, "achievement point"), ui.Compact, ui.Dim, ui.Gold)
	}
	var uses []string
	for _, role := range b.Uses {
		uses = append(uses, cmp.Or(map[rules.CraftRole]string{rules.Support: "support craft"}[role], role.String()))
	}
	if uses != nil {
		f.Paragraph(r, fmt.Sprintf("Each ship that carries %s adds %d for each point of its bay Strength.", strings.Join(uses, " or "), m.Fleets[0].Rates().BayStrength), ui.Small, ui.Accent)
	}
	for _, fleet := range m.Fleets {
		m.sailing(f, r, fleet, b)
	}
}

func (m *missions) sailing(f *ui.Frame, r *ui.Rect, fleet *campaign.Fleet, b *campaign.Briefing) {
	ships, wages := fleet.SailingFor(b.Mission)
	able, _ := fleet.Sailing(len(fleet.Ships))
	f.Section(r, fmt.Sprintf("Wages · %d of %s", wages, words.Count(fleet.Credits, "credit")))
	for i := range fleet.Ships {
		s := &fleet.Ships[i]
		name := s.Name
		if s.Damage > 0 {
			name += fmt.Sprintf(" (%d / %d)", s.DamagePoints(), s.Design().DamagePoints)
		}
		switch state, _ := standing(s, able); {
		case slices.Contains(ships, s):
			f.Pair(r.CutTop(20), name, fmt.Sprint(s.Wage()), ui.Compact, ui.Ink, ui.Gold)
		case slices.Contains(able, s):
			f.Pair(r.CutTop(20), name, "stays: no room in this mission", ui.Compact, ui.Dim, ui.Dim)
		default:
			f.Pair(r.CutTop(20), name, "stays: "+state, ui.Compact, ui.Dim, ui.Bad)
		}
	}
}
