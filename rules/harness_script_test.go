package rules_test

import (
	"slices"

	"voidwake/rules"
	"voidwake/rules/dice"
	"voidwake/rules/hex"
)

// Short ways to write the commands and sequences that scripts use most.

func plan(id rules.ShipID, o rules.Orders) rules.Plan { return rules.Plan{Ship: id, Orders: o} }

func sail(id rules.ShipID, to hex.Hex, f hex.Facing) rules.Move {
	return rules.Move{Unit: id.Unit(), To: to, Facing: f}
}

// aim uses the ship's first so many batteries.
func aim(id rules.ShipID, target rules.Unit, batteries int) rules.Aim {
	return rules.Aim{Ship: id, Target: target, Batteries: 1<<batteries - 1}
}

// post changes a lead aboard the hero.
func post(r rules.Role, lead rules.Lead) rules.Post {
	return rules.Post{Ship: hero, Role: r, Lead: lead}
}

func fly(w rules.WingID, to hex.Hex) rules.Fly         { return rules.Fly{Wing: w, To: to} }
func attack(w rules.WingID, u rules.Unit) rules.Attack { return rules.Attack{Wing: w, Target: u} }

// order puts a ship on a special order.
func (b *fight) order(id rules.ShipID, o rules.Order) {
	b.t.Helper()
	b.play(b.Ships[id].Side, plan(id, rules.Orders{Special: o}))
	b.roll(must(b.OrderTest(&b.Ships[id], o)).Purpose, 2)
}

// hit just hits with the next shot.
func (b *fight) hit(target, damage int) {
	b.t.Helper()
	b.pass(dice.ForShot, target)
	b.roll(dice.ForDamage, damage)
}

// harmlessCritical is the sensors' result on the table of criticals.
const harmlessCritical = 7

// sortie returns the launch of these squadrons, or with none of all that the ship has ready.
// Fighter-bombers fly as bombers on a strike.
func (b *fight) sortie(id rules.ShipID, m rules.Mission, squadrons ...rules.SquadronID) rules.Launch {
	if squadrons == nil {
		squadrons = b.squadrons(id, rules.SquadronReady)
	}
	c := rules.Launch{Ship: id, Mission: m, Guard: id}
	for _, q := range squadrons {
		if m == rules.MissionStrike && b.CraftOf(q).Role != rules.Fighter {
			c.Strikers = append(c.Strikers, q)
		} else {
			c.Fighters = append(c.Fighters, q)
		}
	}
	return c
}

// launch gets a whole [fight.sortie] into the air.
func (b *fight) launch(id rules.ShipID, m rules.Mission, squadrons ...rules.SquadronID) rules.WingID {
	b.t.Helper()
	return b.takeOff(b.sortie(id, m, squadrons...))
}

func (b *fight) takeOff(c rules.Launch) rules.WingID {
	b.t.Helper()
	b.play(b.Ships[c.Ship].Side, c)
	if b.Waves() {
		b.roll(dice.ForSortie, 1)
	}
	return rules.WingID(len(b.Wings) - 1)
}

// strike launches all that the hero has ready, and sends it against the foe.
func (b *fight) strike() rules.WingID {
	b.t.Helper()
	w := b.launch(hero, rules.MissionStrike)
	b.play(blue, attack(w, foe.Unit()))
	return w
}

// torpedoes launches a ship's tubes straight ahead.
func (b *fight) torpedoes(id rules.ShipID) *rules.Salvo {
	b.t.Helper()
	b.play(b.Ships[id].Side, rules.Torpedoes{Ship: id, Heading: b.Ships[id].Facing})
	return &b.Salvos[len(b.Salvos)-1]
}

func (b *fight) squadrons(id rules.ShipID, status rules.SquadronStatus) []rules.SquadronID {
	return slices.Collect(b.SquadronsOf(&b.Ships[id], status))
}

func (b *fight) wantSquadrons(id rules.ShipID, status rules.SquadronStatus, n int) {
	b.t.Helper()
	want(b.t, status.String()+" squadrons", len(b.squadrons(id, status)), n)
}

func (b *fight) wantHitsLeft(u rules.Unit, n int) {
	b.t.Helper()
	want(b.t, "Hits or torpedoes", b.Hits(u), n)
}

func (b *fight) wantReturning(w rules.WingID, returning bool) {
	b.t.Helper()
	want(b.t, "returning", b.Wings[w].Returning, returning)
}
