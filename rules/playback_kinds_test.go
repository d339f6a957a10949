package rules

import "testing"

func TestPlaybackShowsEveryKindOfEvent(t *testing.T) {
	for kind := range namesOfEventKind {
		if kind >= len(showings) || showings[kind] == nil {
			t.Errorf("%v has no showing", EventKind(kind))
		}
	}
}
