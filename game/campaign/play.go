package campaign

import (
	"context"

	"voidwake/game/sim"
)

// play has computer players take a campaign to its end, or until it has had some number of missions.
// Every fleet's player must be one.
func play(ctx context.Context, c *Campaign, missions int) error {
	for c.Stage() != Over && (len(c.Record) < missions || c.Stage() != InPort) {
		if err := c.step(ctx); err != nil {
			return err
		}
	}
	return nil
}

// step plays one stage. Among the missions on offer it chooses at random.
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
		if err := sim.Play(ctx, c.battle); err != nil {
			return err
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
