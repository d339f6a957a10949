package tmx

import (
	"cmp"
	"encoding/xml"
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"
)

// Object is a point, a shape or a tile, placed in pixels.
type Object struct {
	ID   int    `xml:"id,attr"`
	Name string `xml:"name,attr,omitempty"`
	Classed
	Template string   `xml:"template,attr,omitempty"`
	GID      uint32   `xml:"gid,attr,omitempty"`
	X        float64  `xml:"x,attr"`
	Y        float64  `xml:"y,attr"`
	Width    float64  `xml:"width,attr,omitempty"`
	Height   float64  `xml:"height,attr,omitempty"`
	Rotation *float64 `xml:"rotation,attr"` // in degrees, clockwise about X and Y
	Point    Mark     `xml:"point,omitempty"`
	Ellipse  Mark     `xml:"ellipse,omitempty"`
	Capsule  Mark     `xml:"capsule,omitempty"`
	Polygon  Points   `xml:"polygon,omitempty"`
	Polyline Points   `xml:"polyline,omitempty"`
}

// Mark is an empty element in XML, and a truth value in JSON.
type Mark bool

// MarshalXML implements [xml.Marshaler].
func (Mark) MarshalXML(e *xml.Encoder, start xml.StartElement) error {
	return e.EncodeElement("", start)
}

// UnmarshalXML implements [xml.Unmarshaler].
func (m *Mark) UnmarshalXML(d *xml.Decoder, _ xml.StartElement) error {
	*m = true
	return d.Skip()
}

// Point is a place or a distance, in pixels.
type Point struct {
	X float64 `xml:"x,attr"`
	Y float64 `xml:"y,attr"`
}

// Points are the corners of a polygon or a line, from its object's place.
type Points []Point

// UnmarshalXML implements [xml.Unmarshaler].
func (ps *Points) UnmarshalXML(d *xml.Decoder, start xml.StartElement) error {
	var element struct {
		Points string `xml:"points,attr"`
	}
	if err := d.DecodeElement(&element, &start); err != nil {
		return err
	}
	for pair := range strings.FieldsSeq(element.Points) {
		var p Point
		if _, err := fmt.Sscanf(pair, "%g,%g", &p.X, &p.Y); err != nil {
			return fmt.Errorf("%.20q is not a point", pair)
		}
		if *ps = append(*ps, p); len(*ps) > mostValues {
			return fmt.Errorf("a shape is over the limit of %d points", mostValues)
		}
	}
	return nil
}

// Placed is an object with all that it has from its template, and the tile that it is made from, if any.
type Placed struct {
	Object
	Tile Tile
	set  Tileset
}

// Size returns roughly how many bytes it takes.
func (o *Placed) Size() int {
	return len(o.Name) + len(o.Kind()) + sizeOf(o.Properties) + sizeOf(o.Tile.Properties) + 16*(len(o.Polygon)+len(o.Polyline))
}

// Template is a file with an object for others to be made from.
type Template struct {
	Tileset *Tileset `xml:"tileset"`
	Object  *Object  `xml:"object"`

	err error
}

// Templates reads those of a map, each once.
type Templates struct {
	m     *Map
	open  Opener
	known map[string]*Template
}

// Templates returns a reader of the map's templates.
func (m *Map) Templates(open Opener) Templates { return Templates{m, open, map[string]*Template{}} }

// Complete gives an object whatever it does not say for itself.
func (ts Templates) Complete(o Object) (Placed, error) {
	whole := Placed{Object: o}
	if o.GID != 0 {
		whole.Tile, whole.set = ts.m.Tile(o.GID)
	}
	if o.Template == "" {
		return whole, nil
	}
	if ts.known[o.Template] == nil {
		t := new(Template)
		ts.known[o.Template], t.err = t, ts.read(o.Template, t)
	}
	t := ts.known[o.Template]
	if t.err != nil {
		return whole, t.err
	}
	base := t.Object
	if o.GID == 0 && base.GID != 0 && t.Tileset != nil {
		whole.GID, whole.Tile, whole.set = base.GID, t.Tileset.tile(base.GID), *t.Tileset
	}
	whole.Name, whole.Rotation = cmp.Or(o.Name, base.Name), cmp.Or(o.Rotation, base.Rotation)
	whole.Classed = Classed{Type: cmp.Or(o.Kind(), base.Kind()), Properties: slices.Concat(base.Properties, o.Properties)}
	whole.Width, whole.Height = cmp.Or(o.Width, base.Width), cmp.Or(o.Height, base.Height)
	if !bool(o.Point || o.Ellipse || o.Capsule) && o.Polygon == nil && o.Polyline == nil {
		whole.Point, whole.Ellipse, whole.Capsule, whole.Polygon, whole.Polyline = base.Point, base.Ellipse, base.Capsule, base.Polygon, base.Polyline
	}
	return whole, nil
}

func (ts Templates) read(source string, t *Template) error {
	file, err := ts.open(source)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }()
	switch err := decode(ts.m, file, t); {
	case err != nil:
		return err
	case t.Object == nil:
		return errors.New("it holds no object")
	case t.Tileset == nil || t.Tileset.Source == "":
		return nil
	}
	if !path.IsAbs(t.Tileset.Source) {
		t.Tileset.Source = path.Join(path.Dir(source), t.Tileset.Source)
	}
	// Tiled lists a template's tileset in the map as well, where it has been read already or warned of.
	if i := slices.IndexFunc(ts.m.Tilesets, func(s Tileset) bool { return path.Clean(s.Source) == t.Tileset.Source }); i >= 0 {
		first := t.Tileset.FirstGID
		*t.Tileset = ts.m.Tilesets[i]
		t.Tileset.FirstGID = first
		return nil
	}
	if err := ts.m.Load(t.Tileset, ts.open); err != nil {
		return fmt.Errorf("its tileset %q: %w", t.Tileset.Source, err)
	}
	return nil
}
