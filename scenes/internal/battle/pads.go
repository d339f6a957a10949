package battle

import (
	"fmt"
	"math"

	"voidwake/rules"
	"voidwake/rules/hex"
	"voidwake/scenes/internal/board"
	"voidwake/scenes/internal/forecast"
	"voidwake/scenes/internal/ui"
)

// danger is the colour of the worst that can happen.
var danger = ui.Colour{R: 0xff, G: 0x4d, B: 0x6a, A: 0xff}

// A pad is a hex in which a move can end. Any but a safe one has a mark as well as a colour.
type pad struct {
	hex    hex.Hex
	colour ui.Colour
	glow   float64  // how strongly the colour fills it, from 0 to 1
	marks  []string // the first that fits is shown
}

// padsOf returns a pad for each hex in which routes end, by the first that does.
func padsOf(routes []rules.Route, padFor func(rules.Route) pad) []pad {
	var pads []pad
	var lit board.Region
	for _, r := range routes {
		if !lit.Has(r.To) {
			lit.Add(r.To)
			pads = append(pads, padFor(r))
		}
	}
	return pads
}

// plainPad warns only of the way there, which is all that a wing or a contact has to go by.
func plainPad(r rules.Route) pad {
	switch {
	case r.Leaves:
		return pad{r.To, ui.Faint, 0, []string{"×"}}
	case r.Hazards > 0:
		return pad{r.To, ui.Gold, 0, []string{"!"}}
	default:
		return pad{hex: r.To, colour: ui.Accent}
	}
}

// forecastPads are coloured by the middle of the forecast's range: in a melee the worst is the whole ship
// nearly everywhere. The costlier among them are filled more strongly.
func forecastPads(ship *rules.Ship, routes []rules.Route, f *forecast.Forecaster) []pad {
	const scratch = 0.08 // a heat that leaves a pad its plain colour
	least, most := math.Inf(1), 0.0
	for _, r := range routes {
		if o := f.Move(r); !r.Leaves && !o.Escapes {
			least, most = min(least, heat(ship, o)), max(most, heat(ship, o))
		}
	}
	return padsOf(routes, func(r rules.Route) pad {
		p, o := plainPad(r), f.Move(r)
		switch {
		case o.Escapes:
			return pad{r.To, ui.Good, 0.5, []string{"Exit", "E"}}
		case r.Leaves || o.Worst.Damage.Points() == 0:
			return p
		}
		if h := heat(ship, o); h >= scratch {
			p.colour = ui.Blend(ui.Gold, danger, (h-scratch)/(1-scratch))
			p.glow = h * (h - least) / max(most-least, scratch)
		}
		hazard := ui.Unless(r.Hazards == 0, "*") // beside figures, ! reads as 1
		p.marks = []string{damageRange(o, "–") + hazard, fmt.Sprint(middling(o).Points(), hazard)}
		return p
	})
}

func middling(o forecast.Outlook) forecast.Damage { return (o.Placed.Damage + o.Worst.Damage) / 2 }

// heat grades an outlook from 0 to 1, which is the loss of nearly all that the ship has left.
func heat(ship *rules.Ship, o forecast.Outlook) float64 {
	const nearlyAll = 0.9
	return min(float64(middling(o))/float64(forecast.Point)/float64(ship.DamagePoints)/nearlyAll, 1)
}

// paintPads lights the hexes in which a move can end.
func paintPads(p *board.Painter, pads []pad) {
	const many = 90 // more than this are drawn faintly, and cards may cover them
	brightness := 1.0
	if len(pads) > many {
		brightness = 0.55
	}
	font := ui.Font{Size: min(max(float64(int(p.Camera.Width/3.6)), 10), 14), Bold: true}
	for _, pad := range pads {
		if pad.glow > 0 {
			p.Shade(pad.hex, ui.Fade(pad.colour, 0.32*pad.glow))
		}
		p.Pad(pad.hex, ui.Fade(pad.colour, brightness))
		for _, mark := range pad.marks {
			if p.Frame.Width(mark, font) < 0.85*p.Camera.Width {
				p.Mark(p.Point(pad.hex), mark, font, ui.Blend(pad.colour, ui.White, 0.55))
				break
			}
		}
		if len(pads) <= many {
			p.Keep(pad.hex)
		}
	}
}
