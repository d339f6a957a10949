package draft

import (
	"cmp"
	"slices"
	"strings"

	"voidwake/maps/internal/document"
	"voidwake/maps/internal/packid"
	"voidwake/rules/hex"
)

// textValue is a key whose value is a line of text.
func textValue(key, value string) Field { return Field{Key: key, Value: document.Quote(value)} }

func number(key string, value int) Field { return Field{Key: key, Value: document.Int(value)} }

// ShipFields is the least that a ship needs.
func ShipFields(name, hull string, at hex.Hex, facing hex.Facing) []Field {
	return []Field{textValue("name", name), textValue("hull", hull), {Key: "at", Value: Hex(at)}, textValue("facing", facing.String())}
}

func (d Draft) add(list Path, fields ...Field) Path {
	d.Append(list, fields...)
	return list.At(len(d.Get(list).Items()) - 1)
}

// AddShip gives a side a ship that is named after its hull. Like each Add, it returns the new path.
func (d Draft) AddShip(side Path, hull string, at hex.Hex, facing hex.Facing) Path {
	return d.add(side.To("ship"), ShipFields(d.Unused("ship", document.Titled(packid.Bare(hull))), hull, at, facing)...)
}

// AddDecoy gives a side a decoy.
func (d Draft) AddDecoy(side Path, at hex.Hex) Path { return d.AddHex(side.To("decoys"), at) }

// Add adds a table to any list of them, or a character or a design, with usual values.
func (d Draft) Add(list Path) Path {
	switch kind := list[len(list)-1]; kind {
	case "side":
		taken := d.Choices(&Key{Names: kind})
		free := slices.DeleteFunc([]string{"green", "violet", "blue", "red"}, func(id string) bool { return has(taken, id) })
		return d.add(list, textValue("id", cmp.Or(append(free, d.Unused(kind, kind))...)))
	case "pilot":
		return d.add(list, textValue("name", d.Unused("ship", "Pilot")), textValue("craft", "fury"), number("pilot", 12), number("gunnery", 12))
	case "officer":
		return d.add(list, textValue("name", "Officer"))
	case "objective":
		return d.add(list, textValue("id", d.Unused(kind, kind)), textValue("side", cmp.Or(d.defined("side")...)), textValue("kind", "destroy"), number("points", 50))
	case "event":
		return d.add(list, textValue("id", d.Unused(kind, kind)), Field{Key: "if", Value: "[{ round = 2 }]"}, textValue("message", "Something stirs."))
	case "choice":
		return d.addChoice(list)
	case "if", "any", "orders":
		if len(d.Get(list).Items()) == 0 {
			return d.push(list, d.first(d.Key(list).Item))
		}
	case "mission":
		return d.addMission()
	case "interlude":
		return d.addNode(kind, textValue("text", "Time passes."))
	case "fleet":
		fleet := d.add(list, textValue("id", d.Unused("side", "allies")))
		d.Add(fleet.To("ship"))
		return fleet
	case "character":
		character := list.To(d.Unused(kind, "someone"))
		d.Define(character, textValue("name", document.Titled(character[1])))
		return character
	case "weapon", "faction", "hull", "craft":
		base := cmp.Or(map[string]string{"hull": "frigate", "craft": "fury"}[kind], d.known().offered(kind)[0])
		design := list.To(d.Unused(kind, "my-"+kind))
		d.Define(design, textValue("based-on", base))
		return design
	}
	d.head(list)
	return d.add(list, d.needed(d.Key(list))...)
}

// addChoice adds a choice or, as one alone is none, the first two.
func (d Draft) addChoice(list Path) Path {
	if d.Get(list) != nil {
		return d.add(list, textValue("text", "Something else"))
	}
	if event := list[:len(list)-1]; event[0] == "event" {
		d.Begin(event.To("to"))
	}
	d.add(list, textValue("text", "Yes"))
	d.add(list, textValue("text", "No"))
	return list.At(0)
}

// Customise gives a ship a hull of the scenario's own, based on the one that it has.
func (d Draft) Customise(ship Path) Path {
	base := d.Get(ship.To("hull")).Text()
	design := Path{"hull", d.Unused("hull", "my-"+document.Fold(packid.Bare(base)))}
	d.Define(design, textValue("based-on", base))
	d.Set(ship.To("hull"), document.Quote(design[1]))
	return design
}

// Transfer moves a ship or a pilot to another side.
func (d Draft) Transfer(unit, side Path) Path {
	fields := d.Get(unit).Fields()
	d.Remove(unit)
	return d.add(side.To(unit[2]), fields...)
}

// Duplicate adds a copy of a ship under a name of its own.
func (d Draft) Duplicate(ship Path, at hex.Hex) Path {
	name := d.Unused("ship", strings.TrimRight(d.Get(ship.To("name")).Text(), " 0123456789"))
	twin := d.add(ship[:len(ship)-1], d.Get(ship).Fields()...)
	d.Set(twin.To("name"), document.Quote(name))
	d.Set(twin.To("at"), Hex(at))
	return twin
}
