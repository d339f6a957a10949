package battle

import (
	"fmt"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"voidwake/game/words"
	"voidwake/rules"
	"voidwake/rules/dice"
	"voidwake/scenes/internal/ui"
)

const (
	dialogRow    = 30
	dialogRowGap = 4
)

// crewDialog changes who leads each of a ship's roles, and its standing orders.
func (s *Screen) crewDialog(f *ui.Frame, id rules.ShipID) {
	ship := &s.View.Ships[id]
	roles := slices.Sorted(ship.Roles())
	r, footer := f.DialogWithFooter("Crew of "+ship.Spec.Name, 900, float64(max(len(roles), 9))*(dialogRow+dialogRowGap)+36)
	columns := r.Columns(2, 40)

	f.Section(&columns[0], "Stations")
	for _, role := range roles {
		label := words.Station(ship.Hull, role.Duty())
		if ship.Doubled(role) {
			label += " (" + words.Signed(twoRolesPenalty(*ship, role)) + ")"
		}
		setting(s, f, &columns[0], ledBy(label, ship, role), ship.Leads[role], []string{"Nobody", "A hand", "Captain"}, func(lead rules.Lead) rules.Command {
			return rules.Post{Ship: id, Role: role, Lead: lead}
		})
	}
	s.standingOrders(f, &columns[1], ship)

	captain := s.effect(dice.TwoRoles)
	if ship.CaptainDown {
		captain = "The captain is a casualty."
	}
	f.Text(footer, fmt.Sprintf("%s spare, %d wounded. %s", words.Count(ship.Spares(), "hand"), ship.Wounded, captain), ui.Compact, ui.Dim)
	officers := ui.Button{Label: "Officers", Key: ui.Press(ebiten.KeyO)}
	if len(ship.Spec.Officers) == 0 {
		officers.Why = "It has no named officers"
	}
	switch f.Buttons(footer, officers, ui.Button{Label: "Close", Key: ui.KeyEscape, Primary: true}) {
	case 0:
		s.openOfficers(id)
	case 1:
		s.Open(nil)
	}
}

// twoRolesPenalty is what a role's rolls lose by its being one of the captain's two.
func twoRolesPenalty(ship rules.Ship, role rules.Role) int {
	test := ship.ReadyTest
	if role != rules.RoleCoordinator { // the others make station checks, as the engineer does
		ship.Leads[rules.RoleEngineer] = rules.LeadCaptain
		test = func() dice.Test { return ship.EngineerTest(rules.EngRepair) }
	}
	mods := test().Mods.All()
	return int(mods[slices.IndexFunc(mods, func(m dice.Modifier) bool { return m.Reason == dice.TwoRoles })].Value)
}

func (s *Screen) standingOrders(f *ui.Frame, r *ui.Rect, ship *rules.Ship) {
	f.Section(r, "This ship's standing orders")
	undecided := "If it pays"
	if s.Host.Settings().AskToBrace {
		undecided = "Ask me"
	}
	setting(s, f, r, "Brace", ship.Orders.Brace, []string{undecided, "Always", "Never"}, func(p rules.Policy) rules.Command {
		plan := rules.Plan{Ship: ship.ID, Orders: ship.Orders}
		plan.Orders.Brace = p
		return plan
	})
	f.Section(r, "The fleet's standing orders")
	side := s.View.Sides[ship.Side]
	now := rules.Standing{Interception: side.Interception, Engagement: side.Engagement, Losses: side.Losses, PressOn: side.PressOn, Runs: side.Runs}
	standing := func(label string, field *rules.Policy, options ...string) {
		setting(s, f, r, label, *field, options, func(p rules.Policy) rules.Command {
			was := *field
			*field = p
			defer func() { *field = was }()
			return now
		})
	}
	standing("Intercept passers-by", &now.Interception, "Ask me", "Always", "Never")
	standing("Intercepted strikes", &now.PressOn, "Ask me", "Press on", "Go home")
	if s.View.Terms.Mode == rules.ModeChase {
		standing("Runs on ships", &now.Runs, "Ask me", "Fly", "Roll")
	}
	if s.View.Waves() {
		standing("When waves meet", &now.Engagement, "Ask me", "Attack", "Avoid")
		standing("Losses fall on", &now.Losses, "Ask me", "Escorts")
	}
}

// setting draws a labelled row of options, each of which gives a command.
func setting[T ~uint8](s *Screen, f *ui.Frame, r *ui.Rect, label string, now T, options []string, command func(T) rules.Command) {
	line := r.CutTop(dialogRow)
	r.CutTop(dialogRowGap)
	for i, cell := range line.CutRight(252).Columns(len(options), 4) {
		a := s.Command(options[i], ui.Shortcut{}, command(T(i)))
		if a.Centred, a.On = true, T(i) == now; a.On {
			a.Why = ""
		}
		if f.Button(cell, a.Button) && !a.On {
			a.Do()
		}
	}
	f.Name(line, label, ui.Body, ui.Ink, ui.Left)
}
