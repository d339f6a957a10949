package scenes

import (
	"strings"
	"testing"

	"voidwake/rules"
	"voidwake/scenes/internal/ui"
)

func TestAKillARamAndACaptureEachHaveTheirMoment(t *testing.T) {
	for _, c := range []struct {
		kind               rules.EventKind
		scenario, headline string
	}{
		{rules.EventDestroyed, "first-blood", " destroyed"},
		{rules.EventRammed, "battering-rams", " rams "},
		{rules.EventCaptured, "prize-money", " captured"},
	} {
		for _, still := range []bool{false, true} {
			var happened, announced, jolted bool
			for seed := uint64(1); !happened && seed <= mostSeeds; seed++ {
				d := drive(t, windowSizes[0])
				d.settings.Speed, d.settings.ReducedMotion = instant, still
				var last *rules.Event
				var view [2]ui.Point
				d.captainsGame(builtIn(t, c.scenario), seed, func() {
					e, _ := d.table().Event()
					if d.settings.Speed = instant; e == nil || e.Kind != c.kind {
						return
					}
					d.settings.Speed, happened = 400, true
					jolted = jolted || e == last && view != d.viewpoint()
					last, view = e, d.viewpoint()
					for text, r := range d.frame.Inked() {
						announced = announced || strings.Contains(text, c.headline) && r.H > ui.Large.Size && d.battle().Space().Holds(r)
					}
				}, func() {})
			}
			if !announced || jolted == still {
				t.Errorf("%v, with reduced motion %t: announced %t, jolted %t", c.kind, still, announced, jolted)
			}
		}
	}
}
