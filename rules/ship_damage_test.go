package rules_test

import (
	"testing"

	"voidwake/rules"
	"voidwake/rules/dice"
	"voidwake/rules/hex"
)

// critical has the hero hit the foe for 2 with a natural 20, and rolls on the table.
func (b *fight) critical(roll int) {
	b.t.Helper()
	b.play(blue, aim(hero, foe.Unit(), 1))
	b.roll(dice.ForShot, 20)
	b.roll(dice.ForDamage, 2)
	b.roll(dice.ForCritical, roll)
}

func TestDamage(t *testing.T) {
	target := frigate(red).at(east(5))
	t.Run("HULL-1 shields stop gunfire, but not torpedoes or bombs", func(t *testing.T) {
		b := battle(t, carrier(blue, bomber).tubes(1, rules.WarheadPlasma), target.shields(20))
		b.play(blue, aim(hero, foe.Unit(), 1))
		b.torpedoes(hero)
		b.hit(9, 12)
		b.wantDamage(foe, 0)
		b.strike()
		b.pass(dice.ForBombing, 50)
		b.roll(dice.ForDamage, 2)
		b.pass(dice.ForTorpedoes, 70)
		want(t, "shields", b.Ships[foe].Shields, 8)
		b.roll(dice.ForDamage, 2)
		b.wantDamage(foe, 8+8)
	})
	t.Run("HULL-2 shields absorb and refill, and then the facing armour comes off each hit", func(t *testing.T) {
		for facing, armour := range map[hex.Facing]int{hex.West: 3, hex.NorthWest: 2, hex.East: 1 - 2} { // a raking hit does 2 more
			b := battle(t, frigate(blue), target.facing(facing).shields(4).armour(3, 2, 1))
			b.play(blue, aim(hero, foe.Unit(), 2))
			b.hit(11, 9)
			b.hit(11, 6)
			b.wantDamage(foe, 9-4-armour+6-armour)
			want(t, "shields next round", b.Ships[foe].Shields, 4)
		}
	})
	t.Run("HULL-3 at half its damage points a ship is crippled, and takes one critical for it", func(t *testing.T) {
		b := battle(t, frigate(blue), target.damaged(47).shields(3).turrets(4))
		b.play(blue, aim(hero, foe.Unit(), 3))
		b.hit(11, 4)
		b.hit(11, 2)
		b.roll(dice.ForCritical, harmlessCritical)
		b.hit(11, 2)
		s := &b.Ships[foe]
		want(t, "speed, shields and turrets", [3]int{s.Speed(), s.Shields, s.Turrets()}, [3]int{5, 2, 2})
	})
	t.Run("HULL-3 on a 6 a wreck explodes on adjacent ships", func(t *testing.T) {
		b := battle(t, frigate(blue), target.damaged(98), frigate(blue).at(east(4)), frigate(red).at(east(7)))
		b.play(blue, aim(hero, foe.Unit(), 1))
		b.hit(11, 2)
		b.roll(dice.ForExplosion, 6)
		b.roll(dice.ForDamage, 9)
		b.wantDamage(third, 9)
		want(t, "the round", b.Round, 2)
	})
	t.Run("HULL-4 a natural 20 that costs no damage points is no critical", func(t *testing.T) {
		b := battle(t, frigate(blue), target.armour(2, 2, 2))
		b.play(blue, aim(hero, foe.Unit(), 1))
		b.roll(dice.ForShot, 20)
		b.roll(dice.ForDamage, 2)
		want(t, "the round", b.Round, 2)
	})
	for _, c := range []struct {
		name   string
		roll   int
		victim ship
		holds  func(*rules.Ship) bool
	}{
		{"a battery", 1, target, func(s *rules.Ship) bool { return s.BatteryReady(2) == rules.ErrBatteryOut }},
		{"another battery", 2, target, func(s *rules.Ship) bool { return s.Guns() == 3 }},
		{"engines", 3, target, func(s *rules.Ship) bool { return s.Speed() == 3 }},
		{"thrusters", 4, target, func(s *rules.Ship) bool { return s.Helm().Turns == 0 }},
		{"shields", 5, target.shields(1), func(s *rules.Ship) bool { return s.Shields == 0 }},
		{"fire", 6, target, func(s *rules.Ship) bool { return s.DamagePoints == 97 }},
		{"sensors", 7, target, func(s *rules.Ship) bool { return s.Suffers(rules.FaultSensors) }},
		{"a bay", 8, target.bays(1), func(s *rules.Ship) bool { return s.BayOut[0] }},
		{"the tubes", 8, target.tubes(1, rules.WarheadPlasma), func(s *rules.Ship) bool { return s.CanLaunch() == rules.ErrTubesOut }},
		{"the hold", 10, target.withHold(), func(s *rules.Ship) bool { return s.Suffers(rules.FaultHold) }},
	} {
		t.Run("HULL-4 a critical strikes "+c.name+" until it is repaired", func(t *testing.T) {
			b := battle(t, frigate(blue), c.victim)
			b.critical(c.roll)
			if c.roll <= 2 {
				b.roll(dice.ForLot, 3)
			}
			want(t, "struck", c.holds(&b.Ships[foe]), true)
			b.pass(dice.ForRepair, 9)
			want(t, "left to mend", b.Ships[foe].WillMend(), rules.FaultNone)
		})
	}
	t.Run("HULL-4 damaged sensors are -4 to gunnery", func(t *testing.T) {
		b := battle(t, frigate(blue), target)
		b.critical(7)
		b.play(red, aim(foe, hero.Unit(), 1))
		b.fail(dice.ForShot, 15)
	})
	t.Run("HULL-4 a result that cannot apply costs 2 damage points", func(t *testing.T) {
		for _, roll := range []int{3, 4, 5, 8, 10} {
			b := battle(t, frigate(blue), target.speed(0))
			b.critical(roll)
			b.wantDamage(foe, 2+2)
		}
	})
	t.Run("a hull that heals regrows in the End phase", func(t *testing.T) {
		b := battle(t, frigate(blue).damaged(3).with(func(s *rules.ShipSpec) { s.Hull.Regrowth = 2 }), frigate(red))
		b.endRounds(2)
		want(t, "damage points", b.Ships[hero].DamagePoints, 100)
	})
	t.Run("HULL-3 an explosion takes a 6, and meets the facing armour but no shields", func(t *testing.T) {
		for roll, damage := range map[int]int{5: 0, 6: 9 - 3} {
			b := battle(t, frigate(blue), target.damaged(98), frigate(blue).at(east(6)).shields(9).armour(1, 2, 3), frigate(red))
			b.play(blue, aim(hero, foe.Unit(), 1))
			b.hit(11, 2)
			if b.roll(dice.ForExplosion, roll); damage > 0 {
				b.roll(dice.ForDamage, 9)
			}
			want(t, "the round", b.Round, 2)
			b.wantDamage(third, damage)
		}
	})
	t.Run("HULL-4 fires add up, and a repair puts out one", func(t *testing.T) {
		b := battle(t, frigate(blue).tubes(3, rules.WarheadMelta), target)
		b.torpedoes(hero)
		b.passBy(2, dice.ForTorpedoes, 60)
		b.roll(dice.ForDamage, 2, 2, 2)
		b.wantDamage(foe, 3*6+3)
		b.pass(dice.ForRepair, 9)
		b.endRound()
		b.wantDamage(foe, 3*6+3+2)
	})
}
