package story_test

import (
	"context"
	"fmt"
	"slices"
	"sync"
	"testing"

	"voidwake/game"
	"voidwake/game/ai"
	"voidwake/maps"
	"voidwake/rules"
	"voidwake/scenes/internal/story"
)

// A played is a whole game, with what the first side was told as it went.
type played struct {
	*game.Match
	live   *story.Story
	ends   map[*story.Episode]int // how often each was reported to have ended
	points []story.Points         // by the rules, at the start and after each round
}

// games has every built-in battle, and in every mode those that have craft.
var games = sync.OnceValue(func() (all []played) {
	for seed, s := range maps.BuiltIn() {
		modes := []rules.Mode{s.Setup.Mode}
		if slices.ContainsFunc(s.Setup.Ships, func(ship rules.ShipSpec) bool { return len(ship.Squadrons) > 0 }) {
			modes = maps.Modes()
		}
		for _, mode := range modes {
			all = append(all, play(s.InMode(mode), uint64(seed)))
		}
	}
	return all
})

func eachGame(t *testing.T, test func(t *testing.T, g played)) {
	for _, g := range games() {
		t.Run(fmt.Sprint(g.Scenario.ID, " ", g.Scenario.Setup.Mode), func(t *testing.T) { test(t, g) })
	}
}

func play(s *maps.Scenario, seed uint64) played {
	g := played{Match: game.New(s, slices.Repeat([]string{"captain"}, len(s.Setup.Sides)), seed), ends: map[*story.Episode]int{}}
	g.live = story.New(g.View(0))
	captain, _ := ai.New("captain")
	for {
		view, history := g.View(0), g.History()
		for i := g.live.Told(); i < len(history); i++ {
			if g.live.Ends(&history[i]) {
				g.ends[g.live.Outcome()]++
			}
			g.live.Tell(s, &view.State, history[:i+1])
		}
		if over := g.Next().Kind == rules.Over; len(g.points) < view.Round || over {
			if g.points = append(g.points, pointsOf(view)); over {
				return g
			}
		}
		if !g.Roll() {
			if err := g.Do(captain.Choose(context.Background(), g.View(g.Next().Side), g.Whim())); err != nil {
				panic(err)
			}
		}
	}
}

func pointsOf(v *rules.View) (p story.Points) {
	for side := range v.Sides {
		p[side] = v.Points(rules.SideID(side))
	}
	return p
}

// retold tells a history at once, to one side of a match.
func retold(m *game.Match, side rules.SideID, history rules.Log) *story.Story {
	s := story.New(rules.NewBattle(&m.Scenario.Setup, nil).ViewFor(side))
	s.Tell(m.Scenario, &m.View(side).State, history)
	return s
}
