package choose

import (
	"slices"

	"voidwake/game"
	"voidwake/game/words"
	"voidwake/maps"
	"voidwake/rules"
	"voidwake/scenes/internal/shell"
	"voidwake/scenes/internal/ui"
)

// Seats chooses who plays each side and with which fleet, the dogfight mode and the seed.
type Seats struct {
	host     shell.Host
	original *maps.Scenario
	fleets   [rules.MaxSides]*maps.Fleet // in place of its sides
	scenario *maps.Scenario              // with them
	dialog   func(*ui.Frame)
	players  []string
	mode     rules.Mode
	seed     Seed
	briefing Briefing
}

// NewSeats returns the screen, with a person in the first seat and the [Opponent] in the rest.
func NewSeats(host shell.Host, s *maps.Scenario) *Seats {
	players := slices.Repeat([]string{Opponent(host)}, len(s.Setup.Sides))
	players[0] = game.Human
	return &Seats{host: host, original: s, scenario: s, players: players, mode: s.Setup.Mode, seed: SeedOf(FreshSeed())}
}

// Update implements [shell.Screen].
func (s *Seats) Update(f *ui.Frame) {
	f.Under(s.dialog, s.page)
}

func (s *Seats) page(f *ui.Frame) {
	distant, online := s.host.(shell.Distant)
	subtitle := "Give two sides to people to play at one screen."
	if online {
		subtitle = "Each side that a person plays gets a link to send them."
	}
	body, footer := shell.Page(f, "Seats", subtitle)
	r := shell.Pane(f, body.CutLeft(500))
	body.CutLeft(18)
	s.briefing.Draw(f, shell.Pane(f, body), s.scenario)

	for side, spec := range s.scenario.Setup.Sides {
		line := r.CutTop(34)
		if s.scenario.Setup.Duel == nil {
			s.fleetButton(f, line.CutRight(150).Inset(0, 3), rules.SideID(side))
		}

		if allies := allegiance(s.scenario, side); allies != "" {
			f.Name(line.CutRight(min(f.Width(allies, ui.Small)+16, line.W/2)).Inset(7, 0), allies, ui.Small, ui.Faint, ui.Right)
		}
		shell.SideName(f, line, rules.SideID(side), spec.Name)
		s.players[side] = Player(f, r.CutTop(34), s.players[side])
		r.CutTop(6)
	}

	f.Text(r.CutTop(16), "A cadet is a keen beginner, a captain plays well, and an admiral looks ahead.", ui.Tiny, ui.Dim)

	f.Section(&r, "Dogfights")
	s.mode = ui.Pick(f, r.CutTop(34), maps.Modes(), s.mode, words.Mode)
	f.Name(r.CutTop(26), words.Effect(nil, s.mode), ui.Tiny, ui.Dim, ui.Left)

	if shell.Back(f, &footer) {
		s.host.ShowScenarios()
	}
	if online {
		if f.Button(footer.CutRight(220), ui.Button{Label: "Choose a host", Key: ui.KeySpace, Primary: true}) {
			distant.Offer(shell.Offer{Scenario: s.scenario.InMode(s.mode), Players: s.players}, s)
		}
		return
	}

	f.Section(&r, "Seed")
	s.seed.Row(f, r.CutTop(34))
	if f.Button(footer.CutRight(220), ui.Button{Label: "Begin the battle", Key: ui.KeySpace, Primary: true}) {
		s.host.Play(game.New(s.scenario.InMode(s.mode), s.players, s.seed.Value()), shell.Outing{})
	}
}

// allegiance names the first side of a side's team, unless it is that side.
func allegiance(s *maps.Scenario, side int) string {
	sides := s.Setup.Sides
	if team := sides[side].Team; int(team) != side {
		return "with " + sides[team].Name
	}
	return ""
}
