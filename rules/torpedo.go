package rules

import (
	"iter"
	"slices"

	"voidwake/rules/hex"
)

// The distances of TORP-2.
const (
	salvoFirstRun = 4
	salvoRun      = 8
	salvoRange    = 32
)

const magazineSalvos = 3 // TORP-1

// Salvos is how many the hull holds, in its tubes and its magazine (TORP-1).
func (h *Hull) Salvos() int {
	if h.Tubes == 0 {
		return 0
	}
	return 1 + magazineSalvos
}

// Salvo is torpedoes in flight. With none left it is gone.
type Salvo struct {
	ID SalvoID
	Piece
	Payload
}

// Payload is what a salvo carries, and how far it has come.
type Payload struct {
	Torpedoes int
	Warhead   Warhead
	BS        int
	Launcher  Unit
	Launched  int      // the round
	Ran       int      // the last round in which it ran
	Range     int      // VU left
	Spared    []ShipID // ships that it never attacks (again); shared between copies, so never changed in place
}

// Unit returns the salvo as a unit.
func (v *Salvo) Unit() Unit { return v.ID.Unit() }

// Running yields every salvo on the board.
func (s *State) Running() iter.Seq[*Salvo] {
	return func(yield func(*Salvo) bool) {
		for i := range s.Salvos {
			if s.Salvos[i].Torpedoes > 0 && !yield(&s.Salvos[i]) {
				return
			}
		}
	}
}

// Torpedoes launches a ship's loaded tubes, along its heading or one facing to either side (TORP-1).
type Torpedoes struct {
	Ship    ShipID     `json:"ship"`
	Heading hex.Facing `json:"heading"`
}

func (c Torpedoes) check(s *State) error {
	ship, err := s.ownShip(c.Ship, AskTargets)
	if err == nil {
		err = ship.CanLaunch()
	}
	if err != nil {
		return err
	}
	return refuse(c.Heading >= hex.Facings || ship.Facing.TurnsTo(c.Heading) > 1, ErrOutOfArc)
}

// CanLaunch returns why the ship cannot launch torpedoes, or nil.
func (s *Ship) CanLaunch() error {
	switch {
	case s.Hull.Tubes == 0:
		return ErrNoTubes
	case s.Faults[FaultTubes]:
		return ErrTubesOut
	case !s.Loaded:
		return ErrTubesEmpty
	}
	return s.mayFire()
}

// SalvoFrom returns the salvo that a ship would launch now.
func (s *State) SalvoFrom(ship *Ship, heading hex.Facing) Salvo {
	return Salvo{
		ID: SalvoID(len(s.Salvos)), Piece: Piece{ship.Side, ship.At, heading}, Payload: Payload{
			Torpedoes: ship.Hull.Tubes, Warhead: ship.Spec.Warhead, BS: ship.crewBS(),
			Launcher: ship.Unit(), Launched: s.Round, Range: salvoRange,
		},
	}
}

func (c Torpedoes) apply(b *Battle) {
	ship := &b.Ships[c.Ship]
	ship.Loaded = false
	b.addSalvo(b.SalvoFrom(ship, c.Heading))
}

func (b *Battle) addSalvo(v Salvo) {
	b.Salvos = append(b.Salvos, v)
	b.did(EventSalvo, v.Launcher, v.Unit(), v.Torpedoes)
}

// Track returns how many hexes a salvo will run straight ahead, if nothing shoots it down, on its
// next run and on the one after.
func (s *State) Track(v *Salvo) (next, following int) {
	open := 0
	for open < v.Range && open < 2*salvoRun {
		if h := v.At.Ahead(v.Facing, open+1); !s.Board.Contains(h) || s.Board.At(h).solid() {
			break
		}
		open++
	}
	next = min(open, v.pace())
	return next, min(open-next, salvoRun)
}

func (v *Salvo) pace() int {
	if v.Ran == 0 {
		return salvoFirstRun
	}
	return salvoRun
}

// Endangers reports whether a salvo would attack a ship that it came near, on a run in the given round.
func (s *State) Endangers(v *Salvo, ship *Ship, round int) bool {
	return ship.Unit() != v.Launcher && !slices.Contains(v.Spared, ship.ID) &&
		(round > v.Launched || s.Hostile(v.Side, ship.Side))
}

// victim returns the ship that a salvo attacks on reaching h in the given round: the nearest within
// 1 VU, and then the largest (TORP-2).
func (s *State) victim(v *Salvo, h hex.Hex, round int) *Ship {
	var victim *Ship
	for ship := range s.Fleet() {
		d := ship.At.Distance(h)
		if d > 1 || !s.Endangers(v, ship, round) {
			continue
		}
		if victim == nil || d < victim.At.Distance(h) || d == victim.At.Distance(h) && ship.Hull.Class > victim.Hull.Class {
			victim = ship
		}
	}
	return victim
}

// runSalvos ends Flight.
type runSalvos struct{}

func (runSalvos) name() string { return "run-salvos" }

func (runSalvos) run(b *Battle) {
	for salvo := range b.Running() {
		if salvo.Ran < b.Round {
			b.startRun(salvo)
		}
	}
}

func (b *Battle) startRun(v *Salvo) {
	b.then(salvoRuns{v.ID, v.pace()})
	v.Ran = b.Round
}

// salvoRuns moves a salvo until it meets something, and queues the rest of its run.
type salvoRuns struct {
	Salvo SalvoID `json:"salvo"`
	Left  int     `json:"left"`
}

func (salvoRuns) name() string { return "salvo-runs" }

func (r salvoRuns) run(b *Battle) {
	v := &b.Salvos[r.Salvo]
	if v.Torpedoes == 0 {
		return
	}
	from, path := v.At, hex.Path{}
	met, lost := false, false
	for !met && !lost && r.Left > 0 && v.Range > 0 {
		v.At, path = v.At.Step(v.Facing), path.Then(v.Facing)
		r.Left--
		v.Range--
		lost = !b.Board.Contains(v.At) || b.Board.At(v.At).solid()
		met = !lost && (b.victim(v, v.At, b.Round) != nil || b.interceptorOf(v.Unit()) != nil)
	}
	if path.Len() > 0 {
		b.moved(v.Unit(), from, path)
	}
	switch {
	case met:
		b.then(runGauntlet{v.Unit()})
		b.then(salvoSeeks{v.ID})
		b.then(r)
	case lost || v.Range == 0:
		v.Torpedoes = 0
		b.did(EventSpent, v.Unit(), Unit{}, 0)
	}
}
