package sprites

import (
	"image/color"
	"slices"

	"voidwake/sprites/internal/brood"
	"voidwake/sprites/internal/concord"
	"voidwake/sprites/internal/paint"
	"voidwake/sprites/internal/reaver"
	"voidwake/sprites/internal/veil"
	"voidwake/sprites/internal/yard"
)

// drawn is every set of shapes. The catalogue says which factions there are, and each takes one of these.
var drawn = [...]yard.Shapes{concord.Shapes, reaver.Shapes, veil.Shapes, brood.Shapes}

// shapes returns the set with a name, or else the first, in a faction's colour.
func shapes(name string, colour color.RGBA) yard.Shapes {
	set := drawn[max(slices.IndexFunc(drawn[:], func(s yard.Shapes) bool { return s.Name == name }), 0)]
	set.Style = set.Style.Painted(paint.From(colour))
	return set
}
