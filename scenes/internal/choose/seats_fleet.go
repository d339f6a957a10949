package choose

import (
	"fmt"

	"voidwake/maps"
	"voidwake/rules"
	"voidwake/scenes/internal/shell"
	"voidwake/scenes/internal/ui"
)

// fleetButton offers to put a saved fleet in place of a side's ships, or to take it out again.
func (s *Seats) fleetButton(f *ui.Frame, r ui.Rect, side rules.SideID) {
	switch {
	case s.fleets[side] != nil:
		if f.Button(r, ui.Button{Label: "Use its own ships", Centred: true, On: true}) {
			s.useFleet(side, nil)
		}
	case f.Button(r, ui.Button{Label: "Use a saved fleet", Centred: true, Tip: ui.Card{Note: "Put one of your fleets in place of this side's ships."}}):
		note := fmt.Sprintf("The side's own ships cost %d points. Yours take their places and objectives; transports and stations that the mission names stay.",
			s.original.Setup.Cost(side))
		s.dialog = Fleets(s.host, "A fleet in place of "+s.original.Setup.Sides[side].Name, note,
			func(fleet *maps.Fleet) { s.useFleet(side, fleet) }, func() { s.dialog = nil })
	}
}

// useFleet gives a side a fleet, or with nil its own ships, unless that makes no battle.
func (s *Seats) useFleet(side rules.SideID, fleet *maps.Fleet) {
	fleets, scenario := s.fleets, s.original
	fleets[side] = fleet
	for side, fleet := range fleets {
		if fleet == nil {
			continue
		}
		var err error
		if scenario, err = scenario.WithFleet(rules.SideID(side), fleet); err != nil {
			s.host.Alert("That fleet cannot take this side", shell.Reason(err))
			return
		}
	}
	s.fleets, s.scenario, s.dialog = fleets, scenario, nil
}
