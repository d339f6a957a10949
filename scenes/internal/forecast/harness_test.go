package forecast_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"voidwake/game"
	"voidwake/game/ai"
	"voidwake/maps"
	"voidwake/rules"
	"voidwake/scenes/internal/forecast"
)

// In these tests the first side is ours, and the first ship the one that moves.
const (
	us   rules.SideID = 0
	hero rules.ShipID = 0
)

// ship returns a scenario's entry for a ship, with any further keys.
func ship(name, hull string, column, row int, facing string, keys ...string) string {
	return fmt.Sprintf("[[side.ship]]\nname = %q\nhull = %q\nat = [%d, %d]\nfacing = %q\n%s\n", name, hull, column, row, facing, strings.Join(keys, "\n"))
}

// A chart is a scenario on a board of 40 by 21 hexes.
type chart struct {
	ours, theirs, rest string
	terrain            map[[2]int]rune
}

func (c chart) scenario(t testing.TB) *maps.Scenario {
	t.Helper()
	var board strings.Builder
	for row := range 21 {
		for column := range 40 {
			letter, marked := c.terrain[[2]int{column, row}]
			if !marked {
				letter = '.'
			}
			board.WriteRune(letter)
		}
		board.WriteByte('\n')
	}
	s, err := maps.Read("chart", strings.NewReader(fmt.Sprintf("format = 1\nname = \"Chart\"\nrounds = 20\n[board]\nmap = '''\n%s'''\n"+
		"[[side]]\nid = \"us\"\n%s[[side]]\nid = \"them\"\nfaction = \"reaver\"\n%s%s", &board, c.ours, c.theirs, c.rest)))
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func builtIn(t testing.TB, id string) *maps.Scenario {
	t.Helper()
	s, err := maps.Load(id)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// A trial is a battle and its dice.
type trial struct {
	rules.Battle
	t    testing.TB
	dice game.Dice
	log  rules.Log
}

func begin(t testing.TB, s *maps.Scenario, seed uint64) *trial {
	return &trial{Battle: *rules.NewBattle(&s.Setup, nil), t: t, dice: game.NewDice(seed)}
}

// fork returns a copy with other dice and an empty log.
func (b *trial) fork(seed uint64) *trial {
	other := &trial{t: b.t, dice: game.NewDice(seed)}
	other.CopyFrom(&b.Battle)
	return other
}

func (b *trial) do(c rules.Command) {
	b.t.Helper()
	if err := b.Do(c, &b.log); err != nil {
		b.t.Fatalf("%T%+v: %v", c, c, err)
	}
}

// play rolls, and takes decisions from choose, until that returns nil or the battle is over.
func (b *trial) play(choose func(v *rules.View) rules.Command) {
	b.t.Helper()
	for view := new(rules.View); b.Next().Kind != rules.Over; {
		if p := b.Next(); p.Kind == rules.Roll {
			if err := b.Supply(b.dice.Throw(p.Test.Dice), &b.log); err != nil {
				b.t.Fatal(err)
			}
			continue
		}
		view.Update(&b.Battle, b.Next().Side)
		c := choose(view)
		if c == nil {
			return
		}
		b.do(c)
	}
}

// player returns a computer player as a way to choose.
func (b *trial) player(name string) func(*rules.View) rules.Command {
	p, err := ai.New(name)
	if err != nil {
		b.t.Fatal(err)
	}
	var whim uint64
	return func(v *rules.View) rules.Command {
		whim++
		return p.Choose(b.t.Context(), v, whim)
	}
}

// atOurMove starts a battle, and stops when we are first asked to move. Nothing has moved yet.
func atOurMove(t testing.TB, s *maps.Scenario) *trial {
	t.Helper()
	for seed := uint64(0); ; seed++ {
		b := begin(t, s, seed)
		b.play(func(v *rules.View) rules.Command {
			if v.Next().Question == rules.AskMove {
				return nil
			}
			return rules.Done{}
		})
		if b.Next().Side == us {
			return b
		}
	}
}

// anchor has every other ship count as having moved.
func (b *trial) anchor() *trial {
	for other := range b.Fleet() {
		other.Moved = other.ID != hero
	}
	return b
}

func (b *trial) forecaster(id rules.ShipID) *forecast.Forecaster {
	return forecast.New(b.ViewFor(b.Ships[id].Side), id)
}

// straight is the hero's route of some hexes with no turn.
func (b *trial) straight(hexes int) rules.Route {
	from, routes := b.Ships[hero].Piece, b.Routes(nil, hero.Unit())
	return routes[slices.IndexFunc(routes, func(r rules.Route) bool {
		return r.To == from.At.Ahead(from.Facing, hexes) && r.Facing == from.Facing
	})]
}

func move(u rules.Unit, r rules.Route) rules.Move {
	return rules.Move{Unit: u, To: r.To, Facing: r.Facing}
}

// melee returns a battle between captains, at the first ship's move in a round.
func melee(t testing.TB, s *maps.Scenario, round int) (*trial, rules.ShipID) {
	b := begin(t, s, 1)
	captain := b.player("captain")
	b.play(func(v *rules.View) rules.Command {
		if v.Round >= round && v.Next().Question == rules.AskMove {
			return nil
		}
		return captain(v)
	})
	return b, b.ShipOf(ai.Unmoved(b.ViewFor(b.Next().Side))[0]).ID
}

// wall adds a whole column of a terrain.
func wall(column int, letter rune, terrain map[[2]int]rune) map[[2]int]rune {
	if terrain == nil {
		terrain = map[[2]int]rune{}
	}
	for row := range 21 {
		terrain[[2]int{column, row}] = letter
	}
	return terrain
}
