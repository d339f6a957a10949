package campaign

import (
	"errors"
	"fmt"
	"slices"

	"voidwake/rules"
)

var errNoBerth = errors.New("the ship has no free berth")

// BuySquadron buys a squadron at full strength for a free berth (CAMPAIGN-4).
type BuySquadron struct {
	Ship  ShipID
	Craft string
}

func (o BuySquadron) terms(f *Fleet) Quote {
	plan := f.campaign.Plan
	if !slices.Contains(plan.CraftForSale, o.Craft) {
		return refused(errUnknown)
	}
	test := f.test(Acquisition, "craft "+o.Craft)
	if plan.CraftType(o.Craft).Role == rules.TorpedoBomber {
		test.Modifier, test.Reason = -5, "Torpedo fittings"
	}
	return f.forShip(o.Ship, func(s *Ship) Quote {
		return Quote{Price: squadronPrice(plan), Test: test}.unless(f.FreeBerths(s) == 0, errNoBerth)
	})
}

func (o BuySquadron) carryOut(f *Fleet) { f.raise(o.Craft, o.Ship) }

// Replace brings a squadron back to full strength (CAMPAIGN-4).
type Replace struct{ Squadron SquadronID }

func (o Replace) terms(f *Fleet) Quote {
	return f.forSquadron(o.Squadron, func(q *Squadron) Quote {
		craft, test := f.Type(q), f.test(Upkeep, fmt.Sprint("squadron ", q.ID))
		if craft.Durable {
			test.Modifier, test.Reason = 5, "Durable"
		}
		return Quote{Price: divideUp(squadronPrice(f.campaign.Plan)*(craft.Size-q.Left), craft.Size), Test: test}.
			unless(q.Left == craft.Size, errors.New("it is at full strength"))
	})
}

func (o Replace) carryOut(f *Fleet) {
	q := f.squadron(o.Squadron)
	q.Left = f.Type(q).Size
}

// Berth moves a squadron to a ship, or [Ashore].
type Berth struct {
	Squadron SquadronID
	Ship     ShipID
}

func (o Berth) terms(f *Fleet) Quote {
	return f.forSquadron(o.Squadron, func(q *Squadron) Quote {
		s := f.Ship(o.Ship)
		return Quote{}.
			unless(s == nil && o.Ship != Ashore, errUnknown).
			unless(q.Ship == o.Ship, errors.New("it is there already")).
			unless(s != nil && f.FreeBerths(s) == 0, errNoBerth)
	})
}

func (o Berth) carryOut(f *Fleet) { f.squadron(o.Squadron).Ship = o.Ship }

// Disband sells a squadron's craft, for half of what they would cost.
type Disband struct{ Squadron SquadronID }

func (o Disband) terms(f *Fleet) Quote {
	return f.forSquadron(o.Squadron, func(q *Squadron) Quote {
		return Quote{Price: -squadronPrice(f.campaign.Plan) * q.Left / f.Type(q).Size / 2}
	})
}

func (o Disband) carryOut(f *Fleet) {
	f.Squadrons = slices.DeleteFunc(f.Squadrons, func(q Squadron) bool { return q.ID == o.Squadron })
}
