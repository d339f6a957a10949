package rules

import (
	"cmp"
	"slices"

	"voidwake/rules/house"
	"voidwake/rules/internal/lists"
)

func toWing(show func(p playback, w *Wing, e *Event)) showing {
	return func(p playback, e *Event) {
		if w := p.WingOf(e.Actor); w != nil {
			show(p, w, e)
		}
	}
}

// laterIn returns the clue that a squadron is in a wing later on.
func (p playback) laterIn(wing Unit) func(SquadronID) bool {
	w := cmp.Or(p.later.WingOf(wing), new(Wing))
	return func(id SquadronID) bool { return slices.Contains(w.Squadrons, id) }
}

// laterLost is the clue that a squadron is eliminated later on, in this round.
func (p playback) laterLost(id SquadronID) bool {
	return p.later.Squadrons[id].Status == SquadronEliminated && p.later.Squadrons[id].LostIn == p.Round
}

func (p playback) launched(carrier *Ship, e *Event) {
	known := p.later.WingOf(e.Target)
	if known == nil || int(known.ID) != len(p.Wings) {
		return
	}
	var fighting []SquadronID
	for i, q := range p.Squadrons {
		if q.Craft != NoCraft && p.Terms.Craft[q.Craft].Role.Fights() {
			fighting = append(fighting, SquadronID(i))
		}
	}
	strike := e.Mission == MissionStrike
	sent := lists.Likeliest(fighting, e.Amount,
		func(id SquadronID) bool { return p.Squadrons[id].Status <= SquadronReady },
		func(id SquadronID) bool { return p.Squadrons[id].Home == carrier.ID },
		p.laterIn(e.Target),
		func(id SquadronID) bool { return strike || p.CraftOf(id).Role.Escorts() },
		func(id SquadronID) bool { return p.Squadrons[id].Craft == known.Lead },
		func(id SquadronID) bool { return p.Squadrons[id].Status == SquadronReady })
	c := Launch{Ship: carrier.ID, Mission: e.Mission, Guard: known.Guard, Officer: known.Officer}
	for _, id := range sent {
		if role := p.CraftOf(id).Role; strike && role.Strikes() {
			c.Strikers = append(c.Strikers, id)
		} else {
			c.Fighters = append(c.Fighters, id)
		}
	}
	if len(sent) > 0 && (!c.Mission.Guards() || c.Guard != NoShip) && c.Officer >= 0 && c.Officer <= len(carrier.Spec.Officers) {
		p.quietly(func(b *Battle) { b.takeOff(c) })
	}
}

func (p playback) detached(w *Wing, e *Event) {
	known := p.later.WingOf(e.Target)
	if known == nil || int(known.ID) != len(p.Wings) || len(w.Squadrons) < 2 {
		return
	}
	alone := lists.Likeliest(w.Squadrons, 1, p.laterIn(e.Target), func(id SquadronID) bool { return p.Squadrons[id].Craft == known.Lead })
	p.quietly(Detach{w.ID, alone[0]}.apply)
}

func (p playback) landed(w *Wing, e *Event) {
	deck, stays := p.ShipOf(e.Target), p.laterIn(e.Actor)
	if deck == nil {
		return
	}
	down := lists.Likeliest(w.Squadrons, e.Amount, func(id SquadronID) bool { return !stays(id) })
	for _, id := range down {
		q := &p.Squadrons[id]
		q.Home, q.Status, q.Hits, q.Torpedoes = deck.ID, SquadronStowed, p.figure(house.SquadronHits), 0
	}
	w.drop(down)
}

func (p playback) restored(ship *Ship, e *Event) {
	for _, id := range lists.Likeliest(slices.Collect(p.SquadronsOf(ship, SquadronEliminated)), e.Amount) {
		p.Squadrons[id].Status, p.Squadrons[id].Hits = SquadronStowed, p.figure(house.SquadronHits)
	}
}

func (p playback) wingHit(e *Event) {
	w := cmp.Or(p.WingOf(e.Target), new(Wing))
	left := e.Amount
	for _, id := range lists.Likeliest(w.Squadrons, len(w.Squadrons), p.laterLost, func(id SquadronID) bool {
		return p.later.Squadrons[id].Hits < p.Squadrons[id].Hits
	}) {
		taken := min(left, p.Squadrons[id].Hits)
		p.Squadrons[id].Hits -= taken
		left -= taken
	}
}

func (p playback) squadronLost(e *Event) {
	if uint(e.Amount) < uint(len(p.Squadrons)) {
		p.Squadrons[e.Amount].Status = SquadronEliminated
	}
}

func (p playback) bayShut(ship *Ship, e *Event) {
	p.quietly(func(b *Battle) { b.shutBay(ship, e.Amount) })
}

func (p playback) shotDown(e *Event) {
	if salvo := p.SalvoOf(e.Target); salvo != nil {
		salvo.Torpedoes -= e.Amount
	}
	if w := p.WingOf(e.Target); w != nil {
		named := func(id SquadronID) bool { return p.Squadrons[id].Status == SquadronEliminated }
		lost := lists.Likeliest(w.Squadrons, e.Amount, named, p.laterLost, func(id SquadronID) bool { return p.Squadrons[id].Hits == 0 })
		for _, id := range lost {
			p.Squadrons[id].Status, p.Squadrons[id].Hits = SquadronEliminated, 0
		}
		w.drop(lost)
	}
}

func (p playback) salvoLaunched(e *Event) {
	known := p.later.SalvoOf(e.Target)
	if known == nil || int(known.ID) != len(p.Salvos) {
		return
	}
	salvo := *known
	if ship := p.ShipOf(e.Actor); ship != nil {
		salvo, ship.Loaded = p.SalvoFrom(ship, known.Facing), false
	}
	if w := p.WingOf(e.Actor); w != nil {
		salvo = p.SalvoOfWing(w, known.Warhead)
		for _, id := range w.Squadrons {
			p.Squadrons[id].Torpedoes = 0
		}
	}
	salvo.Torpedoes = e.Amount
	p.Salvos = append(p.Salvos, salvo)
}

func (p playback) struck(e *Event) {
	if salvo := p.SalvoOf(e.Actor); salvo != nil {
		salvo.Torpedoes -= e.Amount
	}
}

func (p playback) spent(e *Event) {
	if salvo := p.SalvoOf(e.Actor); salvo != nil {
		salvo.Torpedoes = 0
	}
}
