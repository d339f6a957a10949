package tactics

import (
	"cmp"
	"iter"
	"slices"

	"voidwake/game/internal/breath"
	"voidwake/rules"
)

// gunnery is scratch space for sharing out a side's fire.
type gunnery struct {
	openings []opening
	expected []fusillade // by ship: the fire that is on it, or might yet be
	wrecked  []wreckage  // by ship
	enemies  []*profile
}

// An opening is one ship's chance to fire at one target.
type opening struct {
	ship   *rules.Ship
	target rules.Unit
	most   int                        // batteries
	yield  [rules.MaxBatteries]damage // against a wing or salvo, hundredths of a hit
	lands  [rules.MaxBatteries]int    // the chance of a hit
	volley fusillade                  // if it takes all that it can
	price  Worth                      // of what it yields
	pierce Worth                      // and of what ignores shields
	aimed  rules.Batteries
}

func (c *Captain) fire() rules.Command {
	for _, command := range c.planned(c.planFire) {
		if c.due(command) && c.legal(command) {
			return command
		}
	}
	for ship := range c.s.ShipsOf(c.side) {
		if launch := c.torpedoes(ship); launch != nil && c.Remit.covers(ship.Unit()) {
			return launch
		}
	}
	for ship := range c.s.ShipsOf(c.side) {
		if raid := c.raid(ship); raid != nil && c.Remit.covers(ship.Unit()) {
			return raid
		}
	}
	return rules.Done{}
}

// planFire concentrates fire. Each ship in turn counts on those before it firing as they chose, and
// on those after it joining in wherever they can.
func (c *Captain) planFire(dst []rules.Command) []rules.Command {
	if c.Habit.Target != nil {
		for ship := range c.s.ShipsOf(c.side) {
			dst = append(dst, rules.AimAt{Ship: ship.ID, System: c.Habit.System})
		}
		return dst
	}
	g := &c.gunnery
	g.openings, g.expected = g.openings[:0], append(g.expected[:0], make([]fusillade, len(c.s.Ships))...)
	for ship := range c.s.ShipsOf(c.side) {
		breath.Take()
		c.findOpenings(ship)
	}
	for openings := range g.byShip() {
		c.shareOut(openings)
		c.saveCharge(openings)
	}
	g.wrecked = append(g.wrecked[:0], make([]wreckage, len(c.s.Ships))...)
	for _, openings := range slices.Backward(slices.Collect(g.byShip())) { // the last to fire meet the least of the shields
		if system := c.pickSystem(openings); system != rules.FaultNone {
			dst = append(dst, rules.AimAt{Ship: openings[0].ship.ID, System: system})
		}
	}
	for i := range g.openings {
		if o := &g.openings[i]; o.aimed != 0 {
			dst = append(dst, rules.Aim{Ship: o.ship.ID, Target: o.target, Batteries: o.aimed})
		}
	}
	return dst
}

// byShip yields the openings of each ship in turn.
func (g *gunnery) byShip() iter.Seq[[]opening] {
	return func(yield func([]opening) bool) {
		for rest := g.openings; len(rest) > 0; {
			n := 1
			for n < len(rest) && rest[n].ship == rest[0].ship {
				n++
			}
			if !yield(rest[:n]) {
				return
			}
			rest = rest[n:]
		}
	}
}

// planned is what the batteries that are aimed yield.
func (o *opening) planned() (sum fusillade) {
	for battery := range o.aimed.All() {
		sum = sum.plus(2, o.fire(battery))
	}
	return sum
}

func (o *opening) fire(battery int) fusillade {
	return fusilladeOf(o.ship.Hull.Batteries[battery].Weapon, o.yield[battery])
}

// worth is what a battery's fire is worth.
func (o *opening) worth(battery int) Worth {
	if o.target.Kind == rules.KindShip && o.ship.Hull.Batteries[battery].Weapon.IgnoresShields {
		return Worth(o.yield[battery]) * o.pierce
	}
	return Worth(o.yield[battery]) * o.price
}

// due reports whether a command of the plan is for the captain to give, and has yet to be given.
func (c *Captain) due(command rules.Command) bool {
	if at, ok := command.(rules.AimAt); ok {
		return c.s.Ships[at.Ship].AimingAt != at.System && c.Remit.covers(at.Ship.Unit())
	}
	aim := command.(rules.Aim)
	return c.s.Ships[aim.Ship].AimedAt(aim.Target) != aim.Batteries && c.Remit.covers(aim.Ship.Unit())
}

func (c *Captain) findOpenings(ship *rules.Ship) {
	g, reach := &c.gunnery, ship.Hull.Reach()
	if ship.Guns() == 0 {
		return
	}
	g.enemies = c.nearest(g.enemies[:0], ship, true)
	for _, enemy := range c.withHunted(g.enemies, ship) {
		if o := c.opening(ship, enemy.Unit()); o != nil {
			g.expected[enemy.ID] = g.expected[enemy.ID].plus(1, o.volley)
		}
	}
	craft := 0
	for wing := range c.s.Flying() {
		if craft < nearby && c.s.Hostile(wing.Side, c.side) && wing.At.Distance(ship.At) <= reach {
			if o := c.opening(ship, wing.Unit()); o != nil {
				o.price = c.squadronWorth(wing)
				craft++
			}
		}
	}
	for salvo := range c.s.Running() {
		if craft < nearby && c.s.Hostile(salvo.Side, c.side) && salvo.At.Distance(ship.At) <= reach {
			if menace := c.menace(salvo); menace > 0 {
				if o := c.opening(ship, salvo.Unit()); o != nil {
					o.price = menace.percent(c.Weights.FireAtSalvos) / Worth(salvo.Torpedoes+1)
					craft++
				}
			}
		}
	}
}

// opening records and returns a ship's opening on a target, or nil if no battery bears.
func (c *Captain) opening(ship *rules.Ship, target rules.Unit) *opening {
	sighting, err := c.s.Sight(ship, target)
	if err != nil {
		return nil
	}
	o := opening{ship: ship, target: target, most: sighting.Most}
	enemy, bearing, allowed := c.s.ShipOf(target), 0, c.mayAim(ship, target)
	edge, useful := sighting.Damage(0).Mods.Sum(), false
	for i, battery := range ship.Hull.Batteries {
		if !allowed.Has(i) || sighting.Bears(i) != nil {
			continue
		}
		o.lands[i] = chance(sighting.Shot(i))
		o.yield[i] = damage(o.lands[i])
		if weapon := battery.Weapon; enemy != nil {
			o.yield[i] = o.yield[i] * damage(through(weapon, hitTenths(weapon)+10*edge, enemy.ArmourAgainst(ship.At))) / 10
		}
		if useful = useful || o.yield[i] > 0; bearing < o.most {
			o.volley = o.volley.plus(2, o.fire(i))
			bearing++
		}
	}
	if !useful {
		return nil
	}
	c.gunnery.openings = append(c.gunnery.openings, o)
	return &c.gunnery.openings[len(c.gunnery.openings)-1]
}

// shareOut aims one ship's batteries, the best shot first. Fixed mounts get the first claim on a
// target, since turrets can go elsewhere.
func (c *Captain) shareOut(openings []opening) {
	const fixedMountFirst = 130
	ship, expected := openings[0].ship, c.gunnery.expected
	for i := range openings {
		if o := &openings[i]; o.target.Kind == rules.KindShip {
			enemy := c.profile(c.s.ShipOf(o.target))
			before := expected[enemy.ID].plus(-1, o.volley)
			price := func(more fusillade) Worth {
				gain := enemy.suffers(before.plus(2, more)) - enemy.suffers(before)
				price := 1 + enemy.price*Worth(gain)/Worth(more.total())
				return price.percent(100 + c.Weights.FireAtDecks*enemy.Hull.Strength() + c.Weights.FireAtClass*(enemy.Hull.Class-4))
			}
			expected[enemy.ID] = before
			o.price, o.pierce = price(fusillade{plain: cmp.Or(o.volley.plain, 100)}), price(fusillade{piercing: cmp.Or(o.volley.piercing, 100)})
		}
	}
	var busy rules.Batteries
	for range ship.Guns() {
		var best *opening
		battery, most := 0, Worth(0)
		for i := range openings {
			o := &openings[i]
			if o.aimed.Count() == o.most {
				continue
			}
			for b := range ship.Hull.Batteries {
				worth := o.worth(b)
				if ship.Hull.Batteries[b].Mount < rules.MountDorsal {
					worth = worth.percent(fixedMountFirst)
				}
				if worth > most && !busy.Has(b) {
					best, battery, most = o, b, worth
				}
			}
		}
		if best == nil {
			return
		}
		best.aimed, busy = best.aimed|1<<battery, busy|1<<battery
		if best.target.Kind == rules.KindShip {
			expected[best.target.Index] = expected[best.target.Index].plus(2, best.fire(battery))
		}
	}
}
