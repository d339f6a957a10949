package maps

import (
	"slices"

	"voidwake/maps/internal/document"
	"voidwake/rules"
)

// These hand the old ships' parts in objectives on to the fleet's.

// successors returns what some ships are now called, less those whose places are left empty.
func (r *relief) successors(ships []rules.ShipID) (names []string) {
	for _, id := range ships {
		if heir, replaced := r.heirs[id]; !replaced {
			names = append(names, r.Setup.Ships[id].Name)
		} else if heir != "" {
			names = append(names, heir)
		}
	}
	return names
}

func (r *relief) touches(ships []rules.ShipID) bool {
	return slices.ContainsFunc(ships, func(id rules.ShipID) bool { _, replaced := r.heirs[id]; return replaced })
}

func (r *relief) objectives() {
	for i, o := range r.Setup.Objectives {
		if !r.touches(o.Ships) {
			continue
		}
		path, ships := document.Path{"objective"}.At(i), r.successors(o.Ships)
		switch {
		case !r.listed(i):
			ships = append(ships, r.extras...)
		case len(ships) == 0:
			ships = []string{r.flagship}
			fallthrough
		default:
			r.draft.Set(path.To("ships"), wordList(ships))
			r.draft.Remove(path.To("text")) // it may name the old ships
		}
		if r.draft.Get(path.To("count")).Int() > len(ships) {
			r.draft.Set(path.To("count"), document.Int(len(ships)))
			r.draft.Remove(path.To("text"))
		}
	}
}
