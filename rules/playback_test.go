package rules_test

import (
	"fmt"
	"iter"
	"math/rand/v2"
	"reflect"
	"testing"

	"github.com/google/go-cmp/cmp"

	"voidwake/rules"
	"voidwake/rules/hex"
)

// A look is what a player sees of a position.
type look struct {
	Round    int
	Phase    rules.Phase
	Result   rules.Result
	Progress []rules.Progress
	Sides    []sideLook
	Ships    []shipLook
	Contacts []contactLook
	Wings    []wingLook
	Salvos   []salvoLook
	Pursuit  rules.Pursuit
	Flyers   []flyerLook
	Terrain  []rules.Terrain
	Lapsed   []bool // by objective
}

type sideLook struct {
	Initiative int
	Conceded   bool
}

type shipLook struct {
	Status                                rules.ShipStatus
	Piece                                 rules.Piece
	DamagePoints, Shields, Parties, Fires int
	Systems                               systemsLook
	Prize, Braced, Evading, Charged       bool
	Order                                 rules.Order
	Grappling                             rules.ShipID
	LastAttacker                          rules.SideID
}

type systemsLook struct {
	Faults      [len(rules.Condition{}.Faults)]bool
	BatteryOut  [rules.MaxBatteries]bool
	BayOut      [rules.MaxBays]bool
	BayShutTill [rules.MaxBays]int
	OfficerDown [rules.MaxOfficers]bool
	Silenced    bool
	Marked      rules.Unit
	Angled      bool
	AngledTo    hex.Arc
}

type contactLook struct {
	At   hex.Hex
	Gone bool
}

type wingLook struct {
	At        hex.Hex
	Side      rules.SideID
	Mission   rules.Mission
	Squadrons int
	Returning bool
}

type salvoLook struct {
	Piece            rules.Piece
	Torpedoes, Range int
}

type flyerLook struct {
	Fate     rules.Fate
	HP       int
	Disabled [len(rules.Airframe{}.Disabled)]bool
	Burning  bool
}

func lookOf(s *rules.State) look {
	l := look{Round: s.Round, Phase: s.Phase, Result: s.Result, Progress: append([]rules.Progress(nil), s.Progress...)}
	l.Terrain = s.Board.Terrain
	for i := range s.Terms.Objectives {
		if l.Lapsed = append(l.Lapsed, s.Lapsed(&s.Terms.Objectives[i])); s.Terms.Objectives[i].Sealed {
			l.Progress[i] = rules.Progress{} // nobody is told if it is cancelled
		}
	}
	for _, side := range s.Sides {
		l.Sides = append(l.Sides, sideLook{side.Initiative, side.Conceded})
	}
	for i := range s.Ships {
		ship := &s.Ships[i]
		seen := shipLook{Status: ship.Status}
		if ship.Status == rules.ShipActive {
			seen = shipLook{
				ship.Status, ship.Piece, ship.DamagePoints, ship.Shields, ship.Parties, ship.Fires,
				systemsLook{ship.Faults, ship.BatteryOut, ship.BayOut, ship.BayShutTill, ship.OfficerDown, ship.Silenced, ship.Marked, ship.Angled, ship.AngledTo},
				ship.Prize, ship.Braced, ship.Evading, ship.Charged, ship.Order, ship.Grappling, ship.LastAttacker,
			}
		}
		l.Ships = append(l.Ships, seen)
	}
	for _, c := range s.Contacts {
		l.Contacts = append(l.Contacts, contactLook{c.At, c.Gone})
	}
	for w := range s.Flying() {
		l.Wings = append(l.Wings, wingLook{w.At, w.Side, w.Mission, len(w.Squadrons), w.Returning})
	}
	for _, v := range s.Salvos {
		if v.Torpedoes > 0 {
			l.Salvos = append(l.Salvos, salvoLook{v.Piece, v.Torpedoes, v.Range})
		}
	}
	if s.Chase.On {
		if l.Pursuit = s.Chase.Pursuit; s.Chase.Stage < rules.StageDeclare {
			l.Pursuit.Thrill = rules.ThrillNone // it is told once the dice have said whom it befalls
		}
		for _, f := range s.Chasers() {
			l.Flyers = append(l.Flyers, flyerLook{f.Fate, f.HP, f.Disabled, f.Burning})
		}
	}
	return l
}

// unguessed leaves out what depends on which squadron an event meant, which only a near position says.
func (l look) unguessed() look {
	for i := range l.Wings {
		l.Wings[i].Mission = rules.MissionStrike
	}
	for i := range l.Flyers {
		l.Flyers[i].HP = 0
	}
	return l
}

// everyKindOfBattle yields random battles in each mode, duels, and battles with scripts.
func everyKindOfBattle(ofEach uint64) iter.Seq2[string, *rules.Setup] {
	return func(yield func(string, *rules.Setup) bool) {
		for seed := range ofEach {
			more := yield(fmt.Sprint("percentile ", seed), randomSetup(seed, rules.ModePercentile)) &&
				yield(fmt.Sprint("pilot-bs ", seed), randomSetup(seed, rules.ModePilotBS)) &&
				yield(fmt.Sprint("chase ", seed), carrierBattle(seed)) &&
				yield(fmt.Sprint("duel ", seed), randomDuel(seed)) &&
				yield(fmt.Sprint("script ", seed), randomScript(seed))
			if !more {
				return
			}
		}
	}
}

func wantSameLook(t *testing.T, shown, played look, events rules.Log) {
	t.Helper()
	if !reflect.DeepEqual(shown, played) {
		t.Fatalf("shown (-) and played (+) differ:\n%safter %s", cmp.Diff(shown, played), kindsOf(events))
	}
}

func kindsOf(events rules.Log) (kinds []string) {
	for _, e := range events {
		kinds = append(kinds, e.Kind.String())
	}
	return kinds
}

func TestTheEventsOfAnInputShowASideWhatItDid(t *testing.T) {
	for name, setup := range everyKindOfBattle(*randomGames) {
		t.Run(name, func(t *testing.T) {
			r, b := rand.New(rand.NewPCG(1, 2)), rules.NewBattle(setup, nil)
			var shown, after rules.View
			for b.Next().Kind != rules.Over {
				var events rules.Log
				side := rules.SideID(r.IntN(len(b.Sides)+1)) + rules.NoSide
				shown.Update(b, side)
				want(t, "playing", b.Play(randomInput(&b.State, r), &events), nil)
				after.Update(b, side)
				for i := range events {
					if after.Sees(side, &events[i]) {
						shown.Show(&events[i], &after.State)
					}
				}
				if len(events) > 0 && b.Next().Kind != rules.Over { // the end gives every secret away
					wantSameLook(t, lookOf(&shown.State), lookOf(&after.State), events)
				}
			}
		})
	}
}

func TestAWholeBattleCanBeShownFromItsEventsAndItsEnd(t *testing.T) {
	for name, setup := range everyKindOfBattle(*randomGames) {
		t.Run(name, func(t *testing.T) {
			var history rules.Log
			r, b, shown := rand.New(rand.NewPCG(3, 4)), rules.NewBattle(setup, &history), rules.NewBattle(setup, nil)
			seen := len(history)
			var looks []look
			var ends []int
			for b.Next().Kind != rules.Over {
				want(t, "playing", b.Play(randomInput(&b.State, r), &history), nil)
				looks, ends = append(looks, lookOf(&b.State)), append(ends, len(history))
			}
			for i, end := range ends {
				if events := history[seen:end]; len(events) > 0 {
					for j := range events {
						shown.Show(&events[j], &b.State)
					}
					wantSameLook(t, lookOf(&shown.State).unguessed(), looks[i].unguessed(), events)
				}
				seen = end
			}
		})
	}
}

func TestEventsOutOfOrderAreShownWithoutHarm(t *testing.T) {
	for name, setup := range everyKindOfBattle(*randomGames) {
		t.Run(name, func(t *testing.T) {
			var history rules.Log
			r, b, shown := rand.New(rand.NewPCG(5, 6)), rules.NewBattle(setup, &history), rules.NewBattle(setup, nil)
			for b.Next().Kind != rules.Over {
				want(t, "playing", b.Play(randomInput(&b.State, r), &history), nil)
			}
			end := saved(b)
			for _, e := range history {
				other := history[r.IntN(len(history))]
				switch r.IntN(8) {
				case 0:
					e = other
				case 1:
					e.Kind = other.Kind
				case 2:
					e.Actor, e.Amount = other.Target, other.Amount
				}
				shown.Show(&e, &b.State)
			}
			want(t, "the later position", saved(b), end)
			want(t, "what is asked for", shown.Next().Kind, rules.Over)
		})
	}
}
