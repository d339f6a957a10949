package chase

import (
	"fmt"

	"voidwake/game/words"
	"voidwake/rules"
	"voidwake/scenes/internal/table"
	"voidwake/scenes/internal/ui"
)

// A shot is an attack that a craft could make, with its odds.
type shot struct {
	rules.ShotOdds
	means rules.Means
	burst rules.Burst
	harms rules.Chance
}

func aim(s *rules.State, f *rules.Flyer, m rules.Means, burst rules.Burst, deception int) shot {
	return shot{s.ShotOdds(f, m, burst, deception), m, burst, s.Harms(f, m, burst, deception)}
}

// likeliestShot returns, of the best attacks of a group's craft, the one most likely to do harm.
func likeliestShot(s *rules.State, g rules.GroupID) (best shot, ok bool) {
	for f := range s.Members(g) {
		if means, mark, _ := s.BestShot(f); mark != nil {
			if next := aim(s, f, means, rules.Burst{Target: mark.ID, Shots: f.Rate(means)}, 0); next.harms > best.harms {
				best, ok = next, true
			}
		}
	}
	return best, ok
}

func (a asked) shotTitle(s shot) string {
	return [...]string{words.Count(s.burst.Shots, "shot") + " at ", "Missile at ", "Force "}[s.means] + a.name(&a.View.Flyers[s.burst.Target])
}

// shotCard itemises one burst. Its figure is the chance to do harm, and its last rows say what is left
// of the chance after each thing that may stop it.
func (a asked) shotCard(s shot) ui.Card {
	c := table.TestCard(a.shotTitle(s), s.Attack)
	c.Figure = words.Chance(s.harms)
	c.Rows[len(c.Rows)-1] = ui.Row{Label: fmt.Sprintf("Hits on %d or less", s.Attack.Target()), Value: words.Chance(s.Hits), Heading: true}
	past := fmt.Sprint("Past its dodge of ", s.Dodge.Target())
	if s.Jammable {
		past = fmt.Sprintf("Past its jam of %d, dodge of %d", s.Jam.Target(), s.Dodge.Target())
	}
	c.Rows = append(c.Rows, ui.Row{Label: past, Value: words.Chance(s.Lands)})
	last := ui.Row{Label: fmt.Sprintf("Does harm, %d HP on average", s.Injury), Value: c.Figure, Colour: ui.Gold}
	if s.means == rules.ByForce {
		last.Label = "It wipes out"
	}
	c.Rows = append(c.Rows, last)
	return c
}
