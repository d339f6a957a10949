package campaign

import (
	"errors"
	"fmt"
	"slices"

	"voidwake/game/words"
	"voidwake/rules/dice"
)

// Order is something that a fleet does in port.
type Order interface {
	// terms returns its price and its test, and why it is impossible whatever the fleet can pay.
	terms(f *Fleet) Quote
	carryOut(f *Fleet)
}

// Quote is what an order would take.
type Quote struct {
	Price   int   // paid only if the order is carried out; negative if it brings credits in
	Test    *Test // or nil
	Refusal error // why the order cannot be given, or nil
}

// TestKind names a test of Wealth.
type TestKind string

// The kinds of test (CAMPAIGN-4).
const (
	Acquisition TestKind = "Acquisition"
	Upkeep      TestKind = "Upkeep"
)

// Test is a percentile test of a fleet's Wealth. It is made once for an item between two battles.
type Test struct {
	Kind     TestKind `json:"kind"`
	Item     string   `json:"item"`
	Wealth   int      `json:"wealth"`
	Modifier int      `json:"modifier,omitempty"`
	Reason   string   `json:"reason,omitempty"` // for the modifier
}

// Roll returns the dice and their target.
func (t *Test) Roll() dice.Test { return percentile(t.Wealth + t.Modifier) }

func percentile(target int) dice.Test {
	return dice.Test{System: dice.SystemPercentile, Dice: dice.D(1, 100), Base: target}
}

// Attempt is a test that has been rolled.
type Attempt struct {
	Test
	Rolled int `json:"rolled"`
}

// Passed reports whether the test was passed.
func (a *Attempt) Passed() bool { return a.Roll().Grade(a.Rolled).Passed }

// Tried returns the attempt that the fleet has made at a test since its last battle, or nil.
func (f *Fleet) Tried(t *Test) *Attempt {
	if i := slices.IndexFunc(f.Attempts, func(a Attempt) bool { return t != nil && a.Item == t.Item }); i >= 0 {
		return &f.Attempts[i]
	}
	return nil
}

func (f *Fleet) test(kind TestKind, item string) *Test {
	return &Test{Kind: kind, Item: item, Wealth: f.Wealth}
}

// The refusals that several orders share.
var (
	errTried    = errors.New("it has been tried once already in this port")
	errStranded = errors.New("it would leave no ship with a crew that can be paid")
	errNoYard   = errors.New("this port has no yard")
	errUnknown  = errors.New("there is no such thing here")
)

func shortOf(credits int) error {
	return fmt.Errorf("the fleet is %s short", words.Count(credits, "credit"))
}

func refused(why error) Quote { return Quote{Refusal: why} }

// unless refuses the quote if a condition holds, and no earlier one did.
func (q Quote) unless(condition bool, why error) Quote {
	if condition && q.Refusal == nil {
		q.Refusal = why
	}
	return q
}

// Quote returns an order's price and test, and why it cannot be given. No order may leave the fleet
// unable to sail (CAMPAIGN-6).
func (f *Fleet) Quote(o Order) Quote {
	if f.campaign.Stage() != InPort {
		return refused(errNotNow)
	}
	q := o.terms(f)
	q = q.unless(f.Tried(q.Test) != nil, errTried)
	if q.Refusal != nil {
		return q
	}
	if q.Price > f.Credits {
		return q.unless(true, shortOf(q.Price-f.Credits))
	}
	after := *f
	after.Ships, after.Squadrons, after.Credits = slices.Clone(f.Ships), slices.Clone(f.Squadrons), f.Credits-q.Price
	o.carryOut(&after)
	return q.unless(!after.canSail(), errStranded)
}

// Do gives an order, and returns its attempt if it takes a test. A refused order changes nothing,
// and a failed test costs nothing.
func (f *Fleet) Do(o Order) (*Attempt, error) {
	q := f.Quote(o)
	if q.Refusal != nil {
		return nil, q.Refusal
	}
	var attempt *Attempt
	if q.Test != nil {
		attempt = &Attempt{*q.Test, f.roll(100, q.Test.Item)}
		f.Attempts = append(f.Attempts, *attempt)
	}
	if attempt == nil || attempt.Passed() {
		f.Credits -= q.Price
		o.carryOut(f)
	}
	return attempt, nil
}

// forShip returns the terms of an order about one of the fleet's ships.
func (f *Fleet) forShip(id ShipID, terms func(s *Ship) Quote) Quote {
	if s := f.Ship(id); s != nil {
		return terms(s)
	}
	return refused(errUnknown)
}

func (f *Fleet) forSquadron(id SquadronID, terms func(q *Squadron) Quote) Quote {
	if q := f.squadron(id); q != nil {
		return terms(q)
	}
	return refused(errUnknown)
}
