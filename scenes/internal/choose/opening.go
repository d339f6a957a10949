package choose

import (
	"strings"

	"voidwake/game/words"
	"voidwake/maps"
	"voidwake/scenes/internal/shell"
	"voidwake/scenes/internal/ui"
)

// Opening is the briefing for a battle whose seats were chosen elsewhere.
type Opening struct {
	host     shell.Host
	scenario *maps.Scenario
	seats    string
	begin    func()
	briefing Briefing
}

// NewOpening returns the screen, which calls begin when it has been read.
func NewOpening(host shell.Host, s *maps.Scenario, players []string, begin func()) *Opening {
	seats := make([]string, len(players))
	for side, player := range players {
		seats[side] = s.Setup.Sides[side].Name + ": " + words.Sentence(player)
	}
	return &Opening{host: host, scenario: s, seats: strings.Join(seats, "  ·  "), begin: begin}
}

// Update implements [shell.Screen].
func (o *Opening) Update(f *ui.Frame) {
	body, footer := shell.Page(f, "Briefing", o.seats)
	o.briefing.Draw(f, shell.Pane(f, body), o.scenario)
	if shell.Back(f, &footer) {
		o.host.ShowTitle()
	}
	if f.Button(footer.CutRight(220), ui.Button{Label: "Begin the battle", Key: ui.KeySpace, Primary: true}) {
		o.begin()
	}
}
