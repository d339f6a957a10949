package tactics

import (
	"slices"

	"voidwake/rules/hex"
)

// A place is what the surveyed ship would do and suffer in one hex this round. Many routes end in each
// hex, under many helms, so it is worked out once for every facing.
type place struct {
	at           hex.Hex
	edition      uint64
	dealt, taken [hex.Facings]Worth
	torpedoed    Worth // by the salvos that are running
}

// Gunfire is what the guns of a ship and of one foe are worth against each other, by the ship's arc.
// Places differ, but meet a foe in much the same few ways.
type gunfire struct {
	known        uint64 // the edition, how exposed the ship was, and whether there was a nebula in the way
	dealt, taken [hex.Aft + 1]int32
}

// A stance is what a ship's order and feat make of the fire that it gives and takes. Suppositions with the
// same stance share their places.
type stance struct {
	aim, far, edge, guns, aimOn, edgeOn int
	evading                             bool
}

// takeStance chooses the edition of places for the ship as it is now supposed to be.
func (o *outlook) takeStance() {
	now := stance{aim: o.self.aim, far: o.self.far, edge: o.self.edge, guns: o.self.guns, evading: o.self.Evading}
	if len(o.foes) > 0 {
		now.aimOn, now.edgeOn = o.foes[0].aimAt(&o.self, false), o.foes[0].edgeOn(&o.self, hex.Port)
	}
	i := slices.Index(o.stances, now)
	if i < 0 {
		i, o.stances = len(o.stances), append(o.stances, now)
	}
	o.edition = o.firstEdition + uint64(i)
}

// exchange returns what the ship would do and suffer in a place, this round.
func (c *Captain) exchange(o *outlook, at hex.Hex, facing hex.Facing) (dealt, taken Worth) {
	p := c.place(o, at)
	return p.dealt[facing], p.taken[facing]
}

func (c *Captain) place(o *outlook, at hex.Hex) *place {
	p := &o.places[at.R&(placesAcross-1)][at.Q&(placesAcross-1)]
	if p.at != at || p.edition != o.edition {
		c.weigh(o, p, at)
	}
	return p
}

// weigh fills a place in.
func (c *Captain) weigh(o *outlook, p *place, at hex.Hex) {
	self := &o.self
	self.exposed = o.exposedAt(at)
	known := o.edition<<9 | uint64(uint8(self.exposed))<<1
	var guns [hex.Facings][hex.Aft + 1]int32 // the best target in each arc
	var taken [hex.Facings]int32
	var salvo [hex.Facings]Worth
	var board, feared Worth
	for i := range o.foes {
		f := &o.foes[i]
		if f.ramFear > 0 && inPath(f.Ship, at) {
			feared += f.ramFear
		}
		b, clouded := c.lines.between(at, f.next, max(self.reach, f.reach))
		if b == nil {
			continue
		}
		theirs, known := b.back(f.heading), known
		if clouded {
			known++
		}
		g := &o.gunfire[i][b.distance][theirs&hex.Aft] // each mask spares a check of bounds
		if g.known != known {
			g.known = known
			o.trade(g, i, int(b.distance), clouded, theirs)
		}
		face := func(facing hex.Facing) {
			ours := b.arcs[facing] & hex.Aft
			guns[facing][ours] = max(guns[facing][ours], g.dealt[ours])
			taken[facing] += g.taken[ours]
		}
		face(0) // written out, since no loop of the captain's runs more often
		face(1)
		face(2)
		face(3)
		face(4)
		face(5)
		if b.distance > pointBlank+2 {
			continue
		}
		for facing := hex.Facing(0); f.salvo > 0 && facing < hex.Facings; facing++ {
			if b.inLane(facing) {
				salvo[facing] = max(salvo[facing], f.salvo)
			}
		}
		if b.inLane(opposite[f.heading]) || !f.settled && theirs != hex.Aft {
			feared += f.salvoFear
		}
		if f.settled && b.distance == 1 {
			board = max(board, f.board)
		} else if !f.settled && b.distance <= 2 {
			feared += f.boardFear
		}
	}
	p.at, p.edition, p.torpedoed = at, o.edition, o.torpedoedAt(at)
	charging := c.chargeWorth(self, c.Weights.ChargeIdle)
	for facing := range guns {
		g := &guns[facing]
		beam := max(g[hex.Port], g[hex.Starboard])
		best, second := max(beam, g[hex.Fore], g[hex.Aft]), max(min(g[hex.Port], g[hex.Starboard]), min(g[hex.Fore], beam)>>1)
		p.dealt[facing] = max(max(Worth(best)+Worth(second).percent(c.Weights.OtherSide), charging)+salvo[facing], board)
		p.taken[facing] = Worth(taken[facing]) + feared
	}
}

func (o *outlook) torpedoedAt(at hex.Hex) (loss Worth) {
	for i := range o.tracks {
		if t := &o.tracks[i]; passes(t.from, t.heading, t.run, at) {
			loss += t.loss
		}
	}
	return loss
}

// trade fills in the gunfire between the ship and a foe.
func (o *outlook) trade(g *gunfire, foe, distance int, clouded bool, theirs hex.Arc) {
	if o.prepared != o.edition {
		o.prepareGuns()
	}
	var out, in byArc
	o.fireAt[foe].fromEachArc(&out, distance, clouded, theirs)
	o.fireFrom[foe].onEachArc(&in, distance, clouded, theirs)
	elsewhere, spared := o.foes[foe].elsewhere, Worth(100-o.weights.Exposure)<<fine/100
	for arc := range in {
		g.dealt[arc], g.taken[arc] = int32(out[arc]>>fine), int32((in[arc]-min(in[arc]>>fine, elsewhere)*spared)>>fine)
	}
}

func (o *outlook) prepareGuns() {
	o.prepared = o.edition
	for i := range o.foes {
		f, outturned := &o.foes[i], 0
		if !f.settled {
			outturned = o.weights.Outturned
		}
		o.fireAt[i].prepare(&o.self, f.profile, f.gunPrice, 0)
		o.fireFrom[i].prepare(f.profile, &o.self, f.priceOf(o.gunPrice, o.piercePrice), outturned)
	}
}
