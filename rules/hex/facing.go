package hex

// Facing is one of the six directions across a hex edge.
//
//enum:names
type Facing uint8

// The facings, anticlockwise.
const (
	East      Facing = iota //enum:name e
	NorthEast               //enum:name ne
	NorthWest               //enum:name nw
	West                    //enum:name w
	SouthWest               //enum:name sw
	SouthEast               //enum:name se
)

// Facings counts the facings, so that "range Facings" visits each.
const Facings Facing = 6

var steps = [Facings]Hex{{1, 0}, {1, -1}, {0, -1}, {-1, 0}, {-1, 1}, {0, 1}}

// Turn returns f turned n sixths of a circle to port, or to starboard if n is negative.
func (f Facing) Turn(n int) Facing {
	n = (int(f) + n) % 6
	if n < 0 {
		n += 6
	}
	return Facing(n)
}

// TurnsTo counts the turns from f to other, the short way round.
func (f Facing) TurnsTo(other Facing) int {
	n := int(max(f, other) - min(f, other))
	return min(n, 6-n)
}

// Arc is a quarter of the space around a ship (BOARD-2).
//
//enum:names
type Arc uint8

// The arcs.
const (
	Fore Arc = iota
	Port
	Starboard
	Aft
)

// ArcTo returns the arc in which a ship at h with the given heading sees other. A hex on a border
// is in the side arc, and the ship's own hex is in the fore arc.
func (h Hex) ArcTo(heading Facing, other Hex) Arc {
	v := h.seen(heading, other)
	ahead, abeam := 2*v.Q+v.R, 3*max(v.R, -v.R)
	switch {
	case abeam < ahead || h == other:
		return Fore
	case abeam < -ahead:
		return Aft
	case v.R < 0:
		return Port
	default:
		return Starboard
	}
}

// Bearing returns the facing that points most nearly from h to other.
func (h Hex) Bearing(other Hex) Facing {
	f, straight, slant := h.legs(other)
	if slant > straight {
		return f.Turn(1)
	}
	return f
}

// seen returns the way from h to other, turned so that heading points east.
func (h Hex) seen(heading Facing, other Hex) Hex {
	q, r := other.Q-h.Q, other.R-h.R
	if heading >= West {
		q, r, heading = -q, -r, heading-West
	}
	switch heading {
	case NorthEast:
		return Hex{-r, q + r}
	case NorthWest:
		return Hex{-q - r, q}
	default:
		return Hex{q, r}
	}
}

// legs splits the way from h to other into steps toward f and steps one facing to port of f.
func (h Hex) legs(other Hex) (f Facing, straight, slant int) {
	for f := range Facings {
		if v := h.seen(f, other); v.R <= 0 && v.Q+v.R > 0 {
			return f, v.Q + v.R, -v.R
		}
	}
	return East, 0, 0
}
