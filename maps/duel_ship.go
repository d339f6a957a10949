package maps

import (
	"slices"

	"voidwake/maps/internal/document"
	"voidwake/rules"
)

type duelShipFile struct {
	Name   text                          `key:"name" required:"" doc:"Unique in the file."`
	Side   text                          `key:"side" required:"" names:"side" doc:"Whose it is. That side needs no pilots, and its latecomers launch from any bays."`
	Hull   text                          `key:"hull" required:"" names:"hull" doc:"A standard hull, or one of your own."`
	Crew   document.Value[rules.Quality] `key:"crew" default:"average" doc:"The crew's quality, which aims the flak."`
	Damage number                        `key:"damage" default:"0" range:"0..9999" doc:"Damage points already lost."`
}

func (b *builder) ownsDuelShip(side rules.SideID) bool {
	owner := b.file.Chase.V.Ship.V.Side
	return owner.Set && b.Fold(owner.V) == b.setup.Sides[side].ID && len(b.setup.Ships) == 0
}

// duelShip builds the ship as one on the board is, with no hex and no squadrons.
func (b *builder) duelShip(side rules.SideID, faction *factionFile) {
	f := &b.file.Chase.V.Ship.V
	b.ship(side, faction, &shipFile{Name: f.Name, Hull: f.Hull, Crew: f.Crew, Damage: f.Damage, Squadrons: squadronList{Set: true}})
}

func (b *builder) isDuelShip(name text) bool {
	own := b.file.Chase.V.Ship.V.Name
	return name.Set && own.Set && b.Fold(name.V) == b.Fold(own.V)
}

// aboutTheShip makes an objective one about a duel's ship, if it is: it names the ship or a system, or
// there are no pilots that it could mean.
func (b *builder) aboutTheShip(o *rules.Objective, f *objectiveFile) bool {
	named := slices.ContainsFunc(f.Ships.V, b.isDuelShip)
	if b.setup.Duel == nil || len(b.setup.Ships) == 0 || o.Side == rules.NoSide {
		if f.System.Set && !b.file.Chase.V.Ship.Set {
			b.Errorf(f.System.At, "only the ship of a duel, [chase.target], has a system to knock out")
		}
		return named || f.System.Set
	}
	ship := &b.setup.Ships[0]
	suits := func(side rules.SideID) bool {
		return (b.setup.Sides[side].Team != b.setup.Sides[o.Side].Team) == (o.Goal == rules.GoalDestroy)
	}
	if !named && !f.System.Set && (len(f.Ships.V) > 0 || slices.ContainsFunc(b.setup.Pilots, func(p rules.PilotSpec) bool { return suits(p.Side) })) {
		return false
	}
	o.Ships, o.Count, o.System = []rules.ShipID{0}, 1, f.System.V
	has := [...]bool{true, ship.Hull.Turrets > 0, ship.Hull.Shields > 0, !ship.Hull.Station(), len(ship.Hull.Bays) > 0}
	switch {
	case len(f.Ships.V) > 1 || len(f.Ships.V) == 1 && !named || f.Count.V > 1:
		b.Errorf(max(f.Ships.At, f.Count.At), "an objective about %s names nothing else; give the pilots one of their own", ship.Name)
	case o.Goal == rules.GoalEscape || f.System.Set && o.Goal != rules.GoalDestroy:
		b.Errorf(f.Kind.At, "an objective is to destroy %s, to destroy a system of it, or to protect the whole of it", ship.Name)
	case !has[o.System] && ship.Hull.Form != "":
		b.Errorf(f.System.At, "%s has no %s", ship.Name, o.System)
	case !suits(ship.Side):
		b.Warnf(f.Side.At, "side %q is asked to %s %s, which is on the wrong side for that", f.Side.V, o.Goal, ship.Name)
	}
	return true
}
