package replay

import (
	"errors"

	"voidwake/rules"
	"voidwake/scenes/internal/seat"
)

// These methods make the viewer a [seat.Seat], at which nobody plays and the record moves the match on.

var errWatching = errors.New("this is a replay")

// cue winds the record to the viewer's stop.
func (v *viewer) cue() {
	v.reel.seek(v.stop)
	v.reporter, v.cued = seat.Reporter{}, true
}

func (v *viewer) Poll(rules.SideID) (seat.News, bool) {
	if !v.cued && !v.nextInput() {
		return seat.News{}, false
	}
	var known []rules.SideID
	if v.side != rules.NoSide {
		known = append(known, v.side)
	}
	news := v.reporter.Report(v.reel.replay.Match, v.side, known)
	news.Past, news.NoUndo, v.cued = v.cued, errWatching, false
	return news, true
}

func (v *viewer) nextInput() bool {
	arrived := func() bool { return v.reel.replay.Match.Inputs() >= v.reel.stops[v.stop] }
	if v.running && arrived() {
		v.step()
	}
	return !arrived() && v.reel.replay.Step() == nil
}

func (*viewer) Do(rules.SideID, rules.Command) <-chan error { return seat.Answered(errWatching) }
func (*viewer) Undo() <-chan error                          { return seat.Answered(errWatching) }
func (*viewer) Relieve(rules.SideID, bool) <-chan error     { return seat.Answered(errWatching) }
func (*viewer) Rest()                                       {}
