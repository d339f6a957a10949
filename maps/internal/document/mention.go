package document

import (
	"cmp"
	"reflect"
)

func kindOf(tag reflect.StructTag) string { return cmp.Or(tag.Get("names"), tag.Get("refers")) }

// Mentions visits each text and each id in a decoded struct that refers to a thing of some kind.
// The visitor may change it.
func Mentions[T any](decoded *T, visit func(kind string, text *string, at Place)) {
	mentions(reflect.ValueOf(decoded), "", 0, visit)
}

func mentions(v reflect.Value, kind string, at Place, visit func(string, *string, Place)) {
	switch v.Kind() {
	case reflect.String:
		if kind != "" && v.String() != "" {
			visit(kind, v.Addr().Interface().(*string), at)
		}
	case reflect.Pointer:
		mentions(v.Elem(), kind, at, visit)
	case reflect.Slice:
		for i := range v.Len() {
			mentions(v.Index(i), kind, at, visit)
		}
	case reflect.Struct:
		if placed, ok := reflect.TypeAssert[interface{ Place() Place }](v.Addr()); ok {
			if at = placed.Place(); !v.IsZero() {
				mentions(v.FieldByName("ID"), kind, at, visit)
				mentions(v.FieldByName("V"), kind, at, visit)
			}
			return
		}
		_, fields := keyedFields(v.Type())
		for _, f := range fields {
			mentions(v.FieldByIndex(f.Index), kindOf(f.Tag), at, visit)
		}
	default:
	}
}

// Reworded returns the fields of a section, with a new text or id wherever [Mentions] would visit one.
// It is no method, as package draft would export that.
func Reworded(k *Key, section *Node, reword func(kind, text string) string) []Field {
	var fields []Field
	for _, n := range section.Items() {
		field := Field{n.key, n.Literal()}
		if k.Form == ByID && k.refers != "" {
			field.Key = reword(k.refers, n.key)
		} else if k.Form == ByID {
			field.Value = k.Item.reworded(n, reword)
		} else if member := k.Member(n.key); member != nil {
			field.Value = member.reworded(n, reword)
		}
		fields = append(fields, field)
	}
	return fields
}

func (k *Key) reworded(n *Node, reword func(kind, text string) string) Literal {
	switch {
	case n.kind == textKind && k.refers != "":
		return Quote(reword(k.refers, n.text))
	case n.kind == tableKind:
		return TableOf(Reworded(k, n, reword)...)
	case n.kind == listKind && k.Form == List:
		items := make([]Literal, len(n.items))
		for i, item := range n.items {
			items[i] = k.Item.reworded(item, reword)
		}
		return ListOf(items...)
	}
	return n.Literal()
}

// Overlay copies onto base each [Value] that was given in over.
func Overlay[T any](base, over *T) {
	_, fields := keyedFields(reflect.TypeFor[T]())
	for _, f := range fields {
		if v := reflect.ValueOf(over).Elem().FieldByIndex(f.Index); v.FieldByName("Set").Bool() {
			reflect.ValueOf(base).Elem().FieldByIndex(f.Index).Set(v)
		}
	}
}
