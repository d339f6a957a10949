package campaign

import (
	"slices"

	"voidwake/rules"
)

// Chore returns the next order that makes good what battles have cost, keeping enough back for
// wages: repairs, torpedoes, berths and replacements. It is nil when there is none.
func (f *Fleet) Chore() Order {
	var orders []Order
	for i := range f.Ships {
		if s := &f.Ships[i]; s.Crew != nil && !s.Moored {
			orders = append(orders, f.AffordableRepair(s))
		}
	}
	for i := range f.Ships {
		s := &f.Ships[i]
		if s.Crew == nil || s.Moored {
			continue
		}
		orders = append(orders, Rearm{s.ID})
		if ashore := f.Aboard(Ashore); len(ashore) > 0 {
			orders = append(orders, Berth{ashore[0].ID, s.ID})
		}
		for _, q := range f.Aboard(s.ID) {
			orders = append(orders, Replace{q.ID})
		}
	}
	return f.firstAffordable(orders, 0)
}

// AffordableRepair mends as much of a ship as the fleet can pay for, with its wages kept back.
func (f *Fleet) AffordableRepair(s *Ship) Repair {
	return Repair{s.ID, min(s.Damage, max(f.Credits-f.Payroll(), 0)/repairPrice)}
}

func (f *Fleet) firstAffordable(orders []Order, reserve int) Order {
	for _, o := range orders {
		if q := o.terms(f); q.Refusal == nil && (q.Price <= 0 || q.Price+reserve <= f.Credits-f.Payroll()) && f.Quote(o).Refusal == nil {
			return o
		}
	}
	return nil
}

// advice is the next order of a computer player in port, or nil when it is ready to sail. It chooses
// traits, crews what it has, does its chores, fills its berths, and then buys the largest warship that it can run.
func (f *Fleet) advice() Order {
	const forACrew = 30
	plan := f.campaign.Plan
	var crews, squadrons, hulls []Order
	for i := range f.Ships {
		for n := range f.Ships[i].Officers {
			if offered := f.TraitsOffered(&f.Ships[i].Officers[n]); offered != nil {
				return Train{f.Ships[i].ID, n, offered[0].ID}
			}
		}
		switch s := &f.Ships[i]; {
		case s.Crew != nil:
			for _, q := range s.Design().Squadrons {
				squadrons = append(squadrons, BuySquadron{s.ID, q.Craft})
			}
		case s.Design().Civilian:
			crews = append(crews, Sell{s.ID})
		default:
			crews = append(crews, Embark{s.ID, 0}, Hire{s.ID, rules.Good}, Hire{s.ID, rules.Average}, Hire{s.ID, rules.Elite})
		}
	}
	forSale := slices.Clone(plan.HullsFor(f.Faction))
	slices.SortStableFunc(forSale, func(a, b string) int { return plan.Design(b, f.Faction).Cost - plan.Design(a, f.Faction).Cost })
	for _, id := range forSale {
		if d := plan.Design(id, f.Faction); !d.Civilian && d.Class >= 4 {
			hulls = append(hulls, BuyHull{id})
		}
	}
	if o := f.firstAffordable(crews, 0); o != nil {
		return o
	}
	if o := f.Chore(); o != nil {
		return o
	}
	if o := f.firstAffordable(squadrons, 0); o != nil {
		return o
	}
	return f.firstAffordable(hulls, forACrew)
}
