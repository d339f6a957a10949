package editor

import (
	"cmp"
	"fmt"
	"strconv"

	"voidwake/game"
	"voidwake/game/ai"
	"voidwake/game/words"
	"voidwake/maps"
	"voidwake/maps/draft"
	"voidwake/rules"
	"voidwake/scenes/internal/choose"
	"voidwake/scenes/internal/shell"
	"voidwake/scenes/internal/ui"
)

// A playtest is how the last trial battle was set up.
type playtest struct {
	players map[string]string // by side's id
	flags   map[string]int    // that the author gave another value at the start
}

// battle returns what Play and Balance try, or nil after saying why there is nothing.
func (e *Editor) battle() *maps.Scenario {
	s, err := e.work.Battle(e.mission())
	if err != nil {
		e.host.Alert("That mission cannot be played", err.Error())
	}
	return s
}

// askToPlay opens the dialog that chooses who plays each side of a trial battle, and how its flags start.
func (e *Editor) askToPlay() {
	const seatHeight, flagHeight = 68, 34
	s, t := e.battle(), &e.playtest
	if s == nil {
		return
	}
	text := draft.New(s.Source)
	flags := text.Choices(&draft.Key{Names: "flag"})
	own := append(e.fleets(), s.Setup.Sides[0].ID)[0]
	for _, side := range s.Setup.Sides {
		player := ai.Default
		if draft.Same(side.ID, own) {
			player = game.Human
		}
		t.players[side.ID] = cmp.Or(t.players[side.ID], player)
	}
	e.open(func(f *ui.Frame) {
		r, footer := f.DialogWithFooter("Play it now", 520, float64(len(s.Setup.Sides)*seatHeight+(len(flags)+min(len(flags), 1))*flagHeight))
		f.Scroll(r, &e.scrolls.dialog, func(r *ui.Rect) {
			for i, side := range s.Setup.Sides {
				seat := r.CutTop(seatHeight)
				shell.SideName(f, seat.CutTop(26), rules.SideID(i), side.Name)
				t.players[side.ID] = choose.Player(f, seat.CutTop(34), t.players[side.ID])
			}
			if len(flags) > 0 {
				f.Section(r, "Flags at the start")
			}
			for _, name := range flags {
				line := r.CutTop(flagHeight).Inset(0, 3)
				was, limits := t.startOf(text, name), draft.KeyAt(draft.Path{"flags", name})
				if n := f.Stepper(line.CutRight(150), was, limits.Least, limits.Most, strconv.Itoa(was)); n != was {
					t.flags[name] = n
				}
				f.Name(line, name, ui.Body, ui.Ink, ui.Left)
			}
		})
		switch f.Buttons(footer, ui.Cancel, ui.Button{Label: "Begin", Key: ui.KeySpace, Primary: true}) {
		case 0:
			e.open(nil)
		case 1:
			e.open(nil)
			e.play(s, flags)
		}
	})
}

func (t *playtest) startOf(text draft.Draft, flag string) int {
	if n, given := t.flags[flag]; given {
		return n
	}
	return text.Get(draft.Path{"flags", flag}).Int()
}

// flagged returns a scenario with the flags that the author chose to start from.
func (t *playtest) flagged(s *maps.Scenario, flags []string) (*maps.Scenario, error) {
	text := draft.New(s.Source)
	for _, name := range flags {
		if n, given := t.flags[name]; given {
			text.Type(draft.Path{"flags", name}, strconv.Itoa(n))
		}
	}
	return maps.Reread(text.Text(), s.Figures)
}

// play shows a battle that is never saved, and comes back.
func (e *Editor) play(s *maps.Scenario, flags []string) {
	s, err := e.playtest.flagged(s, flags)
	if err != nil {
		e.host.Alert("It cannot be played with those flags", err.Error())
		return
	}
	if err := e.Keep(); err != nil {
		e.tell("No copy of unsaved work can be kept: " + err.Error())
	}
	var players []string
	for _, side := range s.Setup.Sides {
		players = append(players, e.playtest.players[side.ID])
	}
	m := game.New(s, players, choose.FreshSeed())
	back := func() { e.host.Show(e) }
	outing := shell.Outing{Keep: e.Keep, Home: "the editor", Leave: back, Onward: "Back to the editor", Finish: func() {
		s := &m.View(rules.NoSide).State
		e.tell(fmt.Sprintf("%s in round %d. %s.", words.Verdict(s), s.Round, words.Conclusion(s)))
		back()
	}}
	if len(s.Setup.Triggers) > 0 {
		outing.Over = (&scriptWatch{match: m}).over
	}
	e.host.Play(m, outing)
}
