package forecast

import (
	"voidwake/rules"
	"voidwake/rules/dice"
)

// A volley is one ship's fire at another.
type volley struct {
	shots []shot
	force Damage // against no shields
	worth Damage // past the target's shields, for an enemy's volley
}

type shot struct {
	lands int64
	hit   *gunHit
}

// gunHit remembers a hit's wear, by the shields that are left.
type gunHit struct {
	rules.GunHit
	wears map[int]odds
}

func (h *gunHit) wear(shields int) odds {
	if h.wears[shields] == nil {
		h.wears[shields] = oddsOf(h.Wear(shields))
	}
	return h.wears[shields]
}

func (f *Forecaster) volley(ship *rules.Ship, target rules.Unit, batteries rules.Batteries) *volley {
	v := new(volley)
	sighting, _ := f.world.Sight(ship, target)
	for battery := range batteries.All() {
		hit := sighting.Hit(battery)
		if f.hits[hit] == nil {
			f.hits[hit] = &gunHit{hit, map[int]odds{}}
		}
		s := shot{passes(sighting.Shot(battery)), f.hits[hit]}
		v.shots = append(v.shots, s)
		v.force += Damage(times(s.lands, int64(s.hit.wear(0).mean())))
	}
	return v
}

func passes(t dice.Test) int64 {
	ways, total := t.Dice.Ways()
	var passing int64
	for roll, most := t.Dice.Range(); roll <= most; roll++ {
		if t.Grade(roll).Passed {
			passing += ways[roll]
		}
	}
	return passing * whole / total
}

// gunfire returns the damage points that volleys cost a ship, once they are through its shields.
func gunfire(volleys []attack, target *rules.Ship) odds {
	shields, most := target.Shields, target.Shields+target.DamagePoints
	worn, next := append(make(odds, 0, most+1), whole), make(odds, 0, most+1)
	var piercing []shot
	for _, a := range volleys {
		for _, s := range a.volley.shots {
			if s.hit.Pierces() {
				piercing = append(piercing, s)
				continue
			}
			next = next[:0].add(worn, 0, whole-s.lands, most)
			var wear odds
			for n, chance := range worn {
				if n <= shields {
					wear = s.hit.wear(shields - n)
				}
				next = next.add(wear, n, times(chance, s.lands), most)
			}
			worn, next = next, worn
		}
	}
	absorbed := min(shields, len(worn)-1)
	for _, chance := range worn[:absorbed] {
		worn[absorbed] += chance
	}
	lost := worn[absorbed:]
	for _, s := range piercing {
		more := odds(nil).add(lost, 0, whole-s.lands, target.DamagePoints)
		for n, chance := range lost {
			more = more.add(s.hit.wear(0), n, times(chance, s.lands), target.DamagePoints)
		}
		lost = more
	}
	return lost
}
