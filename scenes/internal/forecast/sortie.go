package forecast

import (
	"slices"

	"voidwake/rules"
	"voidwake/rules/hex"
)

// A sortie is an enemy wing that may attack this round: one in flight, or one that a ship could launch.
type sortie struct {
	world *rules.State // that holds the wing
	wing  *rules.Wing
	free  odds   // how many of its squadrons will fly
	waves []odds // how many are in each wave, and can release torpedoes even if they cannot fly
	// flights holds the hexes that a wing in flight can reach. It is nil for one still aboard, whose
	// ship may be anywhere.
	flights map[hex.Hex]bool
	aboard  bool
	runs    map[runKey]odds
}

type runKey struct {
	arc       hex.Arc
	crippled  bool
	squadrons int
}

func inFlight(world *rules.State, wing *rules.Wing) *sortie {
	all := always(len(wing.Squadrons))
	return &sortie{world: world, wing: wing, free: all, waves: []odds{all}, runs: map[runKey]odds{}}
}

// launchable returns the heaviest strike that a ship has ready, or else its fighters, which may strafe; or nil.
func launchable(world *rules.State, ship *rules.Ship) *sortie {
	room, err := world.LaunchRoom(ship, rules.MissionStrike)
	if err != nil || ship.Prize {
		return nil
	}
	launch := rules.Launch{Ship: ship.ID, Mission: rules.MissionStrike, Officer: ship.FreeOfficer()}
	for _, role := range [...]rules.CraftRole{rules.Bomber, rules.FighterBomber, rules.TorpedoBomber, rules.AssaultBoat, rules.Fighter} {
		for id := range world.SquadronsOf(ship, rules.SquadronReady) {
			switch {
			case world.CraftOf(id).Role != role || len(launch.Strikers)+len(launch.Fighters) == room:
			case role == rules.Fighter:
				launch.Fighters = append(launch.Fighters, id)
			case role != rules.TorpedoBomber || ship.Stowed+ship.InHold > 0:
				launch.Strikers = append(launch.Strikers, id)
			}
		}
	}
	if len(launch.Strikers) == 0 {
		if launch.Mission = rules.MissionIntercept; len(launch.Fighters) == 0 {
			return nil
		}
	}
	launched, free := world.SupposeLaunch(launch)
	launched.Ships = world.Ships
	wing, first, wave := &launched.Wings[len(launched.Wings)-1], oddsOf(free), oddsOf(world.LaunchOdds(launch))
	s := &sortie{world: launched, wing: wing, free: first, waves: []odds{wave}, aboard: true, runs: map[runKey]odds{}}
	if all := len(wing.Squadrons); world.Waves() && ship.DeckActions() > 1 {
		// A second wave takes those left behind. Even a failed launch has used one (PBS-1).
		ofTheRest := func(o odds) func(int) odds {
			return func(gone int) odds { return odds{}.add(o, 0, whole, all-max(gone, 1)) }
		}
		s.free, s.waves = first.plus(ofTheRest(first), all), append(s.waves, wave.then(ofTheRest(wave)))
	}
	return s
}

// reaches reports whether the wing can fly to a hex from where it starts.
func (s *sortie) reaches(from, to hex.Hex) bool {
	if from.Distance(to) > s.world.Range(s.wing) || !s.world.Board.Contains(to) || s.world.Board.At(to) == rules.Planet {
		return false
	}
	if s.flights == nil && !s.aboard {
		s.flights = map[hex.Hex]bool{}
		for _, r := range s.world.Flights(nil, s.wing) {
			s.flights[r.To] = true
		}
	}
	return s.aboard || s.flights[to]
}

// only returns the wing with just the last few of its squadrons, since losses fall on the first.
func (s *sortie) only(squadrons int) *rules.Wing {
	wing := *s.wing
	wing.Squadrons = wing.Squadrons[len(wing.Squadrons)-squadrons:]
	return &wing
}

// salvo returns the torpedoes that the wing could release without moving.
func (s *sortie) salvo(from rules.Piece, squadrons int) rules.Salvo {
	salvo := s.world.SalvoOfWing(s.only(squadrons), rules.WarheadPlasma)
	salvo.Piece = from
	return salvo
}

// strikesBy returns what a sortie can do to the ship from h.From.
func (f *Forecaster) strikesBy(s *sortie, h Harm) []attack {
	h.Source = TorpedoBombers
	var released []attack
	if salvo := s.salvo(h.From, len(s.wing.Squadrons)); salvo.Torpedoes > 0 {
		for _, wave := range s.waves {
			released = append(released, f.run(salvo, wave.then(func(n int) odds { return always(s.salvo(h.From, n).Torpedoes) }), h)...)
		}
	}
	h.Source = Bombers
	bombed := f.bombing(s, h)
	// A wing releases instead of moving, unless it can go as two.
	if divides := s.aboard || s.world.Waves() || h.From.At.Distance(f.ship.At) <= 1; !divides && released != nil && bombed != nil {
		if released[0].cost().mean() > bombed[0].cost().mean() {
			return released
		}
		return bombed
	}
	return append(bombed, released...)
}

// bombing returns the sortie's attack run from whichever hex beside the ship suits it best.
func (f *Forecaster) bombing(s *sortie, h Harm) []attack {
	if h.From.At.Distance(f.ship.At) > s.world.Range(s.wing)+1 || s.world.CanAttack(s.wing, f.ship.Unit()) != nil {
		return nil
	}
	type approach struct {
		arc   hex.Arc
		guard guard
	}
	var tried []approach
	var best []attack
	most := Damage(-1)
	for from := range f.ship.At.Within(1) {
		if !s.reaches(h.From.At, from) {
			continue
		}
		a := approach{f.arcAgainstCraft(from), f.patrolsOver(func(z rules.Zone) bool {
			return z.Centre.Distance(from) <= z.Radius || z.Centre.Distance(h.From.At) < z.Radius
		})}
		if slices.Contains(tried, a) {
			continue
		}
		tried = append(tried, a)
		kills := f.killsOfSquadrons(a.guard, s)
		left := s.free.then(func(n int) odds { return kills.then(func(dead int) odds { return always(max(n-dead, 0)) }) })
		cost := func() odds { return left.then(func(n int) odds { return f.bombs(s, n, from) }) }
		if damage := cost().mean(); damage > most {
			most, best = damage, []attack{{Harm: h, cost: cost, boards: s.world.Flies(s.wing, rules.AssaultBoat) && f.ship.Hull.Class > 1}}
		}
	}
	return best
}

// arcAgainstCraft tells apart only what turrets do: aft, and the rest (PBS-9).
func (f *Forecaster) arcAgainstCraft(from hex.Hex) hex.Arc {
	if f.world.Waves() && f.ship.ArcTo(from) == hex.Aft {
		return hex.Aft
	}
	return hex.Fore
}

// bombs returns the damage points that some of a sortie's squadrons cost the ship.
func (f *Forecaster) bombs(s *sortie, squadrons int, from hex.Hex) odds {
	if squadrons == 0 {
		return always(0)
	}
	key := runKey{f.arcAgainstCraft(from), f.ship.Crippled(), squadrons}
	if s.runs[key] == nil {
		wing := s.only(squadrons)
		hits := s.world.Forecast(wing, from, f.ship.Unit()).Dealt
		s.runs[key] = repeated(oddsOf(hits), oddsOf(s.world.BombDamage(wing, f.ship)), f.start.DamagePoints)
	}
	return s.runs[key]
}

// makesRuns is false for torpedo bombers and their escorts, which never fly at a ship.
func (s *sortie) makesRuns() bool {
	return s.wing.Mission != rules.MissionStrike || s.world.Flies(s.wing, rules.Bomber) || s.world.Flies(s.wing, rules.AssaultBoat)
}
