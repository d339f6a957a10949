package rules_test

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"regexp"
	"slices"
	"testing"

	"voidwake/rules"
	"voidwake/rules/hex"
)

// A playwright adds a script in which every condition and action comes up.
type playwright struct {
	*rand.Rand
	*rules.Setup
	events int
}

const dealtFlags = 3

func scripted(setup *rules.Setup, seed uint64) *rules.Setup {
	w := playwright{Rand: rand.New(rand.NewPCG(seed, 9)), Setup: setup}
	for i := range dealtFlags {
		setup.Flags = append(setup.Flags, rules.Flag{Name: fmt.Sprint("flag ", i), Start: w.IntN(4) / 3})
	}
	for i := range setup.Objectives {
		setup.Objectives[i].Sealed = w.oneIn(2)
	}
	if setup.Duel == nil {
		setup.Orders = w.orders()
	}
	for i := range setup.Triggers {
		setup.Triggers[i].ID = fmt.Sprint("old ", i)
	}
	first := len(setup.Triggers)
	w.events = first + 4 + w.IntN(10)
	for i := first; i < w.events; i++ {
		setup.Triggers = append(setup.Triggers, w.event(fmt.Sprint("event ", i)))
	}
	for i := first; i < w.events; i++ {
		if t := &setup.Triggers[i]; w.oneIn(4) && t.Actions != nil && t.Actions.Win == nil {
			t.To, t.Silent = w.side(), false
			for a := t.Actions; len(a.Choices) < 2+i%3; {
				a.Choices, setup.Triggers = append(a.Choices, len(setup.Triggers)), append(setup.Triggers, w.deeds(rules.Trigger{On: rules.OnChosen}))
			}
		}
	}
	return setup
}

func (w *playwright) oneIn(n int) bool   { return w.IntN(n) == 0 }
func (w *playwright) side() rules.SideID { return rules.SideID(w.IntN(len(w.Sides))) }
func (w *playwright) hex() hex.Hex       { return hex.At(w.IntN(w.Board.Columns), w.IntN(w.Board.Rows)) }

func some[ID ~int16 | ~int32 | ~int](w *playwright, of, oneIn int) (ids []ID) {
	if of > 0 && w.oneIn(oneIn) {
		for _, i := range w.Perm(of)[:1+w.IntN(min(of, 3))] {
			ids = append(ids, ID(i))
		}
	}
	return ids
}

func (w *playwright) ships(oneIn int) []rules.ShipID {
	if w.Duel != nil {
		return nil
	}
	return some[rules.ShipID](w, len(w.Ships), oneIn)
}

func (w *playwright) zone() hex.Zone {
	switch w.IntN(3) {
	case 0:
		return hex.Disc(w.hex(), w.IntN(6), hex.Area{hex.At(0, 0), hex.At(w.Board.Columns-1, w.Board.Rows-1)})
	case 1:
		return hex.ZoneOf([]hex.Hex{w.hex(), w.hex(), w.hex()})
	default:
		return hex.Zone{Bounds: hex.Area{w.hex(), w.hex()}}
	}
}

func (w *playwright) orders() (all []rules.Assignment) {
	for range w.IntN(3) {
		d := rules.Directive{Task: rules.Task(w.IntN(int(rules.TaskLurk) + 1)), Spare: w.ships(4), HoldFire: w.oneIn(6)}
		switch d.Task {
		case rules.TaskAttack, rules.TaskCapture, rules.TaskEscort:
			d.Ships = w.ships(1)
		case rules.TaskRoute:
			d.Via, d.Loop = []hex.Hex{w.hex(), w.hex(), w.hex()}, w.oneIn(2)
		case rules.TaskLurk:
			d.Within = 1 + w.IntN(8)
		case rules.TaskGuard, rules.TaskFlee:
			if d.Task == rules.TaskGuard || w.oneIn(2) {
				d.Zone = new(w.zone())
			}
		case rules.TaskFree:
		}
		all = append(all, rules.Assignment{For: w.ships(1), Directive: d})
	}
	return all
}

func (w *playwright) event(id string) rules.Trigger {
	t := rules.Trigger{ID: id, On: rules.OnCondition, Side: rules.NoSide, Every: w.IntN(8) / 3 * w.IntN(2)}
	switch {
	case w.oneIn(4):
		t.On, t.Round = rules.OnRound, 1+w.IntN(4)
	case !w.oneIn(2):
	case w.Duel != nil:
		t.On, t.Pilots = rules.OnDestroyed, some[rules.FlyerID](w, len(w.Pilots), 1)
	default:
		zone := w.zone()
		t.On, t.Ship, t.Area, t.Shape = rules.OnDestroyed+rules.Cue(w.IntN(3)), w.ships(1)[0], zone.Bounds, zone.Shape
	}
	for t.On == rules.OnCondition && len(t.If) == 0 || w.oneIn(4) {
		t.If = append(t.If, w.premise())
	}
	return w.deeds(t)
}

func (w *playwright) premise() rules.Premise {
	switch p := (rules.Premise{Kind: rules.PremiseKind(w.IntN(int(rules.IfNot) + 1))}); {
	case p.Kind == rules.IfFlag:
		p.Index, p.Least = w.IntN(dealtFlags), w.IntN(3)
		p.Most = p.Least + w.IntN(3)
		return p
	case p.Kind == rules.IfShips:
		p.Ships, p.Pilots, p.Are = w.ships(1), some[rules.FlyerID](w, len(w.Pilots), 1), rules.Plight(w.IntN(int(rules.PlightRevealed)+1))
		if p.Least, p.Most = 1, 1+w.IntN(3); w.Duel == nil && w.oneIn(3) {
			p.In = new(w.zone())
		}
		return p
	case (p.Kind == rules.IfMet || p.Kind == rules.IfFailed) && len(w.Objectives) > 0:
		p.Index = w.IntN(len(w.Objectives))
		return p
	case p.Kind == rules.IfAfter:
		p.Index, p.Rounds = w.IntN(w.events), w.IntN(3)
		return p
	case p.Kind == rules.IfAny:
		p.Of = []rules.Premise{w.premise(), w.premise()}
		return p
	case p.Kind == rules.IfNot:
		p.Of = []rules.Premise{w.premise()}
		return p
	default:
		return rules.Premise{Kind: rules.IfRound, Rounds: 1 + w.IntN(w.Rounds)}
	}
}

func (w *playwright) deeds(t rules.Trigger) rules.Trigger {
	t.To, t.Silent = w.side()-1, w.oneIn(3)
	for w.oneIn(2) {
		t.Flags = append(t.Flags, rules.FlagChange{Flag: w.IntN(dealtFlags), Amount: w.IntN(4) - 1, Add: w.oneIn(2)})
	}
	t.Reinforce = w.ships(10)
	for _, id := range t.Reinforce {
		w.Ships[id].Arrives = rules.OnTrigger
	}
	if w.oneIn(4) {
		return t
	}
	a := &rules.Actions{
		Reveal: w.ships(5), Withdraw: w.ships(12), Defect: rules.Defection{Ships: w.ships(3), To: w.side()},
		Open: some[int](w, len(w.Objectives), 2), Cancel: some[int](w, len(w.Objectives), 6),
	}
	if w.oneIn(4) {
		a.Damage = rules.Harm{Ships: w.ships(1), Pilots: some[rules.FlyerID](w, len(w.Pilots), 1), Points: 1 + w.IntN(30)}
	}
	if w.Duel == nil && w.oneIn(3) {
		a.Terrain, a.Orders = &rules.Landscaping{Zone: w.zone(), To: rules.Terrain(w.IntN(int(rules.Mine) + 1))}, w.orders()
	}
	if t.Actions = a; w.oneIn(20) {
		a.Win = new(w.side())
	}
	return t
}

// randomScript deals a scripted battle of each kind in turn.
func randomScript(seed uint64) *rules.Setup {
	switch seed % 6 {
	case 0:
		return scripted(randomDuel(seed), seed)
	case 1:
		return scripted(carrierBattle(seed), seed)
	default:
		return scripted(randomSetup(seed, boardModes[seed%2]), seed)
	}
}

func TestRandomScripts(t *testing.T) {
	for seed := range 2 * *randomGames {
		t.Run(fmt.Sprint(seed), func(t *testing.T) { playAtRandom(t, randomScript(seed), seed) })
	}
}

func TestATriggerThatIsSaidNeverToFireDoesNot(t *testing.T) {
	hopeless := 0
	for seed := range 4 * *randomGames {
		setup, r := randomScript(seed), rand.New(rand.NewPCG(seed, 4))
		b, waits := rules.NewBattle(setup, nil), setup.Waits()
		opposed := slices.ContainsFunc(b.Ships, func(s rules.Ship) bool { return s.Status == rules.ShipActive && b.Hostile(s.Side, blue) }) &&
			slices.ContainsFunc(b.Ships, func(s rules.Ship) bool { return s.Status == rules.ShipActive && s.Side == blue })
		if !opposed && setup.Duel == nil {
			continue // with no enemy a ship is not expected to come to harm, but at random it does
		}
		for b.Next().Kind != rules.Over {
			want(t, "playing", b.Play(randomInput(&b.State, r), nil), nil)
		}
		for i, w := range waits {
			if w.Never && b.Fired(i) {
				t.Errorf("seed %d: %+v fired", seed, setup.Triggers[i])
			} else if w.Never {
				hopeless++
			}
		}
	}
	want(t, "some were said never to fire", hopeless > 0, true)
}

func TestAScriptedSaveWithABadNumberIsRefusedOrPlaysOn(t *testing.T) {
	number := regexp.MustCompile(`"(?:event|trigger|options|from|first|last|orders|leg|allegiance|flags|deferred)":\[?(-?\d+)`)
	tried := 0
	for seed := range *randomGames / 2 {
		setup, r := randomScript(seed), rand.New(rand.NewPCG(seed, 6))
		b := rules.NewBattle(setup, nil)
		for b.Next().Kind != rules.Over && b.Next().Question != rules.AskChoice && b.Round < 3 {
			want(t, "playing", b.Play(randomInput(&b.State, r), nil), nil)
		}
		text := saved(b)
		for _, at := range number.FindAllStringSubmatchIndex(text, -1) {
			for _, bad := range []string{"-1", "1", "9999"} {
				tried++
				if restored, _, err := rules.Restore(setup, []byte(text[:at[2]]+bad+text[at[3]:]), new(rules.Log)); err == nil {
					restored.Waits()
					playAhead(t, restored, r)
				}
			}
		}
	}
	want(t, "some were tried", tried > 100, true)
}

// withSecrets adds to a battle all that blue may not know, and that changes nothing which it can see.
func withSecrets(setup *rules.Setup, seed uint64) *rules.Setup {
	w := playwright{Rand: rand.New(rand.NewPCG(seed, 10)), Setup: setup}
	enemies := func() []rules.ShipID {
		return slices.DeleteFunc(w.ships(1), func(id rules.ShipID) bool { return setup.Ships[id].Side != red })
	}
	orders := func() (all []rules.Assignment) {
		for _, a := range w.orders() {
			if a.Task != rules.TaskLurk { // which shows, since it keeps a side's last contacts hidden (CONTACT-1)
				all = append(all, rules.Assignment{For: enemies(), Directive: a.Directive})
			}
		}
		return all
	}
	setup.Flags, setup.Orders = []rules.Flag{{Name: "plot", Start: w.IntN(9)}}, orders()
	sealed := len(setup.Objectives)
	setup.Objectives = append(setup.Objectives, rules.Objective{
		Side: w.side(), Goal: rules.Goal(w.IntN(5)), Ships: w.ships(1), Count: 1, Area: hex.Area{w.hex(), w.hex()}, Points: 1 + w.IntN(99), Decisive: true, Sealed: true,
	})
	setup.Ships = append(setup.Ships, warship(red, 1+w.IntN(4)).at(setup.Ships[0].At).arriving(rules.OnTrigger).ShipSpec)
	stranger := []rules.ShipID{rules.ShipID(len(setup.Ships) - 1)}
	for range 5 {
		t := rules.Trigger{
			On: rules.OnCondition, If: []rules.Premise{{Kind: rules.IfRound, Rounds: 1 + w.IntN(4)}}, Every: w.IntN(3), To: red, Silent: w.oneIn(2),
			Flags:   []rules.FlagChange{{Amount: w.IntN(5), Add: true}},
			Actions: &rules.Actions{Orders: orders(), Damage: rules.Harm{Ships: stranger, Points: 1 + w.IntN(200)}},
		}
		if w.oneIn(2) {
			t.Actions.Cancel, t.Actions.Withdraw = []int{sealed}, stranger
		}
		setup.Triggers = append(setup.Triggers, t)
	}
	// Harm that is still to come can keep a reserve expected, which shows (WIN-1). So some always is.
	setup.Triggers = append(setup.Triggers, rules.Trigger{
		On: rules.OnCondition, If: []rules.Premise{{Kind: rules.IfRound, Rounds: 1}}, Every: 1, To: red, Silent: true, Actions: &rules.Actions{Damage: rules.Harm{Ships: stranger, Points: 1}},
	})
	return setup
}

// A side that sees two battles alike in every view and every event has learned nothing of how they differ.
func TestEVENT11ASideCannotTellBattlesApartByTheirSecrets(t *testing.T) {
	for seed := range *randomGames {
		var logs [2]rules.Log
		var battles [2]*rules.Battle
		for i := range battles {
			battles[i] = rules.NewBattle(withSecrets(randomSetup(seed, rules.ModePercentile), 2*seed+uint64(i)), &logs[i])
		}
		for r := rand.New(rand.NewPCG(seed, 5)); battles[0].Next().Kind != rules.Over && !battles[0].Sides[red].Conceded; {
			for i, b := range battles {
				logs[i] = slices.DeleteFunc(logs[i], func(e rules.Event) bool { return !b.Sees(blue, &e) })
			}
			if !slices.Equal(logs[0], logs[1]) || !reflect.DeepEqual(battles[0].ViewFor(blue), battles[1].ViewFor(blue)) {
				t.Fatalf("seed %d: blue can tell them apart in round %d, after %v and %v", seed, battles[0].Round, kindsOf(logs[0]), kindsOf(logs[1]))
			}
			in := randomInput(&battles[0].State, r)
			for i, b := range battles {
				logs[i] = logs[i][:0]
				want(t, "playing", b.Play(in, &logs[i]), nil)
			}
		}
	}
}
