package maps

import (
	"cmp"
	"slices"

	"voidwake/maps/internal/document"
	"voidwake/rules"
)

// These hand the old ships' parts in objectives and events on to the fleet's.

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
			r.draft.Set(path.To("ships"), nameList(ships))
			r.draft.Remove(path.To("text")) // it may name the old ships
		}
		if r.draft.Get(path.To("count")).Int() > len(ships) {
			r.draft.Set(path.To("count"), document.Int(len(ships)))
			r.draft.Remove(path.To("text"))
		}
	}
}

func (r *relief) events() {
	for i, t := range r.Setup.Triggers {
		path := document.Path{"event"}.At(i)
		if heir, replaced := r.heirs[t.Ship]; replaced && fateKey(t.On) != "" {
			r.draft.Set(path.To(fateKey(t.On)), document.Quote(cmp.Or(heir, r.flagship)))
		}
		ships := r.successors(t.Reinforce)
		if slices.Contains(t.Reinforce, r.anchor) {
			ships = append(ships, r.extras...)
		}
		if len(t.Reinforce) > 0 {
			r.draft.Set(path.To("reinforce"), nameList(ships))
		}
	}
}

func nameList(names []string) document.Literal {
	quoted := make([]document.Literal, len(names))
	for i, name := range names {
		quoted[i] = document.Quote(name)
	}
	return document.ListOf(quoted...)
}
