package maps

import (
	"slices"

	"voidwake/maps/internal/document"
	"voidwake/rules"
)

// givenOrders is orders and their place, for the checks that need the whole battle.
type givenOrders struct {
	rules.Assignment
	at document.Place
}

// firstOrders reads the orders that ships start under.
func (b *builder) firstOrders() {
	for id, f := range b.shipFiles {
		if f.Orders.Set {
			b.setup.Orders = append(b.setup.Orders, b.assignment([]rules.ShipID{rules.ShipID(id)}, &f.Orders.V, f.Orders.At))
		}
	}
}

func (b *builder) assignment(ships []rules.ShipID, f *ordersFile, at document.Place) rules.Assignment {
	d := rules.Directive{
		Task: f.Do.V, Zone: b.optionalZone(f.Area), Via: b.hexes(f.Via), Loop: f.Loop.V, Spare: b.shipList(f.Spare), HoldFire: f.HoldFire.V,
	}
	if d.Ships, _ = b.someShips("ships", f.Ships); d.Task == rules.TaskLurk {
		d.Within = f.Within.V
	}
	within(b.Report, theScenario, f.Via, mostWaypoints, "hexes in a route")
	if f.Do.Set || f.Do.At == 0 {
		b.checkTask(f, at)
	}
	a := rules.Assignment{For: ships, Directive: d}
	b.orders = append(b.orders, givenOrders{Assignment: a, at: at})
	return a
}

// checkTask refuses orders that lack what their task needs, or have what it has no use for.
func (b *builder) checkTask(f *ordersFile, at document.Place) {
	task := f.Do.V
	for _, key := range []struct {
		name            string
		at              document.Place
		needed, allowed []rules.Task
	}{
		{"ships", f.Ships.At, []rules.Task{rules.TaskAttack, rules.TaskCapture, rules.TaskEscort}, nil},
		{"area", f.Area.At, []rules.Task{rules.TaskGuard}, []rules.Task{rules.TaskFlee}},
		{"via", firstPlace(f.Via), []rules.Task{rules.TaskRoute}, nil},
		{"loop", f.Loop.At, nil, []rules.Task{rules.TaskRoute}},
		{"within", f.Within.At, nil, []rules.Task{rules.TaskLurk}},
	} {
		switch needed := slices.Contains(key.needed, task); {
		case needed && key.at == 0:
			b.Errorf(at, "an order to %s needs the key %q", task, key.name)
		case !needed && key.at > 0 && !slices.Contains(key.allowed, task):
			b.Errorf(key.at, "%q has no use with do = %q; it goes with %s", key.name, task, alternatives(slices.Concat(key.needed, key.allowed)))
		}
	}
}

func alternatives(tasks []rules.Task) string {
	list := tasks[0].String()
	for i, task := range tasks[1:] {
		if i == len(tasks)-2 {
			return list + " or " + task.String()
		}
		list += ", " + task.String()
	}
	return list
}

func firstPlace[T any](list []document.Value[T]) document.Place {
	if len(list) == 0 {
		return 0
	}
	return list[0].At
}
