// Package enum converts between enumerated values and the names that files use for them.
package enum

import (
	"fmt"
	"slices"
)

// Name returns the name of v, or "" if v is past the last value.
func Name[T ~uint8](names []string, v T) string {
	if int(v) >= len(names) {
		return ""
	}
	return names[v]
}

// Parse sets v to the value called name.
func Parse[T ~uint8](names []string, v *T, name []byte) error {
	i := slices.Index(names, string(name))
	if i < 0 {
		return fmt.Errorf("%q is not a %T", name, *v)
	}
	*v = T(i)
	return nil
}
