package settings

import (
	"bytes"
	"fmt"
	"reflect"
	"strings"

	"github.com/pelletier/go-toml/v2"
)

// forms says how a value of each type in [Settings] is written.
var forms = map[reflect.Type]string{
	reflect.TypeFor[int]():               "a whole number, without quotes",
	reflect.TypeFor[bool]():              "true or false, without quotes",
	reflect.TypeFor[string]():            "text in quotes",
	reflect.TypeFor[[]string]():          "a list of texts in quotes, in square brackets",
	reflect.TypeFor[map[string]string](): "a table of texts in quotes",
	reflect.TypeFor[map[string]int]():    "a table of whole numbers",
}

// explain puts what the decoder found wrong in a player's words.
func explain(data []byte, mistake *toml.DecodeError) error {
	number, _ := mistake.Position()
	line := string(bytes.TrimSpace(bytes.Split(data, []byte("\n"))[number-1]))
	key, _, _ := strings.Cut(line, "=")
	if path := mistake.Key(); len(path) > 0 {
		key = path[0]
	}
	keys, form := formOf(strings.TrimSpace(key))
	why := "this is not how TOML is written, which is key = value, or [table]"
	switch {
	case strings.Contains(mistake.Error(), "already"):
		why = "this is given twice"
	case form != "":
		why = form
	case toml.Unmarshal(data, new(map[string]any)) == nil:
		why = "there is no such setting; there are " + strings.Join(keys, ", ")
	}
	return fmt.Errorf(`line %d, "%.100s": %s`, number, line, why)
}

// formOf lists the keys of the file, and says what one should be if it is among them.
func formOf(key string) (keys []string, form string) {
	for _, field := range reflect.VisibleFields(reflect.TypeFor[stored]()) {
		if name, _, _ := strings.Cut(field.Tag.Get("toml"), ","); name != "" {
			if keys = append(keys, name); strings.EqualFold(name, key) {
				form = name + " should be " + forms[field.Type]
			}
		}
	}
	return keys, form
}
