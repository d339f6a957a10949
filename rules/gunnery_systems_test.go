package rules_test

import (
	"testing"

	"voidwake/rules"
	"voidwake/rules/dice"
	"voidwake/rules/hex"
)

func TestAimedFire(t *testing.T) {
	aimAt := func(system rules.Fault) rules.AimAt { return rules.AimAt{Ship: hero, System: system} }
	t.Run("GUN-7 an aimed hit does half damage, and wrecks a battery if it costs any", func(t *testing.T) {
		b := battle(t, frigate(blue), frigate(red).at(east(5)).shields(4))
		b.play(blue, aim(hero, foe.Unit(), 3), aimAt(rules.FaultBattery))
		b.hit(11, 4)
		want(t, "guns behind shields", b.Ships[foe].Guns(), 4)
		b.hit(11, 7)
		b.hit(11, 2)
		b.wantDamage(foe, 4+1)
		want(t, "guns", b.Ships[foe].Guns(), 2)
		want(t, "what the log says that aiming gave up", b.events(rules.EventDamaged)[1].Aimed, 3)
		b.endRound()
		want(t, "next round's aim", b.Ships[hero].AimingAt, rules.FaultNone)
	})
	t.Run("GUN-7 only a battery that covers the firer is wrecked", func(t *testing.T) {
		b := battle(t, frigate(blue), frigate(red).at(east(5)).with(func(s *rules.ShipSpec) {
			for i := range s.Hull.Batteries {
				s.Hull.Batteries[i].Mount = rules.MountPort
			}
			s.Hull.Batteries[1].Mount = rules.MountFore
		}))
		b.play(blue, aim(hero, foe.Unit(), 2), aimAt(rules.FaultBattery))
		b.hit(11, 6)
		b.hit(11, 6)
		b.wantDamage(foe, 3+3)
		want(t, "batteries out", b.Ships[foe].BatteryOut, [rules.MaxBatteries]bool{1: true})
	})
	t.Run("GUN-7 engines are hidden from ahead and bays from astern, and the fire then falls on the hull", func(t *testing.T) {
		for _, c := range []struct {
			system  rules.Fault
			facing  hex.Facing
			damage  int
			wrecked bool
		}{
			{rules.FaultEngines, hex.West, 8, false},
			{rules.FaultEngines, hex.NorthEast, 4, true},
			{rules.FaultEngines, hex.East, 5, true},
			{rules.FaultBay, hex.West, 4, true},
			{rules.FaultBay, hex.NorthEast, 4, true},
			{rules.FaultBay, hex.East, 10, false},
		} {
			b := battle(t, frigate(blue), carrier(red, fighter).at(east(5)).facing(c.facing))
			b.play(blue, aim(hero, foe.Unit(), 1), aimAt(c.system))
			b.hit(11, 8)
			b.wantDamage(foe, c.damage)
			want(t, "wrecked", b.Ships[foe].Suffers(c.system), c.wrecked)
		}
	})
	t.Run("GUN-7 the odds are of the halved damage", func(t *testing.T) {
		b := battle(t, frigate(blue), frigate(red).at(east(5)))
		b.play(blue, aimAt(rules.FaultBattery))
		sighting := must(b.Sight(&b.Ships[hero], foe.Unit()))
		want(t, "the most by the odds", len(sighting.Volley(1))-1, 6)
	})
	t.Run("GUN-7 nothing else can be aimed at", func(t *testing.T) {
		battle(t, frigate(blue), frigate(red).at(east(5))).refuses(blue, aimAt(rules.FaultShields), rules.ErrNoSuchChoice)
	})
	t.Run("ROUND-4 a battery that is wrecked has still fired", func(t *testing.T) {
		b := battle(t, frigate(blue), frigate(red).at(east(5)))
		b.play(blue, aim(hero, foe.Unit(), 1), aimAt(rules.FaultBattery))
		b.play(red, aim(foe, hero.Unit(), 4))
		b.hit(11, 7)
		for range 4 {
			b.fail(dice.ForShot, 11)
		}
	})
}
