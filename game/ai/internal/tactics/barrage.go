package tactics

import (
	"math"

	"voidwake/rules/hex"
)

// A barrage is a faster, priced [profile.volley] for one ship and one target: whatever does not depend on
// their places is worked out beforehand. A test compares the two.
type barrage struct {
	ship, target *profile
	edges        [hex.Aft + 1]int // added to the damage of a hit wherever the two are, by the arc struck
	edge         int              // added by their places; the batches' harm is for this value
	batches      []batch
}

// A batch is one gun group's part in a barrage.
type batch struct {
	*gunGroup
	faces int   // of a d20 that hit, before range
	worth byArc // by the arc that fires: of a tenth of damage on one face, in fine units
	harm  byArc // by the arc struck: the tenths of a hit that get through
}

type byArc [hex.Aft + 1]Worth

// fine is the shift from a batch's units to Worth.
const fine = 16

// prepare prices a ship's fire on a target. By some chance, in hundredths, it fires its broadside
// whichever arc the target is in.
func (b *barrage) prepare(ship, target *profile, price Worth, outturned int) {
	b.ship, b.target, b.batches = ship, target, b.batches[:0]
	for struck := range b.edges {
		b.edges[struck] = ship.edgeOn(target, hex.Arc(struck))
	}
	aim, most := ship.aimAt(target, false), min(ship.guns, target.Hull.Class)
	left := [...]int{most, most, most, most}
	for i := range ship.groups {
		g := batch{gunGroup: &ship.groups[i], faces: aim + ship.groups[i].aim}
		turned := min(g.bearing[ship.broadside], left[ship.broadside])
		for arc := range left {
			n := min(g.bearing[arc], left[arc])
			left[arc] -= n
			g.worth[arc] = Worth(100*n+(turned-n)*outturned) * price << fine / (2 * 100 * 100)
		}
		b.batches = append(b.batches, g)
	}
	b.edge = math.MinInt
}

// sharpen works out the harm of hits that have some edge from the places.
func (b *barrage) sharpen(edge int) {
	b.edge = edge
	for i := range b.batches {
		g := &b.batches[i]
		for struck, armour := range b.target.armour {
			g.harm[struck] = Worth(through(g.weapon, g.tenths+10*(edge+b.edges[struck]), armour))
		}
	}
}

// over readies the barrage for a distance, and returns what that and any nebula add to its aim.
func (b *barrage) over(distance int, clouded bool) int {
	aim, edge := b.ship.across(b.target, distance)
	if edge != b.edge {
		b.sharpen(edge)
	}
	if clouded {
		aim += b.ship.book.nebula
	}
	return aim
}

// fromEachArc sets out to what the fire of each of the ship's arcs is worth on one of the target's, in fine units.
func (b *barrage) fromEachArc(out *byArc, distance int, clouded bool, struck hex.Arc) {
	*out = byArc{}
	aim := b.over(distance, clouded)
	for i := range b.batches {
		if g := &b.batches[i]; distance <= g.reach {
			out.add(&g.worth, Worth(twentieths(g.faces+aim+max(int(g.ranging[distance]), b.ship.far)))*g.harm[struck&hex.Aft])
		}
	}
}

// onEachArc sets out to what the fire of one of the ship's arcs is worth on each of the target's, in fine units.
func (b *barrage) onEachArc(out *byArc, distance int, clouded bool, arc hex.Arc) {
	*out = byArc{}
	aim := b.over(distance, clouded)
	for i := range b.batches {
		if g := &b.batches[i]; distance <= g.reach {
			out.add(&g.harm, Worth(twentieths(g.faces+aim+max(int(g.ranging[distance]), b.ship.far)))*g.worth[arc&hex.Aft])
		}
	}
}

func (a *byArc) add(b *byArc, times Worth) {
	a[0] += b[0] * times
	a[1] += b[1] * times
	a[2] += b[2] * times
	a[3] += b[3] * times
}
