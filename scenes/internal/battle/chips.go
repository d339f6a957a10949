package battle

import (
	"github.com/hajimehoshi/ebiten/v2"

	"voidwake/rules"
	"voidwake/scenes/internal/table"
	"voidwake/scenes/internal/ui"
)

// describeChips gives the small buttons a strip of their own, so that they cover nothing.
func (s *Screen) describeChips(f *ui.Frame, r ui.Rect) {
	f.Fill(r, 0, ui.Panel)
	f.Fill(r.CutBottom(1), 0, ui.Edge)
	s.Chips(f, new(r.Inset(8, 0)), s.chips())
}

func (s *Screen) chips() []table.Action {
	chips := append(s.PlaybackActions(), table.Action{
		Button: ui.Button{Label: "Enemy arcs", Key: ui.Press(ebiten.KeyA), On: s.enemyArcs},
		Do:     func() { s.enemyArcs = !s.enemyArcs },
	}, s.cameraChip(), s.hintChip())
	for _, contact := range s.View.Contacts {
		if s.Shared() && s.Deciding() && contact.Side == s.Seat && !contact.Gone && s.View.Next().Question != rules.AskContacts {
			return append(chips, table.Action{
				Button: ui.Button{Label: "Peek at contacts", Key: ui.Press(ebiten.KeyK), On: s.Peeking()},
				Do:     func() { s.Peek(!s.Peeking()) },
			})
		}
	}
	return chips
}

func (s *Screen) cameraChip() table.Action {
	key := ui.Press(ebiten.KeyZ)
	if s.camera.Following() {
		return table.Action{Button: ui.Button{Label: "Whole board", Key: key}, Do: s.camera.Reset}
	}
	return table.Action{Button: ui.Button{Label: "Follow the battle", Key: key}, Do: s.camera.Follow}
}
