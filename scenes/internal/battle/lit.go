package battle

import (
	"voidwake/rules"
	"voidwake/rules/hex"
	"voidwake/scenes/internal/board"
	"voidwake/scenes/internal/ui"
)

// A berth is a hex in which a move can end, and the least that getting there risks.
type berth struct {
	hex  hex.Hex
	risk risk
}

type risk uint8

const (
	safe risk = iota
	hazardous
	torpedoed
	offBoard
)

// berthsOf lists where routes end. Only a ship is threatened by torpedoes, so ship may be nil.
func berthsOf(s *rules.State, ship *rules.Ship, routes []rules.Route) []berth {
	var berths []berth
	index := map[hex.Hex]int{}
	for _, r := range routes {
		b := berth{r.To, riskOf(s, ship, r)}
		if i, listed := index[r.To]; listed {
			berths[i].risk = min(berths[i].risk, b.risk)
		} else {
			index[r.To], berths = len(berths), append(berths, b)
		}
	}
	return berths
}

func riskOf(s *rules.State, ship *rules.Ship, r rules.Route) risk {
	if r.Leaves {
		return offBoard
	}
	if ship != nil {
		moved := *ship
		moved.At = r.To
		if _, hit := s.SalvoAgainst(&moved); hit {
			return torpedoed
		}
	}
	if r.Hazards > 0 {
		return hazardous
	}
	return safe
}

// paintLit lights the hexes in which a move can end. Any but a safe one has a mark as well as a colour.
func paintLit(p *board.Painter, berths []berth) {
	const many = 90 // more than this are drawn faintly, and tooltips may cover them
	brightness := 1.0
	if len(berths) > many {
		brightness = 0.45
	}
	for _, b := range berths {
		colour := [...]ui.Colour{safe: ui.Accent, hazardous: ui.Gold, torpedoed: ui.Bad, offBoard: ui.Faint}[b.risk]
		p.Pad(b.hex, ui.Fade(colour, brightness), [...]string{safe: "", hazardous: "!", torpedoed: "!", offBoard: "×"}[b.risk])
		if len(berths) <= many {
			p.Keep(b.hex)
		}
	}
}
