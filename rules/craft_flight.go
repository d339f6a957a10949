package rules

import (
	"voidwake/rules/hex"
	"voidwake/rules/internal/lists"
)

func (b *Battle) beginFlight() {
	for wing := range b.Flying() {
		b.checkStation(wing)
	}
	for side := range b.TurnOrder() {
		b.then(flightOrders{side})
		b.then(pressAttacks{side})
		b.then(endFlight{side})
	}
	b.then(runSalvos{})
}

// flightOrders is a side's decision in Flight.
type flightOrders sideStep

func (flightOrders) name() string { return "flight-orders" }

func (d flightOrders) ask(s *State) (Prompt, bool) {
	p := question(AskFlight, d.Side)
	for wing := range s.WingsOf(d.Side) {
		if !wing.Returning {
			return p, true
		}
	}
	for ship := range s.ShipsOf(d.Side) {
		if s.DeckBusy(ship) == nil {
			return p, true
		}
	}
	return p, false
}

// DeckBusy returns why a ship can neither launch nor ready anything now, or nil.
func (s *State) DeckBusy(ship *Ship) error {
	_, err := s.LaunchRoom(ship, ship.Operation)
	if err != nil && s.canReady(ship, NoCraft) == nil {
		return nil
	}
	return err
}

func (flightOrders) offer(s *State, actor Unit, o *offers) {
	if s.commands(actor, AskFlight) != nil {
		return
	}
	if ship := s.ShipOf(actor); ship != nil {
		offerLaunches(s, ship, o)
		offerRaids(s, ship, o)
	}
	wing := s.WingOf(actor)
	if wing == nil {
		return
	}
	try(o, Recall{wing.ID})
	for target := range s.Targets(wing.Side) {
		try(o, Attack{wing.ID, target})
	}
	if wing.CanFly() != nil {
		return
	}
	reach := s.Range(wing)
	for r := -reach; r <= reach; r++ {
		for q := -reach - min(r, 0); q <= reach-max(r, 0); q++ {
			if fly := (Fly{Wing: wing.ID, To: hex.Hex{Q: wing.At.Q + q, R: wing.At.R + r}}); o.wants() && fly.check(s) == nil {
				o.keep(fly)
			}
		}
	}
	for warhead := range WarheadBoarding + 1 {
		try(o, Release{wing.ID, warhead})
	}
	for _, id := range wing.Squadrons {
		try(o, Detach{wing.ID, id})
	}
}

// CanFly returns why the wing cannot be given a move now, or nil.
func (w *Wing) CanFly() error {
	switch {
	case w.Returning:
		return ErrReturning
	case w.OnStation():
		return ErrOnStation
	default:
		return refuse(w.Moved, ErrMoved)
	}
}

func (s *State) freeWing(id WingID) (*Wing, error) {
	if err := s.commands(id.Unit(), AskFlight); err != nil {
		return nil, err
	}
	return &s.Wings[id], s.Wings[id].CanFly()
}

// Range is how far a wing may fly this round (CRAFT-4, PBS-1).
func (s *State) Range(w *Wing) int {
	if w.Tethered {
		return 1
	}
	return s.WingSpeed(w)
}

// Flights appends the safest route to each hex that a wing can reach. Its hazards are asteroids
// and the hexes in which an enemy would react.
func (s *State) Flights(dst []Route, w *Wing) []Route {
	search := s.flightSearch(w, s.Range(w))
	search.from(w.Piece, func(routes []Route) { dst = append(dst, routes...) })
	return dst
}

func (s *State) flightSearch(w *Wing, speed int) flood {
	return flood{state: s, speed: speed, zones: s.ZonesAgainst(w.Unit())}
}

// flightTo returns the safest path of at most limit steps from a wing to a hex.
func (s *State) flightTo(w *Wing, to hex.Hex, limit int) (hex.Path, bool) {
	if w.At.Distance(to) > limit || !s.Board.enterable(to) {
		return hex.Path{}, false
	}
	search := s.flightSearch(w, limit)
	direct, least := w.At.Beeline(to, limit), search.hazards(to, s.Board.At(to))
	if hazards, passable := search.along(w.At, direct); passable && hazards <= least {
		return direct, true
	}
	search.aim(to, 0)
	search.settleFor(least)
	return search.safest(w.Piece)
}

// Fly moves a wing by the safest path. A wing faces the way that it last moved, so with Aimed the
// last step is taken toward Facing.
type Fly struct {
	Wing   WingID     `json:"wing"`
	To     hex.Hex    `json:"to"`
	Aimed  bool       `json:"aimed,omitzero"`
	Facing hex.Facing `json:"facing,omitzero"`
}

// FlightPath returns the path that a [Fly] would take, or why it cannot.
func (s *State) FlightPath(c Fly) (hex.Path, error) {
	w, err := s.freeWing(c.Wing)
	if err != nil {
		return hex.Path{}, err
	}
	if !c.Aimed {
		path, ok := s.flightTo(w, c.To, s.Range(w))
		return path, refuse(!ok, ErrUnreachable)
	}
	if c.Facing >= hex.Facings {
		return hex.Path{}, ErrNoSuchChoice
	}
	path, ok := s.flightTo(w, c.To.Ahead(c.Facing, -1), s.Range(w)-1)
	return path.Then(c.Facing), refuse(!ok || !s.Board.enterable(c.To), ErrUnreachable)
}

func (c Fly) check(s *State) error {
	_, err := s.FlightPath(c)
	return err
}

func (c Fly) apply(b *Battle) {
	path, _ := b.FlightPath(c)
	b.fly(&b.Wings[c.Wing], path)
}

func (b *Battle) fly(w *Wing, path hex.Path) {
	w.Moved, w.Stopped = true, false
	flight := wingFlies{Wing: w.ID, Path: path}
	if w.outbound() {
		flight.Spare = b.Range(w)
	}
	b.then(flight)
}

// wingFlies moves a wing until its path ends or something happens in a hex, and queues the rest.
type wingFlies struct {
	Wing   WingID   `json:"wing"`
	Path   hex.Path `json:"path"`
	Tested bool     `json:"tested,omitzero"` // for asteroids
	Spare  int      `json:"spare,omitzero"`  // how far a strike could still fly if it turned home (CRAFT-6)
}

func (wingFlies) name() string { return "wing-flies" }

func (f wingFlies) run(b *Battle) {
	w := &b.Wings[f.Wing]
	if w.Gone || w.Stopped {
		return
	}
	if w.Returning && f.Spare > 0 {
		f.Path, f.Spare = b.wayHome(w, f.Spare), 0
	}
	from, n, rocks := w.At, 0, false
	for stop := false; !stop && n < f.Path.Len(); n++ {
		w.Facing = f.Path.At(n)
		w.At = w.At.Step(w.Facing)
		rocks = !f.Tested && b.Board.At(w.At) == Asteroids
		stop = rocks || b.interceptorOf(w.Unit()) != nil || b.salvoMet(w) != nil ||
			lists.Any(b.contactsNear(w.Side, w.At, wingSight))
	}
	gone, rest := f.Path.Split(n)
	if n > 0 {
		b.moved(w.Unit(), from, gone)
	}
	b.revealDetected()
	if rocks {
		b.then(wingHazard{w.ID})
	}
	b.then(runGauntlet{w.Unit()})
	spare, intercepted := max(f.Spare-n, 0), f.Spare > 0 && b.interceptorOf(w.Unit()) != nil
	if intercepted {
		b.then(takeStock{w.ID, b.strength(w)})
	}
	if rest.Len() > 0 || intercepted && spare > 0 {
		b.then(wingFlies{w.ID, rest, f.Tested || rocks, spare})
	}
}
