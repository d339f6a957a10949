package editor

import (
	"voidwake/maps/draft"
	"voidwake/rules/house"
)

// houseRules is [form.table] with the figures under their topics, and by their names.
func (m form) houseRules(p draft.Path) {
	for _, figures := range house.Topics() {
		m.f.Section(m.r, figures[0].Spec().Topic)
		for _, figure := range figures {
			at := p.To(figure.Spec().Key)
			m.key(at, m.work.Draft.Key(at), figure.Spec().Name)
		}
	}
	m.strays(p)
}
