package tiled

import (
	"fmt"
	"slices"
	"strconv"

	"voidwake/maps/draft"
	"voidwake/maps/internal/document"
	"voidwake/maps/tiled/internal/tmx"
)

// find returns the last property of a name, or the zero one.
func find(properties []tmx.Property, name string) tmx.Property {
	for _, p := range slices.Backward(properties) {
		if document.Fold(p.Name) == name {
			return p
		}
	}
	return tmx.Property{}
}

// propertyOf returns a property's text, or its type if it holds other values. It is "" if there is none.
func propertyOf(properties []tmx.Property, name string) string {
	switch p := find(properties, name); {
	case len(p.Items)+len(p.Members) > 0:
		return p.Type
	case p.Type == tmx.Reference && p.Text() == "0":
		return ""
	default:
		return p.Text()
	}
}

// fieldsOf turns properties into the keys of a table, in the format's order, on top of defaults.
// Those that the table does not have come last, for the loader to explain.
func (im *importer) fieldsOf(table *document.Key, properties []tmx.Property, defaults ...document.Field) []document.Field {
	var names []string
	given := map[string]tmx.Property{}
	for _, p := range properties {
		name := document.Fold(p.Name)
		if _, repeated := given[name]; !repeated && table.Member(name) == nil {
			names = append(names, name)
		}
		given[name] = p
	}
	var fields []document.Field
	for _, key := range table.Members() {
		if value := im.valueOf(&key, given[key.Name]); value != "" {
			fields = append(fields, field(key.Name, value))
		} else if i := slices.IndexFunc(defaults, func(f document.Field) bool { return f.Key == key.Name }); i >= 0 {
			fields = append(fields, defaults[i])
		}
	}
	for _, name := range names {
		if value := im.valueOf(new(document.Key), given[name]); value != "" {
			fields = append(fields, field(name, value))
		}
	}
	return fields
}

// valueOf returns a property as the value of a key, or "" if it has none. What does not fit the key is
// kept as text, for the loader to explain.
func (im *importer) valueOf(key *document.Key, p tmx.Property) document.Literal {
	const deepest = 12 // conditions nest without end
	if im.depth++; im.depth > deepest {
		p = tmx.Property{Value: "nested too deep"}
	}
	defer func() { im.depth-- }()
	listed := key.Form == document.List || key.Form == document.Tuple
	switch {
	case p.Type == tmx.List && len(p.Items) == 0:
		return ""
	case p.Type == tmx.Class && len(p.Members) == 0:
		im.warnf("the property %.60q is left out: a map does not hold the defaults of a class, so set its members", p.Name)
		return ""
	case p.Type == tmx.List && listed:
		return im.listOf(key.Item, p.Items)
	case key.Form == document.List && key.Item.Form == document.Tuple && im.referredTo(p) != nil:
		return im.route(im.referredTo(p))
	case key.Form == document.List && (p.Type == tmx.Class || p.Type == tmx.Reference):
		return im.listOf(key.Item, []tmx.Property{p})
	case p.Type == tmx.Class && key.Form == document.Section:
		return document.TableOf(im.fieldsOf(key, p.Members)...)
	case p.Type == tmx.Class && key.Form == document.ByID:
		return im.tableByID(key.Item, p.Members)
	case p.Type == tmx.List || p.Type == tmx.Class:
		return document.Quote("a " + p.Type)
	case p.Type == tmx.Reference:
		return im.reference(key, p)
	case p.Type == tmx.Untyped && (listed || key.Names != "" && key.Form != document.Number):
		p.Type = tmx.Reference
		return im.valueOf(key, p)
	case p.Type == tmx.Colour && len(p.Text()) == len("#AARRGGBB"):
		return document.Quote("#" + p.Text()[len("#AA"):])
	case p.Text() == "":
		return ""
	}
	return key.Typed(p.Text())
}

func (im *importer) listOf(item *document.Key, properties []tmx.Property) document.Literal {
	var items []document.Literal
	for _, p := range properties {
		if value := im.valueOf(item, p); value != "" {
			items = append(items, value)
		}
	}
	if items == nil {
		return ""
	}
	return document.ListOf(items...)
}

func (im *importer) tableByID(item *document.Key, members []tmx.Property) document.Literal {
	var fields []document.Field
	for _, p := range members {
		if value := im.valueOf(item, p); value != "" {
			fields = append(fields, field(p.Name, value))
		}
	}
	return document.TableOf(fields...)
}

// referredTo returns the object that a property points at, and notes that one does, or else returns nil.
func (im *importer) referredTo(p tmx.Property) *thing {
	if id, _ := strconv.Atoi(p.Text()); p.Type == tmx.Reference && id != 0 && im.byID[id] != nil {
		im.byID[id].pointedAt = true
		return im.byID[id]
	}
	return nil
}

// reference returns the object that a property points at as a key wants it: as an area, a hex or a name.
func (im *importer) reference(key *document.Key, p tmx.Property) document.Literal {
	switch t := im.referredTo(p); {
	case p.Text() == "0":
	case t == nil:
		im.warnf("the property %.60q is left out: there is no object %.20s", p.Name, p.Text())
	case key.OrID && t.class == areaClass:
		return document.Quote(t.called)
	case key.OrID:
		return im.where(*t)
	case key.Form == document.Tuple && key.Item.Form == document.Tuple:
		return draft.Area(im.areaOf(*t))
	case key.Form == document.Tuple:
		return draft.Hex(im.hexOf(im.cellOf(*t)))
	case t.called == "":
		im.warnf("the property %.60q is left out: object %d has no name", p.Name, t.id)
	default:
		return document.Quote(fmt.Sprintf("%.200s", t.called)) // which is still too long to be a name
	}
	return ""
}

// route returns the hexes of an object's corners, or enough of them for the loader to refuse.
func (im *importer) route(t *thing) document.Literal {
	const tooMany = 100
	var hexes []document.Literal
	for _, corner := range t.Corners[:min(len(t.Corners), tooMany)] {
		hexes = append(hexes, draft.Hex(im.hexOf(im.CellAt(corner.X, corner.Y))))
	}
	return document.ListOf(hexes...)
}
