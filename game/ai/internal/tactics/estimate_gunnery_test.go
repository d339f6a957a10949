package tactics

import (
	"slices"
	"testing"

	"voidwake/rules"
	"voidwake/rules/dice"
	"voidwake/rules/hex"
)

// beset puts the ships in a random few of the circumstances that bear on gunnery.
func (m *meeting) beset() {
	ship := m.ship
	m.Phase, ship.Order = rules.PhaseGunnery, rules.Order(m.IntN(int(rules.LockOn)+1))
	ship.Moved, m.target.Moved = true, true
	for _, flag := range []*bool{
		&ship.Solution, &ship.Evading, &ship.Recovering, &ship.Faults[rules.FaultSensors], &ship.BatteryOut[0], &m.target.Evading,
		&ship.TightRun, &ship.Jammed, &m.target.Angled,
	} {
		*flag = m.oneIn(4)
	}
	m.target.Order, m.target.AngledTo = rules.Order(m.IntN(int(rules.LockOn)+1)), hex.Arc(m.IntN(4))
	ship.Hull.Ability, m.target.Hull.Ability = rules.Ability(m.IntN(int(rules.Spores)+1)), rules.Ability(m.IntN(int(rules.Spores)+1))
	if m.oneIn(4) {
		ship.Marked, ship.Solution = m.target.Unit(), false
	}
	if ship.Prize = m.oneIn(20); m.oneIn(20) {
		ship.Grappling = m.target.ID
	}
	if m.oneIn(4) {
		ship.Leads[rules.RoleNavigator], ship.Leads[rules.RoleGunner1] = rules.LeadCaptain, rules.LeadCaptain
	}
	if m.oneIn(4) {
		m.lay(rules.Nebula, m.target.At)
	}
}

// A captain does not work out which batteries fire when only some may, so the bounds are the worst and the best.
func TestAVolleyIsExpectedToDoWhatItsBatteriesDo(t *testing.T) {
	const slack = 10 // hundredths a battery, for a hit that angled shields can stop whole
	fired := 0
	inRandomMeetings(t, 600, func(m *meeting) {
		m.beset()
		var shots []damage
		sighting, blocked := m.Sight(m.ship, m.target.Unit())
		for battery := range m.ship.Hull.Batteries {
			if blocked == nil && sighting.Bears(battery) == nil {
				shots = append(shots, damage(hundredths(sighting.Volley(1<<battery).Mean())))
			}
		}
		slices.Sort(shots)
		allowed, _ := m.Allocate(m.ship, m.target.Unit())
		var worst, best damage
		for i := range allowed.Count() {
			worst, best = worst+shots[i]-slack, best+shots[len(shots)-1-i]+slack
		}
		c, ship, target := m.look()
		if estimate := c.expectedVolley(ship, target); estimate < worst || estimate > best {
			t.Errorf("the captain expects %d hundredths, and the rules give from %d to %d", estimate, worst, best)
		}
		if opening := c.opening(m.ship, m.target.Unit()); opening != nil && allowed.Count() == len(shots) {
			want(t, worst <= opening.volley.total() && opening.volley.total() <= best, true, "in Gunnery %d is from %d to %d", opening.volley.total(), worst, best)
			fired++
		}
	})
	want(t, fired > 100, true, "enough volleys were fired whole")
}

func TestHeavyArmourIsOverratedByLessThanAPoint(t *testing.T) {
	for _, weapon := range []rules.Weapon{{Dice: dice.D(2, 6)}, {Dice: dice.D(1, 6), Bonus: 1}} {
		for armour := range 15 {
			exact := dice.Total(dice.ForDamage, weapon.Dice, weapon.Bonus).Odds(func(o dice.Outcome) int { return max(o.Value-armour, 0) })
			wantNear(t, weapon.Dice.String(), 10*through(&weapon, hitTenths(&weapon), armour), exact.Mean(), 99)
		}
	}
}

func TestShieldsAreExpectedToStopWhatTheyDoToWithinAPointAndAnEighthOfTheFire(t *testing.T) {
	inRandomMeetings(t, 100, func(m *meeting) {
		m.Phase = rules.PhaseGunnery
		batteries, err := m.Allocate(m.ship, m.target.Unit())
		if err != nil {
			return
		}
		sighting, _ := m.Sight(m.ship, m.target.Unit())
		unshielded := damage(hundredths(sighting.Volley(batteries).Mean()))
		m.target.Shields = m.IntN(13)
		_, _, target := m.look()
		wantNear(t, "damage", target.suffers(fusillade{plain: unshielded}), sighting.Volley(batteries).Mean(), 100+int(unshielded)/8)
	})
}
