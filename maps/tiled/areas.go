package tiled

import (
	"image"
	"math"

	"voidwake/maps"
	"voidwake/maps/internal/document"
	"voidwake/maps/tiled/internal/tmx"
	"voidwake/rules/hex"
)

const rowPitch = TileHeight * 3 / 4

// cover makes an object the rectangle that takes in a block's centres, in pushed and unpushed rows alike.
func cover(o *tmx.Object, area hex.Area) {
	block := image.Rectangle{image.Pt(area[0].Offset()), image.Pt(area[1].Offset())}.Canon()
	o.X, o.Y = float64(block.Min.X*TileWidth+TileWidth/4), float64(block.Min.Y*rowPitch+TileHeight/8)
	o.Width, o.Height, o.Point = float64((block.Dx()+1)*TileWidth), float64((block.Dy()+1)*rowPitch), false
}

// areas makes a rectangle of a block, an ellipse of a disc, and of a list of hexes a point for each.
func (e *exporter) areas(all []maps.Area) (objects []tmx.Object) {
	table := maps.Format().Member(areaClass)
	for i, n := range e.file.Get(document.Path{areaClass}).Items() {
		zone, name := all[i].Zone, document.Plain(n.Key())
		o := e.point(areaClass, name, zone.Nearest(zone.Bounds[0]), propertiesOf(table, n, "corners", "centre", "radius", "hexes"))
		switch {
		case len(zone.Hexes) > mostPoints:
			o.Properties = propertiesOf(table, n)
		case len(zone.Hexes) > 0:
			o.X, o.Y = e.Centre(image.Pt(zone.Hexes[0].Offset()))
			objects = append(objects, o)
			for _, h := range zone.Hexes[1:] {
				objects = append(objects, e.point(areaClass, name, h, nil))
			}
			continue
		case n.Get("centre") != nil:
			across := float64(2*zone.Radius+1) * pitchOf(&e.Map)
			x, y := e.Centre(image.Pt(zone.Centre.Offset()))
			o.X, o.Y, o.Width, o.Height, o.Point, o.Ellipse = x-across/2, y-across/2, across, across, false, true
		default:
			cover(&o, zone.Bounds)
		}
		objects = append(objects, o)
	}
	return objects
}

// mostPoints keeps 500 areas within the limit on objects. A longer list of hexes stays a property.
const mostPoints = 12

// pitchOf returns how far it is from the centre of a hex to that of the next.
func pitchOf(m *tmx.Map) float64 {
	x0, y0 := m.Centre(image.Pt(0, 0))
	x1, y1 := m.Centre(image.Pt(0, 1))
	return max(math.Hypot(x1-x0, y1-y0), 1)
}
