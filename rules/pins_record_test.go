package rules_test

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"voidwake/game/ai"
	"voidwake/maps"
	"voidwake/rules"
	"voidwake/rules/hex"
)

var record = flag.Bool("record", false, "record the pins of a revision that has none")

// recordPins keeps every built-in scenario and surrender, and each other dealt battle in which something new happens or,
// with -cover, new code runs.
func recordPins(t *testing.T) {
	path := pinsPath(rules.Revision)
	if _, err := os.Stat(path); err == nil {
		t.Fatalf("revision %d already has its pins, and saves may depend on them. Raise rules.Revision", rules.Revision)
	}
	var packed bytes.Buffer
	zipped := must(gzip.NewWriterLevel(&packed, gzip.BestCompression))
	lines, seen := json.NewEncoder(zipped), map[happening]bool{}
	for _, p := range candidatePins() {
		known, covered := len(seen), testing.Coverage()
		p.fill(t, seen)
		if p.Setup == nil || p.surrenders() || len(seen) > known || testing.Coverage() > covered {
			want(t, "writing a pin", lines.Encode(p), nil)
		}
	}
	want(t, "packing the pins", zipped.Close(), nil)
	want(t, "storing the pins", os.WriteFile(path, packed.Bytes(), 0o644), nil)
}

func candidatePins() (pins []*pin) {
	const deals = 200
	for i, s := range maps.BuiltIn() {
		mode := maps.Modes()[i%len(maps.Modes())]
		pins = append(pins, &pin{Name: s.ID, Source: s.Source, Figures: s.Figures, Mode: mode, Seed: 1})
	}
	dealt := func(name string, setup *rules.Setup) {
		pins = append(pins, &pin{Name: name, Setup: setup, Seed: uint64(len(pins))})
	}
	for name, setup := range everyKindOfBattle(deals) {
		dealt(name, setup)
	}
	for seed := range uint64(deals) {
		dealt(fmt.Sprint("rout ", seed), rout(seed))
		dealt(fmt.Sprint("search ", seed), search(seed))
		dealt(fmt.Sprint("rough chase ", seed), roughChase(seed))
	}
	for seed := range uint64(surrenders) {
		dealt(fmt.Sprint(surrenderName, seed), surrender(seed))
	}
	return pins
}

// Endings differ in points rather than in what happens, so every surrender is kept.
const surrenders, surrenderName = 24, "surrender "

// surrender is a duel in which every craft has to escape, and sides soon concede.
func surrender(seed uint64) *rules.Setup {
	setup := randomDuel(seed)
	for id, pilot := range setup.Pilots {
		setup.Objectives = append(setup.Objectives, rules.Objective{
			Side: pilot.Side, Goal: rules.GoalEscape, Pilots: []rules.FlyerID{rules.FlyerID(id)}, Count: 1, Points: 10, ByRound: id % 4,
		})
	}
	return setup
}

func (p *pin) surrenders() bool { return strings.HasPrefix(p.Name, surrenderName) }

// rout is a battle that blue may end early, with areas still to reach.
func rout(seed uint64) *rules.Setup {
	setup := randomSetup(seed, rules.ModePercentile)
	setup.Rounds = 12
	for i := range setup.Ships {
		if ship := &setup.Ships[i]; ship.Side != blue {
			ship.Damage = ship.Hull.DamagePoints - 1
			continue
		}
		setup.Objectives = append(setup.Objectives, rules.Objective{
			Goal: [...]rules.Goal{rules.GoalHold, rules.GoalEscape}[i%2], Ships: []rules.ShipID{rules.ShipID(i)}, Count: 1,
			Area: hex.Area{hex.At(i, 0), hex.At(i+1, 1)}, Points: 50, PointsPerRound: 1 - i%2, ByRound: int(seed % 9),
		})
	}
	return setup
}

// search has carriers and their waves look for contacts among asteroids.
func search(seed uint64) *rules.Setup {
	setup := carrierBattle(seed)
	setup.Mode, setup.Board = rules.ModePilotBS, openSpace(30, 7)
	for i := 0; i < len(setup.Board.Terrain); i += 4 {
		setup.Board.Terrain[i] = rules.Asteroids
	}
	for i := range setup.Ships {
		ship := &setup.Ships[i]
		ship.At, ship.Hidden, ship.Hull.Speed = ship.At.Ahead(hex.East, 10*int(ship.Side)), ship.Side != blue, 2
	}
	return setup
}

// roughChase has wings meet in worse than a nebula.
func roughChase(seed uint64) *rules.Setup {
	setup := carrierBattle(seed)
	for i, terrain := range setup.Board.Terrain {
		if terrain == rules.Nebula {
			setup.Board.Terrain[i] = [...]rules.Terrain{rules.Asteroids, rules.Minefield}[seed/2%2]
		}
	}
	return setup
}

// fill plays the pin's battle for the first time. Random commands try every rule, and a captain's
// follow them through, so battles mix the two in different measures.
func (p *pin) fill(t *testing.T, seen map[happening]bool) {
	r, captain := rand.New(rand.NewPCG(p.Seed, 7)), must(ai.New("captain"))
	percentRandom := [...]int{100, 10, 50}[p.Seed%3]
	var last rules.EventKind
	choose := func(b *rules.Battle) (c rules.Command) {
		standing := rules.Standing{
			Interception: rules.Policy(r.IntN(3)), Engagement: rules.Policy(r.IntN(3)), Losses: rules.Policy(r.IntN(2)), PressOn: rules.Policy(r.IntN(3)),
		}
		switch {
		case p.surrenders() && r.IntN(8) == 0:
			c = rules.Concede{}
		case r.IntN(100) == 0 && b.Check(standing) == nil:
			c = standing
		case r.IntN(100) < percentRandom:
			c = randomInput(&b.State, r).Command
		default:
			c = captain.Choose(t.Context(), b.ViewFor(b.Next().Side), r.Uint64())
		}
		if loss, is := c.(rules.Sacrifice); is && r.IntN(4) == 0 {
			loss.Always = true
			c = loss
		}
		p.Commands = append(p.Commands, rules.Input{Command: c})
		return c
	}
	want(t, p.Name, p.play(choose, func(digest string, events rules.Log) error {
		p.Digests = append(p.Digests, digest)
		for _, e := range events {
			noteHappenings(seen, last, &e)
			last = e.Kind
		}
		return nil
	}), nil)
}

// A happening is an event without its numbers: its kind and one other thing about it.
type happening struct {
	kind  rules.EventKind
	about string
}

func noteHappenings(seen map[happening]bool, before rules.EventKind, e *rules.Event) {
	note := func(about string) { seen[happening{e.Kind, about}] = true }
	note("after " + before.String())
	note(fmt.Sprint(e.Actor.Kind, e.Target.Kind, e.Cause, e.Fault, e.Role, e.Mission, e.Chase, e.Test.Purpose))
	for _, mod := range e.Test.Mods.All() {
		note(fmt.Sprint(e.Test.Purpose, mod.Reason))
	}
}
