package yard

import (
	"voidwake/sprites/internal/cutout"
	"voidwake/sprites/internal/paint"
)

// Pictured is the plan of a vessel that an author drew, as long as any other unless it is too broad for that.
func Pictured(vessel *cutout.Cutout) Plan {
	const length, broadest, leastDrive, mostDrives = 96, 92, 1.2, 6
	return func(y *Yard) {
		size, middle := vessel.Size(), paint.Pt(3, 0)
		scale := min(length/size.X, broadest/size.Y)
		y.Paste(vessel.In(y.livery), middle.Sub(size.Mul(scale/2)), middle.Add(size.Mul(scale/2)))
		for _, drive := range vessel.Drives() {
			if at, radius := middle.Add(drive.At.Mul(scale)), 0.4*drive.Width*scale; radius >= leastDrive && len(y.nozzles) < mostDrives {
				y.Exhaust(at.X, at.Y, min(radius, 4.5))
			}
		}
	}
}

// Painted returns the style with its plating in a faction's colour. A transparent one changes nothing.
func (s Style) Painted(colour paint.Colour) Style {
	coat := func(m *paint.Material, shade paint.Colour, depth float64) {
		m.Colour = m.Colour.Mix(shade, depth*colour.A)
	}
	dark := colour.Lit(0.6)
	coat(&s.Hull, colour, 0.72)
	coat(&s.Armour, dark, 0.72)
	coat(&s.Deck, colour, 0.14)
	coat(&s.Frame, dark, 0.2)
	return s
}
