package maps

import (
	"voidwake/maps/internal/document"
	"voidwake/rules"
	"voidwake/rules/hex"
)

// Area is a part of the board that a scenario has given an id.
type Area struct {
	ID, Name string
	Zone     hex.Zone
}

func (b *builder) areas() {
	for i := range b.file.Areas {
		entry := &b.file.Areas[i]
		if b.setup.Duel != nil {
			b.Errorf(entry.At, "a duel has no areas")
		}
		a := Area{ID: entry.ID, Name: entry.V.Name.V, Zone: b.shape(&entry.V, entry.At)}
		if b.out.Areas = append(b.out.Areas, a); a.Name != "" {
			b.setup.Landmarks = append(b.setup.Landmarks, rules.Landmark{Name: a.Name, Zone: a.Zone})
		}
	}
}

func (b *builder) shape(f *areaFile, at document.Place) hex.Zone {
	board := &b.setup.Board
	switch round := f.Centre.At > 0 || f.Radius.At > 0; {
	case countOf(f.Corners.At > 0, round, len(f.Hexes) > 0) != 1:
		b.Errorf(at, `an area needs exactly one of "corners", "centre" with "radius", and "hexes"`)
	case round && (f.Centre.At == 0 || f.Radius.At == 0):
		b.Errorf(max(f.Centre.At, f.Radius.At), "a round area needs both centre and radius")
	case round && f.Centre.Set && b.onBoard("the centre", f.Centre.V.hex(), f.Centre.At):
		return hex.Disc(f.Centre.V.hex(), f.Radius.V, hex.Area{hex.At(0, 0), hex.At(board.Columns-1, board.Rows-1)})
	case len(f.Hexes) > 0:
		return hex.ZoneOf(b.hexes(f.Hexes))
	}
	return hex.Zone{Bounds: b.area(f.Corners)}
}

func (b *builder) hexes(places []document.Value[place]) (hexes []hex.Hex) {
	for _, p := range places {
		b.onBoard("the hex", p.V.hex(), p.At)
		hexes = append(hexes, p.V.hex())
	}
	return hexes
}

// zone returns the area that a key gives by its corners or its id. It is the zero Zone if the key is missing or wrong.
func (b *builder) zone(v document.Value[where]) hex.Zone {
	if v.V.ID == "" {
		return hex.Zone{Bounds: b.area(document.Value[area]{V: v.V.V, At: v.At, Set: v.Set})}
	}
	for _, a := range b.out.Areas {
		if a.ID == v.V.ID {
			return a.Zone
		}
	}
	b.Errorf(v.At, "%s", undefined("area", v.V.ID, b.file.Areas.IDs(), "define it under [area.ID], or give two corner hexes"))
	return hex.Zone{}
}

// optionalZone is [builder.zone], or nil if the key is missing.
func (b *builder) optionalZone(v document.Value[where]) *hex.Zone {
	if !v.Set {
		return nil
	}
	return new(b.zone(v))
}

func countOf(facts ...bool) (n int) {
	for _, fact := range facts {
		if fact {
			n++
		}
	}
	return n
}
