package rules

import (
	"voidwake/rules/hex"
	"voidwake/rules/house"
	"voidwake/rules/internal/lists"
)

// Recall turns a wing for home.
type Recall struct {
	Wing WingID `json:"wing"`
}

func (c Recall) check(s *State) error {
	if err := s.commands(c.Wing.Unit(), AskFlight); err != nil {
		return err
	}
	return refuse(s.Wings[c.Wing].Returning, ErrReturning)
}

func (c Recall) apply(b *Battle) { b.sendHome(&b.Wings[c.Wing]) }

func (b *Battle) sendHome(w *Wing) {
	if !w.Gone && !w.Returning {
		w.Returning, w.Quarry = true, Unit{}
		b.did(EventReturning, w.Unit(), Unit{}, 0)
	}
}

// burnFuel counts a round off each wing's endurance.
func (b *Battle) burnFuel() {
	for w := range b.Flying() {
		if w.Fuel > 0 && !w.Returning {
			w.Fuel--
			if w.Fuel == 0 {
				b.sendHome(w)
			}
		}
	}
}

// endFlight is what a side's craft and decks do by themselves: raids, the flight home, and readying
// with any deck action that is left over.
type endFlight sideStep

func (endFlight) name() string { return "end-flight" }

func (e endFlight) run(b *Battle) {
	for ship := range b.ShipsOf(e.Side) {
		if target := b.ShipOf(ship.Raiding); target != nil {
			b.then(shuttleRun{ship.ID, target.ID})
		}
	}
	for w := range b.WingsOf(e.Side) {
		if w.Engaged != (Unit{}) && (!b.onBoard(w.Engaged) || !b.met(w.Unit(), w.Engaged)) {
			b.sendHome(w) // PCT-1: it has broken off
		}
		if w.Returning {
			b.then(homeward{w.ID})
			b.then(landing{w.ID})
		}
	}
	b.then(spareDeck(e))
}

// spareDeck has each ship that has a deck action left over try to ready squadrons.
type spareDeck sideStep

func (spareDeck) name() string { return "spare-deck" }

func (d spareDeck) run(b *Battle) {
	for ship := range b.ShipsOf(d.Side) {
		if b.canReady(ship, NoCraft) == nil {
			Ready{ship.ID, NoCraft}.apply(b)
		}
	}
}

func (s *State) freeBerths(ship *Ship) int {
	n := ship.Hull.Berths()
	for _, status := range [...]SquadronStatus{SquadronStowed, SquadronReady, SquadronOut} {
		n -= lists.Count(s.SquadronsOf(ship, status))
	}
	return n
}

func (s *State) welcomes(ship *Ship, w *Wing) bool {
	return ship.active() && !ship.Prize && ship.Side == w.Side
}

// homeward flies a returning wing toward its berths. Squadrons whose ship is gone take the nearest
// free ones, and with none are eliminated (CRAFT-5).
type homeward wingStep

func (homeward) name() string { return "homeward" }

func (h homeward) run(b *Battle) {
	w := &b.Wings[h.Wing]
	var homeless []SquadronID
	for _, id := range w.Squadrons {
		if q := &b.Squadrons[id]; !b.welcomes(&b.Ships[q.Home], w) && !b.rehome(w, q) {
			homeless = append(homeless, id)
		}
	}
	b.eliminate(w, homeless)
	if w.Gone || w.Moved {
		return
	}
	if w.At.Distance(b.homeOf(w)) > 1 {
		b.fly(w, b.wayHome(w, b.Range(w)))
	}
}

func (s *State) homeOf(w *Wing) hex.Hex { return s.Ships[s.Squadrons[w.Squadrons[0]].Home].At }

// wayHome returns the best path of at most limit steps toward a wing's berths.
func (s *State) wayHome(w *Wing, limit int) hex.Path {
	home := s.homeOf(w)
	if w.At.Distance(home) <= 1 {
		return hex.Path{}
	}
	cost := func(r *Route) int { return 2*max(r.To.Distance(home), 1) + int(r.Hazards) }
	// No hex is worth finding that costs more than flying straight there.
	search := s.flightSearch(w, limit)
	direct := w.At.Beeline(home, min(limit, w.At.Distance(home)-1))
	if hazards, passable := search.along(w.At, direct); passable {
		search.aim(home, cost(&Route{To: direct.From(w.At), Hazards: hazards})/2)
		if search.radius == 1 {
			search.settleFor(0)
		}
	}
	path, _ := search.cheapest(w.Piece, cost)
	return path
}

func (b *Battle) rehome(w *Wing, q *Squadron) bool {
	var nearest *Ship
	for ship := range b.ShipsOf(w.Side) {
		if b.welcomes(ship, w) && b.freeBerths(ship) > 0 && (nearest == nil || ship.At.Distance(w.At) < nearest.At.Distance(w.At)) {
			nearest = ship
		}
	}
	if nearest != nil {
		q.Home = nearest.ID
	}
	return nearest != nil
}

// landing takes aboard the squadrons that are within 1 VU of home, as far as BAY-3 allows.
type landing wingStep

func (landing) name() string { return "landing" }

func (l landing) run(b *Battle) {
	w := &b.Wings[l.Wing]
	var down []SquadronID
	var landed [MaxShips]int
	for _, id := range w.Squadrons {
		q := &b.Squadrons[id]
		if home := &b.Ships[q.Home]; home.At.Distance(w.At) <= 1 && home.TrafficLeft() > 0 {
			home.Traffic++
			home.stow(q.Torpedoes)
			q.Status, q.Hits, q.Torpedoes = SquadronStowed, b.figure(house.SquadronHits), 0
			down = append(down, id)
			landed[home.ID]++
		}
	}
	if len(down) == 0 {
		return
	}
	for deck, n := range landed[:len(b.Ships)] {
		if n > 0 {
			b.did(EventLanded, w.Unit(), ShipID(deck).Unit(), n)
		}
	}
	w.drop(down)
	if w.Gone && w.Officer != NoOfficer {
		b.Ships[w.Carrier].OfficerAway[w.Officer-1] = false
	}
}
