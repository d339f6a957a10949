package document

import (
	"reflect"
	"slices"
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
}

// Describe returns the format that [Decode] reads into T.
func Describe[T any]() *Key { return describe(reflect.TypeFor[T](), "") }

func describe(t reflect.Type, tag reflect.StructTag) *Key {
	least, most := Range(tag)
	k := &Key{Least: int(least), Most: int(most), Names: tag.Get("names")}
	switch reflect.Zero(t).Interface().(type) {
	case interface{ isValue() }:
		return describe(t.Field(0).Type, tag)
	case interface{ isTable() }:
		value, _ := t.Elem().FieldByName("V")
		k.Form, k.Item = ByID, describe(value.Type, tag)
		return k
	case Listed:
		k.Form, k.Keys = Section, describeFields(t)
		return k
	}
	switch t.Kind() {
	case reflect.Struct:
		k.Form, k.Keys = Section, describeFields(t)
	case reflect.Slice:
		k.Form, k.Item = List, describe(t.Elem(), tag)
	case reflect.Array:
		k.Form, k.Item = Tuple, describe(t.Elem(), tag)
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

func describeFields(t reflect.Type) []Key {
	var keys []Key
	names, fields := keyedFields(t)
	for i, f := range fields {
		k := describe(f.Type, f.Tag)
		k.Name, k.Doc, k.Default = names[i], f.Tag.Get("doc"), f.Tag.Get("default")
		_, k.Required = f.Tag.Lookup("required")
		keys = append(keys, *k)
	}
	return keys
}

func keyedFields(t reflect.Type) (keys []string, fields []reflect.StructField) {
	if listed, ok := reflect.TypeAssert[Listed](reflect.Zero(t)); ok {
		for i, tag := range listed.Tags() {
			keys, fields = append(keys, tag.Get("key")), append(fields, reflect.StructField{Type: t.Elem(), Tag: tag, Index: []int{i}})
		}
		return keys, fields
	}
	keys, fields = make([]string, 0, t.NumField()), make([]reflect.StructField, 0, t.NumField())
	for f := range t.Fields() {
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
