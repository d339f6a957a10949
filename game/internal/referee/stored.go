package referee

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"

	"voidwake/game"
	"voidwake/game/internal/wire"
	"voidwake/rules"
)

// enclosed is a referee as it is stored.
type enclosed struct {
	Format int            `json:"voidwake-referee"`
	Save   []byte         `json:"save"`
	Feeds  []enclosedFeed `json:"feeds"`
}

type enclosedFeed struct {
	Marks  []int32 `json:"marks"`
	NoUndo string  `json:"no-undo"`
}

const enclosedFormat = 1

// Enclose returns the match and every seat's steps, secrets included, for [Resume].
func (r *Referee) Enclose() ([]byte, error) {
	save, err := r.match.Enclose()
	if err != nil {
		return nil, err
	}
	stored := enclosed{Format: enclosedFormat, Save: save}
	for _, f := range r.feeds {
		stored.Feeds = append(stored.Feeds, enclosedFeed{f.marks, cmp.Or(f.noUndo, game.ErrNothingDone).Error()})
	}
	return json.Marshal(stored)
}

// Settled reports whether [Resume] would give the very same states: no seat can undo, and none is
// waiting to be told of something.
func (r *Referee) Settled() bool {
	return r.match.CanUndo() != nil && r.match.Next().Question != rules.AskChoice
}

// Resume opens what [Referee.Enclose] wrote, under these rules or earlier ones. Nothing before it can be undone.
func Resume(data []byte) (*Referee, error) {
	var stored enclosed
	if err := json.Unmarshal(data, &stored); err != nil {
		return nil, fmt.Errorf("%w: %w", game.ErrDamaged, err)
	}
	if stored.Format != enclosedFormat {
		return nil, fmt.Errorf("the game is stored in format %d, and this version of Voidwake reads format %d", stored.Format, enclosedFormat)
	}
	m, rewound, err := game.ResumeEnclosed(stored.Save)
	if err != nil {
		return nil, err
	}
	r := New(m)
	if len(stored.Feeds) != len(r.feeds) {
		return nil, fmt.Errorf("%w: it has the steps of %d seats", game.ErrDamaged, len(stored.Feeds))
	}
	for i, f := range r.feeds {
		marks := stored.Feeds[i].Marks
		if len(marks) == 0 || slices.Min(marks) < 0 || !rewound && int(marks[len(marks)-1]) > len(m.History()) {
			return nil, fmt.Errorf("%w: a seat's steps do not fit the battle", game.ErrDamaged)
		}
		f.marks, f.noUndo = marks, wire.UndoBar(stored.Feeds[i].NoUndo)
		if rewound { // seats may have events that have now not happened
			f.marks = append(f.marks, 0)
		}
		if behind := int(f.marks[len(f.marks)-1]) != len(m.History()); rewound || behind && !f.shutOut(m.Next(), rules.AskChoice) {
			f.catchUp()
		}
	}
	return r, nil
}
