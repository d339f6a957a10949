// Package enum converts between enumerated values and the names that files use for them.
package enum

import (
	"fmt"
	"slices"
	"strings"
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
		return fmt.Errorf("%q is not one of %s", name, listed(names))
	}
	*v = T(i)
	return nil
}

func listed(names []string) string {
	const most = 16
	if len(names) > most {
		return strings.Join(names[:most], ", ") + " and others"
	}
	return strings.Join(names, ", ")
}
