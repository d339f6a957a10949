package forecast_test

import (
	"testing"

	"voidwake/scenes/internal/forecast"
)

func TestAWarshipThatHasToSurviveStillEscortsACivilian(t *testing.T) {
	for ward, want := range map[string]forecast.Errand{"transport": forecast.Escort, "corvette": forecast.Close} {
		b := atOurMove(t, chart{
			ours:   ship("Hero", "frigate", 4, 15, "e") + ship("Ward", ward, 3, 17, "e"),
			theirs: ship("Far", "scout", 39, 0, "w"),
			rest:   "[[objective]]\nside = \"us\"\nkind = \"protect\"\npoints = 50\n",
		}.scenario(t))
		if got := b.forecaster(hero).Advise().Errand; got != want {
			t.Errorf("beside a %s its errand is %d, want %d", ward, got, want)
		}
	}
}
