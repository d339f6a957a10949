package draft

import (
	"slices"
	"strings"

	"voidwake/maps/internal/document"
)

// Designs returns the draft's own hulls and all that they may be made of, as tables for another text. It leaves out their costs.
func (d Draft) Designs() string {
	var text strings.Builder
	for _, kind := range [...]string{"weapon", "faction", "hull", "craft"} {
		for _, design := range d.top().Get(Path{kind}).Items() {
			fields := slices.DeleteFunc(design.Fields(), func(f Field) bool { return Same(f.Key, "cost") })
			text.WriteString(document.Headed([]string{kind, design.Key()}, false, fields))
		}
	}
	return text.String()
}
