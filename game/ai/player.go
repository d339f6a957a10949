// Package ai holds the computer players, and the suggestions that the window offers as defaults.
package ai

import (
	"context"
	"fmt"
	"strings"

	"voidwake/rules"
)

// Player chooses for one side. It sees only that side's view, and is used by one goroutine at a time.
type Player interface {
	// Choose returns a legal answer to the view's prompt, or nil for [SuggestAnswer]'s. The same view and
	// seed give the same answer, unless ctx ends first, when it is the best found so far.
	Choose(ctx context.Context, v *rules.View, seed uint64) rules.Command
}

// Default is the player that takes a seat unless another is named.
const Default = "captain"

var players = []struct {
	name string
	make func() Player
}{
	{"random", func() Player { return new(random) }},
	{"cadet", func() Player { return new(cadet) }},
	{"captain", func() Player { return new(captain) }},
	{"admiral", newAdmiral},
}

// Names lists the computer players, the weakest first.
func Names() []string {
	names := make([]string, len(players))
	for i, p := range players {
		names[i] = p.name
	}
	return names
}

// New returns the player with a name.
func New(name string) (Player, error) {
	for _, p := range players {
		if strings.EqualFold(p.name, strings.TrimSpace(name)) {
			return p.make(), nil
		}
	}
	return nil, fmt.Errorf("there is no player %q; choose from %s", name, strings.Join(Names(), ", "))
}

// Seats gives each of a number of sides a player's name: one name serves them all, and with none it
// is fallback. Each must be a computer player or fallback.
func Seats(names []string, sides int, fallback string) ([]string, error) {
	if len(names) == 0 {
		names = []string{fallback}
	}
	if len(names) != 1 && len(names) != sides {
		return nil, fmt.Errorf("the scenario has %d sides, but %d players are named", sides, len(names))
	}
	seats := make([]string, sides)
	for i := range seats {
		seats[i] = strings.ToLower(strings.TrimSpace(names[i%len(names)]))
		if _, err := New(seats[i]); err != nil && seats[i] != fallback {
			return nil, err
		}
	}
	return seats, nil
}
