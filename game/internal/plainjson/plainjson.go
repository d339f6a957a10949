// Package plainjson words a mistake in JSON for whoever wrote it, who knows nothing of Go's types.
package plainjson

import (
	"encoding"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"reflect"
	"strings"
)

// Mistake returns what a decoder's error means, in at most 200 characters.
func Mistake(err error) string {
	why := strings.TrimPrefix(err.Error(), "json: ")
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		what := "the value"
		if wrong.Field != "" {
			what = fmt.Sprintf("%q", wrong.Field)
		}
		why = fmt.Sprintf("%s cannot take this %s, and needs %s", what, wrong.Value, formOf(wrong.Type))
	} else if errors.Is(err, io.ErrUnexpectedEOF) {
		why = "it is cut short"
	}
	return fmt.Sprintf("%.200s", why)
}

func formOf(t reflect.Type) string {
	switch kind := t.Kind(); {
	case kind == reflect.Pointer:
		return formOf(t.Elem())
	case kind == reflect.String || reflect.PointerTo(t).Implements(reflect.TypeFor[encoding.TextUnmarshaler]()):
		return "a string"
	case kind == reflect.Bool:
		return "true or false"
	case kind == reflect.Slice || kind == reflect.Array:
		return "an array"
	case kind == reflect.Struct || kind == reflect.Map:
		return "an object"
	default:
		return "a whole number within its limits"
	}
}
