// Package named stores a value of one of several types as {"name": {fields}}.
package named

import (
	"bytes"
	"encoding/json"
	"fmt"
	"reflect"
)

// Encode writes a value under the name of its type.
func Encode[T any](value T, name func(T) string) ([]byte, error) {
	return json.Marshal(map[string]T{name(value): value})
}

// Decode reads a value as the type, among those of known, that has its name. It refuses a field that
// the type lacks.
func Decode[T any](data []byte, known []T, name func(T) string) (T, error) {
	var none T
	var byName map[string]json.RawMessage
	if err := json.Unmarshal(data, &byName); err != nil {
		return none, err
	}
	for _, kind := range known {
		if fields, ok := byName[name(kind)]; ok {
			value := reflect.New(reflect.TypeOf(kind))
			decoder := json.NewDecoder(bytes.NewReader(fields))
			decoder.DisallowUnknownFields()
			err := decoder.Decode(value.Interface())
			return value.Elem().Interface().(T), err
		}
	}
	return none, fmt.Errorf("%.60s is not known to these rules", data)
}
