package online

import (
	"voidwake/maps"
	"voidwake/scenes/internal/choose"
	"voidwake/scenes/internal/shell"
)

// setUp is the [shell.Distant] of the usual set-up screens, which keeps them on the way to a host.
type setUp struct {
	shell.Host
	desk *Desk
}

func (h setUp) ShowTitle()                 { h.desk.ShowGames() }
func (h setUp) ShowScenarios()             { h.Show(choose.NewScenarios(h)) }
func (h setUp) ShowSeats(s *maps.Scenario) { h.Show(choose.NewSeats(h, s)) }

func (h setUp) Offer(o shell.Offer, back shell.Screen) { h.Show(newOffering(h.desk, o, back)) }
