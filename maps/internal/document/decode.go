package document

import (
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync"
)

// LongestLine is the most letters in a text that is not tagged long.
const LongestLine = 100

// Decode reads the report's text into a struct of [Value] fields, and records every mistake of
// form. It returns false if the text is too far gone to check further, or is in a format newer than newest.
func Decode[T any](r *Report, newest int, dst *T) bool {
	return decodeRoot(r, parse(r), newest, dst)
}

func decodeRoot[T any](r *Report, root *Node, newest int, dst *T) bool {
	if root == nil {
		return false
	}
	if format := root.byKey["format"]; format != nil {
		if n, err := strconv.Atoi(format.text); err == nil && n > newest {
			r.Errorf(format.at, "format %d is newer than this version of Voidwake, which reads up to format %d", n, newest)
			return false
		}
	}
	r.format = sync.OnceValue(Describe[T])
	if len(root.items) == 0 && !r.Failed() && r.format().Member("format") != nil {
		r.Errorf(root.at, "the file is empty")
		return false
	}
	r.decode(root, reflect.ValueOf(dst).Elem(), field{})
	return !r.full()
}

// A field is a key and its tags. The zero field is the top of the file.
type field struct {
	key string
	tag reflect.StructTag
}

// String quotes the key, which may be a word such as "to" or "is".
func (f field) String() string {
	if f.key == "" {
		return "the file"
	}
	return strconv.Quote(f.key)
}

// decode fills dst from n, and reports whether n had the right form.
func (r *Report) decode(n *Node, dst reflect.Value, f field) bool {
	switch dst.Addr().Interface().(type) {
	case interface{ isValue() }:
		ok := r.decode(n, dst.FieldByName("V"), f)
		dst.FieldByName("At").SetInt(int64(n.at))
		dst.FieldByName("Set").SetBool(ok)
		return ok
	case interface{ isTable() }:
		return r.expect(n, tableKind, f, "a table") && r.decodeEntries(n, dst, f)
	case interface{ isOrID() }:
		if n.kind != textKind {
			return r.decode(n, dst.FieldByName("V"), f)
		}
		id := dst.FieldByName("ID")
		ok := r.decodeText(n, id, f)
		id.SetString(r.Fold(id.String()))
		return ok
	case Listed:
		return r.expect(n, tableKind, f, "a table") && r.decodeFields(n, dst, f)
	}
	switch dst.Kind() {
	case reflect.Pointer:
		dst.Set(reflect.New(dst.Type().Elem()))
		return r.decode(n, dst.Elem(), f)
	case reflect.Struct:
		return r.expect(n, tableKind, f, "a table") && r.decodeFields(n, dst, f)
	case reflect.Slice:
		return r.decodeList(n, dst, f)
	case reflect.Array:
		return r.decodeTuple(n, dst, f)
	case reflect.Bool:
		dst.SetBool(n.text == "true")
		return r.expect(n, boolKind, f, "true or false, without quotes")
	case reflect.String:
		return r.expect(n, textKind, f, "text in quotes") && r.decodeText(n, dst, f)
	case reflect.Uint8:
		return r.expect(n, textKind, f, "a word in quotes") && r.decodeKeyword(n, dst, f)
	case reflect.Float64:
		return (n.kind == integerKind || r.expect(n, floatKind, f, "a number, without quotes")) && r.decodeQuarters(n, dst, f)
	default:
		return r.expect(n, integerKind, f, "a whole number, without quotes") && r.decodeNumber(n, dst, f)
	}
}

func (r *Report) expect(n *Node, kind kind, f field, form string) bool {
	if n.kind != kind && n.kind != unread {
		r.Errorf(n.at, "%s should be %s", f, form)
	}
	return n.kind == kind
}

func (r *Report) decodeFields(table *Node, dst reflect.Value, f field) bool {
	keys, fields := keyedFields(dst.Type())
	given, member := make([]bool, len(keys)), dst.FieldByIndex
	if dst.Kind() == reflect.Slice {
		dst.Set(reflect.MakeSlice(dst.Type(), len(keys), len(keys)))
		member = func(index []int) reflect.Value { return dst.Index(index[0]) }
	}
	for _, n := range table.items {
		i := slices.Index(keys, foldCase(n.key))
		if twin := slices.Index(keys[i+1:], foldCase(n.key)); twin >= 0 && n.kind == tableKind {
			i += 1 + twin
		}
		switch {
		case i < 0:
			if meant := r.strayKey(n, keys); meant >= 0 && table.byKey[keys[meant]] == nil {
				given[meant] = true
				r.decodeMisspelt(n, member(fields[meant].Index), field{keys[meant], fields[meant].Tag})
			}
		case table.byKey[keys[i]] != n:
			r.Errorf(table.byKey[keys[i]].keyAt, "%q is given twice", keys[i])
		default:
			given[i] = true
			r.decode(n, member(fields[i].Index), field{keys[i], fields[i].Tag})
		}
	}
	for i, sf := range fields {
		if _, required := sf.Tag.Lookup("required"); required && !given[i] {
			r.Errorf(table.at, "%s needs the key %q", f, keys[i])
		}
		if fallback := sf.Tag.Get("default"); fallback != "" {
			r.applyDefault(member(sf.Index), fallback, field{keys[i], sf.Tag})
		}
	}
	return true
}

func (r *Report) applyDefault(value reflect.Value, fallback string, f field) {
	if value.FieldByName("Set").Bool() {
		return
	}
	v, kind := value.FieldByName("V"), textKind
	switch v.Kind() {
	case reflect.Bool:
		kind = boolKind
	case reflect.Int:
		kind = integerKind
	default:
	}
	r.decode(&Node{kind: kind, text: fallback}, v, f)
}

func (r *Report) decodeEntries(table *Node, dst reflect.Value, f field) bool {
	for _, n := range r.distinctEntries(table) {
		id := r.id(n)
		if !fitsALine(id) {
			r.Errorf(n.keyAt, "an id should have from 1 to %d letters", LongestLine)
			continue
		}
		entry := reflect.New(dst.Type().Elem()).Elem()
		entry.FieldByName("ID").SetString(id)
		entry.FieldByName("Written").SetString(Plain(n.key))
		entry.FieldByName("At").SetInt(int64(n.keyAt))
		if r.decode(n, entry.FieldByName("V"), field{f.key + "." + id, f.tag}) {
			dst.Set(reflect.Append(dst, entry))
		}
	}
	return true
}

func (r *Report) id(entry *Node) string {
	return r.Fold(strings.ReplaceAll(Plain(entry.key), "\n", " "))
}

// distinctEntries returns a table's entries, with those joined whose ids differ only in their accents' form.
func (r *Report) distinctEntries(table *Node) (entries []*Node) {
	places := map[string]int{}
	for _, n := range table.items {
		if last := table.byKey[foldCase(n.key)]; last != n {
			r.Errorf(last.keyAt, "%q is given twice", n.key)
		} else if i, seen := places[r.Fold(n.key)]; !seen {
			places[r.Fold(n.key)], entries = len(entries), append(entries, n)
		} else if both := entries[i].joined(n); both != nil {
			entries[i] = both
		} else {
			r.Refusef(n.keyAt, "%q is given twice", n.key)
		}
	}
	return entries
}

func (r *Report) decodeList(n *Node, dst reflect.Value, f field) bool {
	if n.kind == tableKind && n.origin == implied && len(n.items) > 0 && n.items[0].origin != assigned {
		r.Errorf(n.at, "this belongs to a [[%s]], so it has to come after one", f.key)
		return false
	}
	if n.kind == tableKind && n.origin == headed {
		r.Errorf(n.at, "%q is a list: write each one's header in double brackets", f.key)
		n = &Node{kind: listKind, items: []*Node{n}}
	}
	if !r.expect(n, listKind, f, "a list in square brackets") {
		return false
	}
	ok := true
	for _, item := range n.items {
		element := reflect.New(dst.Type().Elem()).Elem()
		if !r.full() && r.decode(item, element, f) {
			dst.Set(reflect.Append(dst, element))
		} else {
			ok = false
		}
	}
	return ok
}

// Shaped is a fixed-length array type that can say how it is written.
type Shaped interface{ Shape() string }

func (r *Report) decodeTuple(n *Node, dst reflect.Value, f field) bool {
	if n.kind == unread {
		return false
	}
	nested := dst.Type().Elem().Kind() == reflect.Array
	if n.kind != listKind || len(n.items) != dst.Len() || nested != (n.items[0].kind == listKind) {
		r.Errorf(n.at, "%s should be %s", f, dst.Interface().(Shaped).Shape())
		return false
	}
	ok := true
	for i, item := range n.items {
		ok = r.decode(item, dst.Index(i), f) && ok
	}
	return ok
}

func (r *Report) decodeText(n *Node, dst reflect.Value, f field) bool {
	if _, long := f.tag.Lookup("long"); long {
		dst.SetString(Plain(n.text))
		return true
	}
	text := strings.TrimSpace(strings.ReplaceAll(Plain(n.text), "\n", " "))
	if !fitsALine(text) {
		r.Errorf(n.at, "%s should have from 1 to %d letters", f, LongestLine)
		return false
	}
	dst.SetString(text)
	return true
}

func (r *Report) decodeKeyword(n *Node, dst reflect.Value, f field) bool {
	words := Keywords(dst.Type())
	i := slices.Index(words, Fold(n.text))
	if i < 0 {
		r.Errorf(n.at, "%s cannot be %.60q%s", f, n.text, advice(n.text, words))
		return false
	}
	dst.SetUint(uint64(i))
	return true
}

func (r *Report) decodeNumber(n *Node, dst reflect.Value, f field) bool {
	number, _ := strconv.ParseInt(n.text, 0, 64)
	if least, most := Range(f.tag); number < least || number > most {
		r.Errorf(n.at, "%s is %.30s, but the limit is from %d to %d", f, n.text, least, most)
		return false
	}
	dst.SetInt(number)
	return true
}

func (r *Report) decodeQuarters(n *Node, dst reflect.Value, f field) bool {
	number, _ := strconv.ParseFloat(n.text, 64)
	if least, most := Range(f.tag); number < float64(least) || number > float64(most) || math.Mod(number, 0.25) != 0 {
		r.Errorf(n.at, "%s is %.30s, but it goes from %d to %d in steps of 0.25", f, n.text, least, most)
		return false
	}
	dst.SetFloat(number)
	return true
}
