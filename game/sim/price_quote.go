package sim

import (
	"fmt"
	"math"
	"strings"

	"voidwake/game/internal/arena"
	"voidwake/game/sim/internal/breakeven"
)

// Quote is what a hull should cost, before its squadrons.
type Quote struct {
	Cost int `json:"cost"`
	// Low and High hold the break-even cost 19 times in 20.
	Low   int `json:"low"`
	High  int `json:"high"`
	Games int `json:"games"`
	// Notes are sentences on what the figures leave out.
	Notes []string `json:"notes,omitempty"`

	models []arena.Model
}

func quote(models []arena.Model, search *breakeven.Search, games, draws int) *Quote {
	ship, deck := &models[0].Ship, models[0].Deck()
	low, even, high := search.Estimate()
	whole := func(round func(float64) float64, cost float64) int {
		return min(max(int(round(cost))-deck, 0), mostCost)
	}
	q := &Quote{Low: whole(math.Floor, low), Cost: whole(math.Round, even), High: whole(math.Ceil, high), Games: games, models: models}
	note := func(applies bool, text string) {
		if applies {
			q.Notes = append(q.Notes, text)
		}
	}
	note(deck > 0, fmt.Sprintf("Its squadrons cost %d more.", deck))
	note(q.Low == 0 && deck > 0, "They alone may cost more than the whole ship is worth.")
	note(q.Low == 0 && deck == 0, "It may not break even at any cost.")
	note(q.High >= mostCost*9/10, fmt.Sprintf("It may be worth more than %d, the most that a hull can cost.", mostCost))
	note(3*draws > games, fmt.Sprintf("%d of the games were drawn, and those tell nothing.", draws))
	note(ship.Hull.Station(), "It cannot move, so its enemies chose the range. Beside something that they must reach it is worth more.")
	note(ship.Hull.Civilian, "This is its worth in a fight, ramming included. A ship that is there to be protected may cost whatever its loss should.")
	return q
}

// Basis is a sentence on how sure the quote is, and who crewed the hull.
func (q *Quote) Basis() string {
	crews := "each standard faction"
	if len(q.models) == 1 {
		crews = q.models[0].Side.Livery.Name
	}
	return fmt.Sprintf("From %d to %d (95%% interval), in %d games, crewed by %s.", q.Low, q.High, q.Games, crews)
}

// String gives the quote in a few lines.
func (q *Quote) String() string {
	hull := &q.models[0].Ship.Hull
	verdict := fmt.Sprintf("%s breaks even at %d. It now costs %d.", hull.Name, q.Cost, hull.Cost)
	return strings.Join(append([]string{verdict, q.Basis()}, q.Notes...), "\n") + "\n"
}
