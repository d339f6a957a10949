package maps

import (
	"slices"
	"strconv"

	"voidwake/maps/internal/document"
)

// UnusedName returns name, with a numeral after it if a scenario would take it for one of the others.
func UnusedName(name string, others []string) string {
	const roomForNumeral = 8
	stem := []rune(name)
	stem = stem[:min(len(stem), document.LongestLine-roomForNumeral)]
	for n := 2; slices.ContainsFunc(others, func(other string) bool { return document.Fold(other) == document.Fold(name) }); n++ {
		units := [...]string{"", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"}
		if name = string(stem) + " " + strconv.Itoa(n); n < len(units) {
			name = string(stem) + " " + units[n]
		}
	}
	return name
}
