package twins

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"voidwake/game/internal/wire"
	"voidwake/game/remote"
	"voidwake/rules"
)

// A Game is one twin in play, as its seats and its watcher, [rules.NoSide], reach it. Both need the same dice.
// Each method returns all that is answered.
type Game interface {
	// State returns the JSON of a [remote.State].
	State(side rules.SideID, after int) []byte
	Command(side rules.SideID, step int, command []byte) (answer []byte, played bool)
	Undo(side rules.SideID, step int) (answer []byte)
}

const red, blue rules.SideID = 0, 1

// A twin is a game and the mirror of each of its seats, after the watcher's.
type twin struct {
	Game
	mirrors []remote.Mirror
	private *rand.Rand
}

func (t *twin) mirror(side rules.SideID) *remote.Mirror { return &t.mirrors[side-rules.NoSide] }

// look brings a seat's mirror up to date, and returns the answer that did.
func (t *twin) look(side rules.SideID) ([]byte, error) {
	var state remote.State
	answer := t.State(side, t.mirror(side).Step)
	if err := json.Unmarshal(answer, &state); err != nil {
		return nil, fmt.Errorf("%w in %.200s", err, answer)
	}
	return answer, t.mirror(side).Take(&state)
}

// Play gives both twins the same commands, good and bad, until a secret is revealed or either ends. It fails
// at the first answer in which they differ for anybody but red, and otherwise counts the answers compared.
func (p *Pair) Play(games [2]Game) (compared int, err error) {
	d := director{Rand: rand.New(rand.NewPCG(p.Seed, 3)), sides: rules.SideID(p.Sides)}
	for i, g := range games {
		d.twins[i] = &twin{g, make([]remote.Mirror, 1+p.Sides), rand.New(rand.NewPCG(p.Seed, 4+uint64(i)))}
	}
	const mostCommands = 2000
	for range mostCommands {
		if err = d.lookAround(); err == nil {
			err = d.act()
		}
		if err != nil {
			break
		}
	}
	if errors.Is(err, errRevealed) || err != nil && slices.ContainsFunc(d.twins[:], (*twin).revealedUnheard) {
		err = nil
	}
	return d.compared, err
}

var errRevealed = errors.New("a secret is out")

type director struct {
	*rand.Rand
	twins    [2]*twin
	sides    rules.SideID
	compared int
	last     rules.SideID // to give a command
}

func (d *director) compare(what string, side rules.SideID, a, b []byte) error {
	if d.compared++; bytes.Equal(a, b) {
		return nil
	}
	at := 0
	for at < min(len(a), len(b)) && a[at] == b[at] {
		at++
	}
	at = max(at-200, 0)
	return fmt.Errorf("side %d can tell the twins apart by %s:\n%.400s\n%.400s", side, what, a[at:], b[at:])
}

// lookAround has red do what it does in private, and then compares what everybody else is told.
func (d *director) lookAround() error {
	for _, t := range d.twins {
		if err := t.confer(); err != nil {
			return err
		}
	}
	for _, t := range d.twins {
		if t.revealed() {
			return errRevealed
		}
	}
	for side := rules.NoSide; side < d.sides; side++ {
		if side == red {
			continue
		}
		a, errA := d.twins[0].look(side)
		b, errB := d.twins[1].look(side)
		if err := cmp.Or(errA, errB, d.compare("the state", side, a, b)); err != nil {
			return err
		}
		if after := d.IntN(20 * d.twins[0].mirror(side).Step); after < d.twins[0].mirror(side).Step {
			after *= d.IntN(2)
			if err := d.compare("an earlier step", side, d.twins[0].State(side, after), d.twins[1].State(side, after)); err != nil {
				return err
			}
		}
	}
	return nil
}

// confer has red make its choices and shuffle its secret contacts, in each twin in its own way.
func (t *twin) confer() error {
	for {
		if _, err := t.look(red); err != nil {
			return err
		}
		m := t.mirror(red)
		p, options := m.View.Next(), m.View.Options(nil, rules.Unit{})
		if p.Side != red || p.Question != rules.AskChoice && p.Question != rules.AskContacts {
			return nil
		}
		for _, contact := range m.View.Contacts {
			for _, ship := range m.View.Ships {
				if p.Question == rules.AskContacts && contact.At.R == secretRow && ship.Status == rules.ShipHidden && secret(ship.Spec.Name) {
					options = append(options, rules.Assign{Ship: ship.ID, Contact: contact.ID})
				}
			}
		}
		if t.private.IntN(4) == 0 && p.Question == rules.AskContacts {
			t.Undo(red, m.Step)
		} else if answer, played := t.give(red, options[t.private.IntN(len(options))]); !played {
			return fmt.Errorf("red is refused in private: %s", answer)
		}
	}
}

func secret(name string) bool { return strings.Contains(name, marker) }

// revealed goes by what red knows to have happened, so that a leak is not taken for a revelation.
func (t *twin) revealed() bool {
	m := t.mirror(red)
	v := m.View
	return v.Result.Ending != rules.EndingNone ||
		slices.ContainsFunc(v.Ships, func(s rules.Ship) bool { return secret(s.Spec.Name) && s.Status >= rules.ShipActive }) ||
		slices.ContainsFunc(v.Flyers, func(f rules.Flyer) bool { return secret(f.Name) && f.Fate != rules.FateReserve }) ||
		slices.ContainsFunc(m.Opening.Contacts, func(c rules.Contact) bool { return c.At.R == secretRow && v.Contacts[c.ID].Gone }) ||
		spent(v)
}

// revealedUnheard is revealed for while blue is asked to choose, when red is told nothing until it has.
func (t *twin) revealedUnheard() bool {
	if _, err := t.look(blue); err != nil || t.mirror(blue).View.Next().Question != rules.AskChoice {
		return false
	}
	t.give(blue, rules.Done{})
	_, err := t.look(red)
	return err == nil && t.revealed()
}

// asked returns the side whose turn it is by its own account.
func (t *twin) asked() rules.SideID {
	return rules.SideID(slices.IndexFunc(t.mirrors[1:], func(m remote.Mirror) bool { return m.View.Next().Side == m.View.Side }))
}

// spent reports whether red has nothing left in sight, when whether it fights on tells whether it has more.
func spent(v *rules.View) bool {
	return !slices.ContainsFunc(v.Ships, func(s rules.Ship) bool { return s.Side == red && s.Status == rules.ShipActive && !s.Prize }) &&
		!slices.ContainsFunc(v.Chasers(), func(f rules.Flyer) bool { return f.Side == red && f.Flying() })
}

func (t *twin) give(side rules.SideID, c rules.Command) (answer []byte, played bool) {
	command, err := wire.EncodeCommand(c)
	if err != nil {
		return []byte(err.Error()), false
	}
	return t.Command(side, t.mirror(side).Step, command)
}

// act has whoever is asked give a command, or anybody but red try one that fishes for a secret, or an undo.
func (d *director) act() error {
	side, what := d.twins[0].asked(), d.IntN(10)
	luck := [2]uint64{d.Uint64(), d.Uint64()}
	if what == 0 && d.last != red {
		side = d.last
	}
	var answers [2][]byte
	paused := false
	for i, t := range d.twins {
		switch m, r := t.mirror(side), rand.New(rand.NewPCG(luck[0], luck[1])); {
		case what == 0 && side != red:
			answers[i] = t.Undo(side, m.Step)
		case what == 1 && side != red:
			answers[i], _ = t.give(side, probe(m.View, r))
		default:
			c, played := anyCommand(m.View, r), false
			if answers[i], played = t.give(side, c); !played {
				return fmt.Errorf("side %d is refused %#v, which its view offers: %s", side, c, answers[i])
			}
		}
		if _, err := t.look(red); err != nil {
			return err
		}
		paused = paused || t.revealed() || t.mirror(red).View.Next().Question == rules.AskChoice
	}
	if d.last = side; side == red || paused { // nothing can hide that a person is taking time to choose
		return nil
	}
	return d.compare("an answer", side, answers[0], answers[1])
}

// anyCommand returns a legal command that gives no secret away. The luck picks the same one in both twins,
// as red's units that are in sight are in the same order in each.
func anyCommand(v *rules.View, r *rand.Rand) rules.Command {
	for actors := v.Actors(nil); ; {
		actor := actors[r.IntN(len(actors))]
		if r.IntN(3) == 0 {
			actor = rules.Unit{}
		}
		c := v.AnyOption(actor, r.Uint64())
		if _, reveals := c.(rules.Reveal); c != nil && !reveals {
			return c
		}
	}
}

// probe returns a command about a ship, squadron or craft that the side may well not know.
func probe(v *rules.View, r *rand.Rand) rules.Command {
	own, id := rules.ShipID(r.IntN(len(v.Ships)+1)), r.IntN(16)
	switch other := rules.ShipID(id); v.Next().Question {
	case rules.AskOrders:
		return rules.Plan{Ship: own, Orders: rules.Orders{Navigator: rules.NavJam, Mark: other.Unit()}}
	case rules.AskMove:
		return rules.Ram{Ship: own, Target: other}
	case rules.AskTargets:
		return rules.Aim{Ship: own, Target: other.Unit(), Batteries: 1}
	case rules.AskFlight:
		return [...]rules.Command{
			rules.Ready{Ship: own, Prefer: rules.CraftID(id)},
			rules.Launch{Ship: own, Mission: rules.MissionIntercept, Fighters: []rules.SquadronID{rules.SquadronID(r.IntN(60))}},
		}[r.IntN(2)]
	case rules.AskFire:
		return rules.Fire{Bursts: []rules.Burst{{Target: rules.FlyerID(id), Shots: 1}}}
	default:
		return rules.Declaration{Prey: rules.GroupID(id)}
	}
}
