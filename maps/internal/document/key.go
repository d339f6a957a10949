package document

import (
	"reflect"
	"slices"
	"sync"
)

// Form is how a key's value is written.
type Form uint8

// The forms.
const (
	Line    Form = iota // one line of text
	Prose               // text of any length
	Number              // a whole number, unless Quarters
	Flag                // true or false
	Keyword             // one of Words
	Tuple               // exactly Length of Item
	List                // any number of Item
	Section             // a table of Keys
	ByID                // a table of Item, under ids of the author's choosing
)

// Key describes one key of a format, as its field's type and tags do to [Decode].
type Key struct {
	Name, Doc, Default string
	Required           bool
	Form               Form
	Least, Most        int
	Quarters           bool   // a number goes in steps of 0.25, as every float64 field does
	Names              string // what kind of thing its text or ids refer to, such as "hull"
	Words              []string
	Length             int
	Shape              string // how a tuple is written
	Item               *Key
	Keys               []Key
	OrID               bool // an id may stand in place of the tuple
	Again              bool // the section is inside itself, so its Keys lead back here

	refers string // Names, or a kind of thing that an editor offers no list of
}

// Describe returns the format that [Decode] reads into T.
func Describe[T any]() *Key { return describer{}.describe(reflect.TypeFor[T](), "") }

// A describer holds the keys of each section that it is inside.
type describer map[reflect.Type][]Key

func (d describer) describe(t reflect.Type, tag reflect.StructTag) *Key {
	least, most := Range(tag)
	k := &Key{Least: int(least), Most: int(most), Names: tag.Get("names"), refers: kindOf(tag)}
	switch reflect.Zero(t).Interface().(type) {
	case interface{ isValue() }:
		return d.describe(t.Field(0).Type, tag)
	case interface{ isOrID() }:
		k = d.describe(t.Field(0).Type, reflect.StructTag(`names:"" `)+tag)
		k.OrID, k.Names = true, tag.Get("names")
		return k
	case interface{ isTable() }:
		value, _ := t.Elem().FieldByName("V")
		k.Form, k.Item = ByID, d.describe(value.Type, tag)
		return k
	case Listed:
		k.Form, k.Keys = Section, d.describeFields(t)
		return k
	}
	switch t.Kind() {
	case reflect.Pointer:
		return d.describe(t.Elem(), tag)
	case reflect.Struct:
		if k.Keys, k.Again = d[t]; !k.Again {
			k.Keys = d.describeFields(t)
		}
		k.Form = Section
	case reflect.Slice:
		k.Form, k.Item = List, d.describe(t.Elem(), tag)
	case reflect.Array:
		k.Form, k.Item = Tuple, d.describe(t.Elem(), tag)
		k.Length, k.Shape = t.Len(), reflect.Zero(t).Interface().(Shaped).Shape()
	case reflect.Bool:
		k.Form = Flag
	case reflect.Uint8:
		k.Form, k.Words = Keyword, Keywords(t)
	case reflect.String:
		if _, long := tag.Lookup("long"); long {
			k.Form = Prose
		}
	default:
		k.Form, k.Quarters = Number, t.Kind() == reflect.Float64
	}
	return k
}

func (d describer) describeFields(t reflect.Type) []Key {
	_, fields := keyedFields(t)
	fields = slices.DeleteFunc(slices.Clone(fields), func(f reflect.StructField) bool { return f.Tag.Get("unlisted") != "" })
	keys := make([]Key, len(fields))
	d[t] = keys
	defer delete(d, t)
	for i, f := range fields {
		k := d.describe(f.Type, f.Tag)
		k.Name, k.Doc, k.Default = f.Tag.Get("key"), f.Tag.Get("doc"), f.Tag.Get("default")
		_, k.Required = f.Tag.Lookup("required")
		keys[i] = *k
	}
	return keys
}

// layouts keeps a [layout] for each type, as tags are slow to read and a file has many tables of a kind.
var layouts sync.Map

type layout struct {
	keys   []string
	fields []reflect.StructField
}

// keyedFields returns the keys of a table's type and their fields, which must not be changed.
func keyedFields(t reflect.Type) ([]string, []reflect.StructField) {
	known, ok := layouts.Load(t)
	if !ok {
		keys, fields := readTags(t)
		known, _ = layouts.LoadOrStore(t, layout{keys, fields})
	}
	return known.(layout).keys, known.(layout).fields
}

func readTags(t reflect.Type) (keys []string, fields []reflect.StructField) {
	if listed, ok := reflect.TypeAssert[Listed](reflect.Zero(t)); ok {
		for i, tag := range listed.Tags() {
			keys, fields = append(keys, tag.Get("key")), append(fields, reflect.StructField{Type: t.Elem(), Tag: tag, Index: []int{i}})
		}
		return keys, fields
	}
	keys, fields = make([]string, 0, t.NumField()), make([]reflect.StructField, 0, t.NumField())
	for _, f := range reflect.VisibleFields(t) {
		if key := f.Tag.Get("key"); key != "" {
			keys, fields = append(keys, key), append(fields, f)
		}
	}
	return keys, fields
}

// Members returns the keys of the table, or of each of the tables, that k holds.
func (k *Key) Members() []Key {
	if k.Item != nil {
		return k.Item.Keys
	}
	return k.Keys
}

// Member returns one of [Key.Members], or nil.
func (k *Key) Member(name string) *Key {
	members, name := k.Members(), Fold(name)
	if i := slices.IndexFunc(members, func(m Key) bool { return m.Name == name }); i >= 0 {
		return &members[i]
	}
	return nil
}
