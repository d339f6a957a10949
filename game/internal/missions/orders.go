package missions

import (
	"fmt"
	"slices"
	"strings"

	"voidwake/rules"
	"voidwake/rules/hex"
)

// Orders are the tasks that an author's orders set. In each the first ship has them, and is tempted by an
// enemy that the objectives would pay well for.
var Orders = []Kind{
	{"order attack", attacked, orderAttack},
	{"order capture", func(o Outcome) bool { return o.Ships[1].Prize }, orderCapture},
	{"order escort", escorted, orderEscort},
	{"order guard", guarded, orderGuard},
	{"order route", routed, orderRoute},
	{"order flee", fled, orderFlee},
	{"order lurk", lurked, orderLurk},
	{"order spare", func(o Outcome) bool { return !o.harmed(1) && o.harmed(2) }, orderSpare},
	{"order hold-fire", heldFire, orderHoldFire},
}

// field lays a map with scattered hazards, perhaps a wall, and the first ship.
func (d *draft) field(hull, keys string) (columns, rows int) {
	columns, rows = d.between(34, 42), d.between(24, 28)
	d.board(columns, rows)
	d.scatter(d.IntN(5), 14, columns-8)
	d.fill('O', d.between(15, 18), d.between(-6, 4), 1, d.IntN(2)*d.between(10, 14))
	d.ship(0, hull, 7, rows/2, keys)
	d.rounds = 18
	return columns, rows
}

// bait adds an enemy near the first ship, which is worth more than any other.
func (d *draft) bait() string {
	_, rows := d.size()
	name := d.ship(1, d.oneOf("hut", "transport"), d.between(9, 13), rows/2+d.between(2, 6), "")
	d.objective(0, "destroy", "ships = [%q]\npoints = 500", name)
	return name
}

// ends returns the first side's view as each round after the first begins.
func (o Outcome) ends() (views []*rules.View) {
	for _, t := range o.Turns {
		if t.Round > 1 && t.Next().Question == rules.AskOrders && (views == nil || views[len(views)-1].Round < t.Round) {
			views = append(views, t.View)
		}
	}
	return views
}

// harmed reports whether the first side aimed at a ship, or came at it or hurt it in any other way.
func (o Outcome) harmed(id rules.ShipID) bool {
	return slices.ContainsFunc(o.Turns, func(t Turn) bool { return victim(t.Command) == id.Unit() }) ||
		slices.ContainsFunc(o.Log, func(e rules.Event) bool {
			return e.Kind == rules.EventDamaged && e.Target == id.Unit() && e.Cause == rules.CauseTorpedo
		})
}

func victim(command rules.Command) rules.Unit {
	switch c := command.(type) {
	case rules.Aim:
		return c.Target
	case rules.Attack:
		return c.Target
	case rules.Ram:
		return c.Target.Unit()
	case rules.Raid:
		return c.Target.Unit()
	case rules.Grapple:
		return c.Target.Unit()
	default:
		return rules.Unit{}
	}
}

func orderAttack(d *draft) bool {
	columns, rows := d.field(d.gunship(), "")
	d.order(`do = "attack", ships = [%q]`, d.ship(1, d.oneOf("hut", "transport"), columns-d.between(6, 12), d.between(4, rows-5), ""))
	d.bait()
	d.marker()
	return true
}

// attacked reports whether the target was fought, and until it was gone nothing else was but by guns that could not reach it.
func attacked(o Outcome) bool {
	const target rules.ShipID = 1
	return o.harmed(target) && !slices.ContainsFunc(o.Turns, func(t Turn) bool {
		other := victim(t.Command)
		if d, _ := t.Directive(0); d.Task == rules.TaskFree || other.Kind != rules.KindShip || other == target.Unit() {
			return false
		}
		aim, guns := t.Command.(rules.Aim)
		sighting, err := t.Sight(&t.Ships[0], target.Unit())
		return !guns || err == nil && slices.ContainsFunc(slices.Collect(aim.Batteries.All()), func(b int) bool { return sighting.Bears(b) == nil })
	})
}

func orderCapture(d *draft) bool {
	_, rows := d.field(d.oneOf("frigate", "destroyer", "cruiser", "carrier", "battleship"), "")
	fmt.Fprintf(&d.tables, "[hull.freighter]\nbased-on = \"transport\"\nshort-range = true\nbatteries = []\nspeed = 2\ndamage-points = %d\n", d.between(10, 60))
	d.order(`do = "capture", ships = [%q]`, d.ship(1, "freighter", d.between(19, 24), d.between(6, rows-7), ""))
	d.ship(1, "hut", d.between(9, 13), rows/2+3, "")
	d.marker()
	d.rounds = 24
	return true
}

// waypoints returns some that are in the open, and the rounds that a slow ship might need for them.
func (d *draft) waypoints(n int) (via string, rounds int) {
	const slowest, comingAbout = 4, 3
	columns, rows := d.size()
	var hexes []string
	from := d.at(7, rows/2)
	for range n {
		column, row := d.between(6, columns-7), d.between(6, rows-7)
		d.fill('.', column-1, row-1, 3, 3)
		to := d.at(column, row)
		hexes, rounds, from = append(hexes, to.String()), rounds+from.Distance(to)/slowest+comingAbout, to
	}
	return "[" + strings.Join(hexes, ", ") + "]", rounds
}

func orderEscort(d *draft) bool {
	_, rows := d.field(d.oneOf("scout", "corvette", "frigate", "destroyer", "cruiser", "carrier"), "")
	d.order(`do = "escort", ships = ["S2"]`)
	d.abreast = true
	d.ship(0, "transport", 7, rows/2-2, "")
	via, _ := d.waypoints(3)
	d.order(`do = "route", via = %s, loop = true`, via)
	d.abreast = false
	d.bait()
	d.marker()
	return true
}

// escorted reports whether the escort ended all but one round in ten within 4 VU of its ward.
func escorted(o Outcome) bool {
	ends := o.ends()
	astray := slices.DeleteFunc(slices.Clone(ends), func(v *rules.View) bool {
		d, _ := v.Directive(0)
		return d.Task == rules.TaskFree || v.Ships[0].Status != rules.ShipActive || v.Ships[0].At.Distance(v.Ships[1].At) <= 4
	})
	return 10*len(astray) <= len(ends)
}

func orderGuard(d *draft) bool {
	columns, rows := d.field(d.anyHull(), "")
	across := d.between(7, 9)
	area := d.area(d.between(19, columns-across-2), d.between(1, rows-across-1), across, across)
	d.order(`do = "guard", area = %s`, corners(area))
	d.bait()
	d.marker()
	return d.allow(area, nil, 10, 10)
}

// guarded reports whether the ship ended each of its last eight rounds in its area.
func guarded(o Outcome) bool {
	ends := o.ends()
	return len(ends) >= 8 && !slices.ContainsFunc(ends[len(ends)-8:], func(v *rules.View) bool {
		d, _ := v.Directive(0)
		return v.Ships[0].Status == rules.ShipActive && !d.Zone.Contains(v.Ships[0].At)
	})
}

func orderRoute(d *draft) bool {
	d.field(d.anyHull(), "")
	via, rounds := d.waypoints(d.between(2, 5))
	d.order(`do = "route", via = %s`, via)
	d.bait()
	d.marker()
	d.rounds = rounds + 3
	return true
}

func routed(o Outcome) bool {
	d, _ := o.Directive(0)
	return d.Task == rules.TaskFree
}

func orderFlee(d *draft) bool {
	columns, rows := d.field(d.anyHull(), "")
	if d.rounds = 7; d.IntN(2) == 0 {
		d.order(`do = "flee"`)
		d.bait()
		d.marker()
		return true
	}
	area := d.area(columns-9, d.between(2, rows-9), 7, 7)
	d.order(`do = "flee", area = %s`, corners(area))
	d.bait()
	d.marker()
	return d.allow(area, nil, 6, 6)
}

func fled(o Outcome) bool {
	if d, _ := o.Turns[0].Directive(0); d.Zone != nil {
		return d.Zone.Contains(o.Ships[0].At)
	}
	return o.Ships[0].Status == rules.ShipWithdrawn
}

func orderLurk(d *draft) bool {
	columns, rows := d.field(d.gunship(), "hidden = true")
	d.order(`do = "lurk", within = %d`, d.between(4, 8))
	d.decoys = fmt.Sprint(d.at(7, rows/2-5))
	d.ship(0, "buoy", 1, rows/2, "")
	d.objective(0, "destroy", "ships = [%q]\npoints = 500", d.ship(1, d.oneOf("hut", "frigate"), columns-d.between(6, 20), d.between(4, rows-5), ""))
	return true
}

// lurked reports whether the ship stayed within 3 VU of its start, and did not show itself, while it was to lurk.
func lurked(o Outcome) bool {
	return !slices.ContainsFunc(o.Turns, func(t Turn) bool {
		i := slices.IndexFunc(t.Contacts, func(c rules.Contact) bool { return c.Ship == 0 && !c.Gone })
		d, _ := t.Directive(0)
		return d.Task == rules.TaskLurk && (t.Contacts[i].At.Distance(t.Ships[0].Spec.At) > 3 || t.Command == rules.Reveal{Contact: rules.ContactID(i)})
	})
}

func orderSpare(d *draft) bool {
	columns, rows := d.field(d.gunship(), "")
	d.order(`do = "free", spare = [%q]`, d.bait())
	d.ship(1, "hut", d.between(9, columns/3), rows/2+d.between(7, 9), "")
	d.marker()
	return true
}

func orderHoldFire(d *draft) bool {
	columns, rows := d.field(d.gunship(), "")
	d.order(`do = %s, hold-fire = true`, d.oneOf(`"free"`, `"attack", ships = ["S2"]`, `"guard", area = `+corners(hex.Area{d.at(5, 8), d.at(13, 18)})))
	d.bait()
	d.ship(1, d.oneOf("corvette", "carrier"), columns-6, rows/2, "")
	return true
}

func heldFire(o Outcome) bool {
	return !slices.ContainsFunc(o.Turns, func(t Turn) bool {
		switch t.Command.(type) {
		case rules.Torpedoes, rules.Launch:
			return !t.Ships[0].Prize
		default:
			return victim(t.Command) != rules.Unit{}
		}
	})
}
