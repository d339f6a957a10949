package playerfile

import (
	"bytes"
	"encoding"
	"fmt"
	"reflect"
	"strings"
	"time"

	"github.com/pelletier/go-toml/v2"
)

// explain puts what the decoder found wrong in a player's words.
func explain(data []byte, mistake *toml.DecodeError, file reflect.Type) error {
	number, _ := mistake.Position()
	line := string(bytes.TrimSpace(bytes.Split(data, []byte("\n"))[number-1]))
	path, cause := mistake.Key(), strings.TrimPrefix(mistake.Error(), "toml: ")
	if len(path) == 0 {
		key, _, _ := strings.Cut(line, "=")
		path = toml.Key{strings.TrimSpace(key)}
	}
	name, t, keys := find(file, path)
	why := "this is not how TOML is written, which is key = value, or [table]"
	switch sound := toml.Unmarshal(data, new(map[string]any)) == nil; {
	case strings.Contains(cause, "already"):
		why = "this is given twice"
	case !sound && strings.Contains(line, "\u00a0"):
		why = "it has a no-break space, as text from a web page may: type the line again"
	case !sound && strings.ContainsAny(line, "“”‘’"):
		why = "its quotes should be straight ones"
	case t != nil && sound && parsesText(t) && !strings.HasPrefix(cause, "cannot"):
		why = cause
	case t != nil:
		why = name + " should be " + formOf(t)
	case sound:
		why = "there is no such setting; there are " + strings.Join(keys, ", ")
	}
	return fmt.Errorf(`line %d, "%.100s": %s`, number, line, why)
}

// find follows a path through tables to the value that it leads to or into. If a table has no such key, it
// returns no type, and the keys that there are.
func find(table reflect.Type, path toml.Key) (name string, t reflect.Type, keys []string) {
	for _, field := range reflect.VisibleFields(table) {
		if key, _, _ := strings.Cut(field.Tag.Get("toml"), ","); key != "" {
			if keys = append(keys, key); strings.EqualFold(key, path[0]) {
				name, t = key, field.Type
			}
		}
	}
	if t == nil {
		return "", nil, keys
	}
	if table = t; t.Kind() == reflect.Slice {
		table = t.Elem()
	}
	if len(path) > 1 && isTable(table) {
		return find(table, path[1:])
	}
	return name, t, nil
}

var timeType = reflect.TypeFor[time.Time]()

// parsesText reports whether a type is written as text, and has words of its own for what is wrong with that.
func parsesText(t reflect.Type) bool {
	return t != timeType && reflect.PointerTo(t).Implements(reflect.TypeFor[encoding.TextUnmarshaler]())
}

func isTable(t reflect.Type) bool {
	return t.Kind() == reflect.Struct && t != timeType && !parsesText(t)
}

// forms says how a value of each plain type is written.
var forms = map[reflect.Type]string{
	reflect.TypeFor[int]():               "a whole number, without quotes",
	reflect.TypeFor[bool]():              "true or false, in small letters and without quotes",
	reflect.TypeFor[[]string]():          "a list of texts in quotes, in square brackets",
	reflect.TypeFor[map[string]string](): "a table of texts in quotes",
	reflect.TypeFor[map[string]int]():    "a table of whole numbers",
	timeType:                             "a time, such as 2026-12-29T19:00:00Z",
}

func formOf(t reflect.Type) string {
	switch {
	case t.Kind() == reflect.String || parsesText(t):
		return "text in quotes"
	case isTable(t):
		return "a table, under its name in square brackets"
	case t.Kind() == reflect.Slice && isTable(t.Elem()):
		return "tables, each under its name in double square brackets"
	default:
		return forms[t]
	}
}
