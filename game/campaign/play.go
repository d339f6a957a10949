package campaign

import (
	"context"
	"slices"

	"voidwake/game"
	"voidwake/game/ai"
	"voidwake/game/sim"
)

// play has computer players take a campaign to its end, or until it has had some number of missions.
// Every fleet's player must be one. Watchers are shown each battle once it is over.
func play(ctx context.Context, c *Campaign, missions int, watchers ...func()) error {
	for c.Stage() != Over && (len(c.Record) < missions || c.Stage() != InPort) {
		if err := c.step(ctx, watchers...); err != nil {
			return err
		}
	}
	return nil
}

// Delegate has the computer fight the rest of the battle for its people. If ctx ends first, it is theirs again.
func (c *Campaign) Delegate(ctx context.Context) error {
	if c.battle == nil {
		return errNotNow
	}
	players := slices.Clone(c.battle.Players)
	defer func() { c.battle.Players = players }()
	for side, player := range players {
		if player == game.Human {
			c.battle.Players[side] = ai.Default
		}
	}
	return sim.Play(ctx, c.battle)
}

// step plays one stage. Among the missions on offer it chooses at random.
func (c *Campaign) step(ctx context.Context, watchers ...func()) error {
	switch c.Stage() {
	case InPort:
		for _, f := range c.Fleets {
			if err := f.followAdvice(); err != nil {
				return err
			}
		}
		return c.Sail(c.roll(c.Offers(), "choice") - 1)
	case InBattle:
		if err := sim.Play(ctx, c.battle); err != nil {
			return err
		}
		for _, watch := range watchers {
			watch()
		}
		return c.Settle()
	default:
		c.Dismiss()
		return nil
	}
}

// followAdvice does all that a computer player would in port.
func (f *Fleet) followAdvice() error {
	for o := f.advice(); o != nil; o = f.advice() {
		if _, err := f.Do(o); err != nil {
			return err
		}
	}
	return nil
}
