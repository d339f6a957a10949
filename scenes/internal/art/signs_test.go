package art

import "testing"

func TestSignsDifferAtTheSizeOfABadge(t *testing.T) {
	const size = 11
	for a := range Signs {
		for b := range a {
			shared, either := 0, 0
			first, second := a.draw(size), b.draw(size)
			for i := 3; i < len(first.Pix); i += 4 {
				shared, either = shared+int(min(first.Pix[i], second.Pix[i])), either+int(max(first.Pix[i], second.Pix[i]))
			}
			if 100*shared > 60*either {
				t.Errorf("signs %d and %d have %d%% of their ink in common", a, b, 100*shared/either)
			}
		}
	}
}
