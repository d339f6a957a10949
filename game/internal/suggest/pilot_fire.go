package suggest

import "voidwake/rules"

// fire picks the attack that takes the greatest toll: by each means the best mark, as deceptively as
// pays, or else an even split among the first few.
func (p *pilot) fire() rules.Command {
	var best rules.Command = rules.Done{}
	most := -1
	keep := func(fire rules.Fire, value int) {
		if value > most && legal(p.view, fire) {
			best, most = fire, value
		}
	}
	for means := range rules.ByForce + 1 {
		marks, rate := p.view.Marks(p.craft, means), p.craft.Rate(means)
		var singles []rules.Fire
		for i, mark := range marks {
			if i == 0 || !alike(mark, marks[i-1]) {
				singles = append(singles, rules.Fire{Means: means, Bursts: []rules.Burst{{Target: mark.ID, Shots: rate}}})
			}
		}
		if len(singles) == 0 {
			continue
		}
		fire, value := greatest(singles, p.weighFire)
		for keep(fire, value); means == rules.ByGuns; keep(fire, value) {
			fire.Deception++
			plainer := value
			if value = p.weighFire(fire); value <= plainer {
				break
			}
		}
		for n, fewer := 2, 0; n <= min(len(marks), rate); n++ {
			split := rules.Fire{Means: means, Bursts: rules.Spread(rate, marks[:n])}
			if value = p.weighFire(split); value <= fewer {
				break
			}
			keep(split, value)
			fewer = value
		}
	}
	return best
}

// alike reports whether two craft differ in nothing but which they are, so that their odds are the same.
func alike(a, b *rules.Flyer) bool {
	twin := b.Aviator
	twin.Number = a.Number
	return a.Airframe == b.Airframe && a.Moment == b.Moment && a.Aviator == twin
}

func (p *pilot) weighFire(fire rules.Fire) int {
	value := 0
	for _, burst := range fire.Bursts {
		value += share(p.worth(&p.view.Flyers[burst.Target]), p.view.ShotOdds(p.craft, fire.Means, burst, fire.Deception).Toll)
	}
	if fire.Means == rules.ByMissile && p.roundsLeft() >= p.craft.Missiles {
		value -= p.worth(&p.view.Flyers[fire.Bursts[0].Target]) / 20 // it may find a better moment
	}
	return value
}
