package rules_test

import (
	"testing"

	"voidwake/rules"
	"voidwake/rules/dice"
	"voidwake/rules/hex"
)

func (b *fight) wantLeadership(id rules.ShipID, target int) {
	b.t.Helper()
	want(b.t, "Leadership", b.Leadership(&b.Ships[id], dice.ForBrace).Target(), target)
}

func TestLeadership(t *testing.T) {
	lockOn := rules.Orders{Special: rules.LockOn}
	flagship := func(s *rules.ShipSpec) { s.Flagship = true }
	leader := func(s *rules.ShipSpec) { s.Leader = true }
	t.Run("DICE-3 LEAD-1 every ship checks 2d6 against its faction's Leadership", func(t *testing.T) {
		b := battle(t, frigate(blue), frigate(red), warship(red, 8).at(east(20)))
		b.play(blue, plan(hero, lockOn))
		b.fail(dice.ForLockOn, 8)
		b.play(red, plan(foe, lockOn), plan(third, lockOn))
		b.pass(dice.ForLockOn, 7)
		b.pass(dice.ForLockOn, 7)
		want(t, "after a failure", b.Ships[hero].Order, rules.NoOrder)
		want(t, "after a pass", b.Ships[foe].Order, rules.LockOn)
	})
	t.Run("LEAD-2 Wardens give 9 to their own ship alone", func(t *testing.T) {
		b := battle(t, frigate(blue), frigate(red).with(func(s *rules.ShipSpec) { s.Wardens = true }), frigate(red).at(east(20)))
		b.wantLeadership(foe, 9)
		b.wantLeadership(third, 7)
	})
	t.Run("LEAD-3 flagship +2, group leader +1, crippled -1, an enemy on special orders +1", func(t *testing.T) {
		b := battle(t, frigate(blue), frigate(red).with(flagship), frigate(red).at(east(20)).with(leader), frigate(blue).at(east(1)).damaged(50))
		b.wantLeadership(foe, 9)
		b.wantLeadership(third, 8)
		b.order(hero, rules.LockOn)
		b.wantLeadership(third, 9)
		b.wantLeadership(fourth, 7)
	})
	t.Run("LEAD-3 a ship is under fire in the round of a hit and the next", func(t *testing.T) {
		b := battle(t, frigate(blue), frigate(red).at(east(5)).shields(5))
		b.play(blue, aim(hero, foe.Unit(), 1))
		b.hit(11, 2)
		b.wantLeadership(foe, 6)
		b.endRound()
		b.wantLeadership(foe, 7)
		want(t, "the round", b.Round, 3)
	})
	t.Run("LEAD-4 Leadership stays between 2 and 10", func(t *testing.T) {
		b := battle(t, frigate(blue).with(flagship).with(leader), frigate(red).damaged(50),
			setting(func(s *rules.Setup) { s.Sides[red].Leadership = 2 }))
		b.play(blue, plan(hero, lockOn))
		b.fail(dice.ForLockOn, 10)
		b.play(red, plan(foe, lockOn))
		b.pass(dice.ForLockOn, 2)
	})
	t.Run("LEAD-5 orders are tried as planned, whether or not another has failed", func(t *testing.T) {
		b := battle(t, frigate(blue), frigate(red), frigate(blue).at(east(1)))
		b.play(blue, plan(third, lockOn), plan(hero, lockOn))
		want(t, "the first to try", b.rolling(dice.ForLockOn).Actor, third.Unit())
		b.fail(dice.ForLockOn, 8)
		b.pass(dice.ForLockOn, 8)
		want(t, "orders", [2]rules.Order{b.Ships[third].Order, b.Ships[hero].Order}, [2]rules.Order{rules.NoOrder, rules.LockOn})
	})
	t.Run("LEAD-5 each order has its helm and its guns", func(t *testing.T) {
		for order, effect := range map[rules.Order][4]int{
			rules.FullAhead: {9, 9, 0, 3}, rules.HardTurn: {3, 6, 3, 5}, rules.Retros: {0, 3, 2, 5}, rules.LockOn: {3, 6, 0, 5},
		} {
			b := battle(t, warship(blue, 5).underWay(), frigate(red))
			b.order(hero, order)
			helm := b.Ships[hero].Helm()
			want(t, order.String()+": least, most, turns and guns", [4]int{helm.Least, helm.Most, helm.Turns, b.Ships[hero].Guns()}, effect)
		}
	})
	t.Run("LEAD-5 Retros turns on the spot, and Lock on is +6 to hit and +7 damage", func(t *testing.T) {
		b := battle(t, frigate(blue).underWay(), frigate(red).at(east(5)))
		b.order(hero, rules.Retros)
		b.order(foe, rules.LockOn)
		b.play(blue, sail(hero, centre, hex.NorthEast))
		b.play(red, aim(foe, hero.Unit(), 1))
		b.hit(11-6, 3)
		b.wantDamage(hero, 3+7)
	})
	t.Run("LEAD-5 Full ahead has half guns, and is -4 to be hit", func(t *testing.T) {
		b := battle(t, frigate(blue).underWay(), frigate(red).at(east(14)))
		b.order(hero, rules.FullAhead)
		b.play(blue, sail(hero, east(9), hex.East))
		b.refuses(blue, aim(hero, foe.Unit(), 3), rules.ErrHalfGuns)
		b.play(red, aim(foe, hero.Unit(), 1))
		b.fail(dice.ForShot, 11+4)
	})
	t.Run("LEAD-5 bracing halves damage, and costs half guns and orders next round", func(t *testing.T) {
		b := battle(t, frigate(blue).tubes(3, rules.WarheadPlasma), frigate(red).at(east(5)).armour(2, 0, 0))
		b.torpedoes(hero)
		b.answer(red, rules.AskBrace, true)
		b.pass(dice.ForBrace, 7)
		b.pass(dice.ForTorpedoes, 60)
		b.roll(dice.ForDamage, 7)
		b.wantDamage(foe, 6) // half of 7 + 6 - 2
		b.refuses(red, plan(foe, lockOn), rules.ErrRecovering)
		want(t, "guns", b.Ships[foe].Guns(), 2)
	})
	t.Run("LEAD-5 a ship tries to brace once a round", func(t *testing.T) {
		b := battle(t, frigate(blue).tubes(1, rules.WarheadPlasma), frigate(red).at(east(5)), frigate(blue).at(east(1)).tubes(1, rules.WarheadPlasma))
		b.play(red, plan(foe, rules.Orders{Brace: rules.PolicyAlways}))
		b.torpedoes(hero)
		b.torpedoes(third)
		b.fail(dice.ForBrace, 7)
		b.fail(dice.ForTorpedoes, 60)
		b.fail(dice.ForTorpedoes, 60)
	})
	t.Run("LEAD-5 stations and class 1 ships may only brace", func(t *testing.T) {
		b := battle(t, frigate(blue).speed(0), warship(red, 1))
		b.refuses(blue, plan(hero, lockOn), rules.ErrOnlyBrace)
		b.refuses(red, plan(foe, lockOn), rules.ErrOnlyBrace)
	})
	t.Run("LEAD-3 an enemy that has braced is +1", func(t *testing.T) {
		for roll, leadership := range map[int]int{7: 9, 8: 8} {
			b := battle(t, frigate(blue).tubes(3, rules.WarheadPlasma), frigate(red).at(east(5)))
			b.torpedoes(hero)
			b.answer(red, rules.AskBrace, true)
			b.test(dice.ForBrace, 7, roll)
			b.wantLeadership(hero, leadership)
		}
	})
	t.Run("LEAD-5 a ship is asked to brace only for a quarter of what it has left", func(t *testing.T) {
		const plasma = 13
		for left, asked := range map[int]bool{4 * plasma: true, 4*plasma + 1: false} {
			b := battle(t, frigate(blue).tubes(1, rules.WarheadPlasma), frigate(red).at(east(5)).damaged(100-left))
			b.torpedoes(hero)
			p := b.skipUntil("the salvo", func(p rules.Prompt) bool { return p.Question == rules.AskBrace || p.Test.Purpose == dice.ForTorpedoes })
			want(t, "asked", p.Question == rules.AskBrace, asked)
		}
	})
	t.Run("LEAD-5 an answer that is given for always becomes the standing order", func(t *testing.T) {
		for yes, policy := range map[bool]rules.Policy{true: rules.PolicyAlways, false: rules.PolicyNever} {
			b := battle(t, frigate(blue).tubes(3, rules.WarheadPlasma), frigate(red).at(east(5)))
			b.torpedoes(hero)
			b.asked(red, rules.AskBrace)
			b.input(rules.Input{Command: rules.Answer{Yes: yes, Always: true}})
			want(t, "it checks", b.Next().Test.Purpose == dice.ForBrace, yes)
			want(t, "its standing order", b.Ships[foe].Orders.Brace, policy)
		}
	})
}
