package house_test

import (
	"encoding/json"
	"slices"
	"testing"

	"voidwake/rules/house"
)

func TestEveryFigureKeepsAValueInItsRangeAndNoOther(t *testing.T) {
	for _, f := range house.Figures() {
		s := f.Spec()
		if got := new(house.Rules).Of(f); got != s.Usual || (*house.Rules)(nil).Of(f) != got || got < s.Least || got > s.Most {
			t.Errorf("%s starts as %d", s.Key, got)
		}
		for n := s.Least - 1; n <= s.Most+1; n++ {
			var r, back house.Rules
			r.Set(f, n)
			data, _ := json.Marshal(r)
			if err := json.Unmarshal(data, &back); err != nil || back != r || r.Of(f) != min(max(n, s.Least), s.Most) {
				t.Errorf("%s = %d is kept as %d, and stored as %s (%v)", s.Key, n, r.Of(f), data, err)
			}
			if changed := slices.Collect(r.Changed()); slices.Equal(changed, []house.Figure{f}) == (r.Of(f) == s.Usual) {
				t.Errorf("%s = %d changes %v", s.Key, n, changed)
			}
		}
	}
}

func TestABadTableIsRefused(t *testing.T) {
	for want, table := range map[string]map[string]int{
		`there is no house rule "hits"`:     {"hits": 3},
		"squadron-hits must be from 1 to 6": {"squadron-hits": 258},
	} {
		if _, err := house.FromTable(table); err == nil || err.Error() != want {
			t.Errorf("%v gives %v", table, err)
		}
	}
}
