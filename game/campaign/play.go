package campaign

import (
	"context"
	"slices"

	"voidwake/game"
	"voidwake/game/ai"
	"voidwake/game/sim"
)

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

// playedOut reports whether the campaign has ended, or has come to port after some number of missions.
func (c *Campaign) playedOut(missions int) bool {
	return c.Stage() == Over || c.Stage() == InPort && len(c.Record) >= missions
}

// step takes the campaign's next step for its fleets, whose players must be computers. It chooses missions by lot.
func (c *Campaign) step(ctx context.Context) error {
	switch c.Stage() {
	case InPort:
		for _, f := range c.Fleets {
			if err := f.followAdvice(); err != nil {
				return err
			}
		}
		return c.Sail(c.roll(c.Offers(), "choice") - 1)
	case InBattle:
		if c.battleOver() {
			return c.Settle()
		}
		return sim.Play(ctx, c.battle)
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
