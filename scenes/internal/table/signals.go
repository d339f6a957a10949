package table

import (
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"voidwake/game/words"
	"voidwake/maps"
	"voidwake/rules"
	"voidwake/scenes/internal/art"
	"voidwake/scenes/internal/ui"
)

// signals is what a scenario has to say to the people at the screen.
type signals struct {
	notes     []note
	notice    ui.Notice // of the first
	scroll    ui.Scroll
	postponed int // the version at which a choice was put aside, to look at the battle
}

// A note is a message that stops play until it is read, by one side or by everyone.
type note struct {
	title, text string
	side        rules.SideID
	speaker     maps.Character
}

func (t *Table) tell(side rules.SideID, title, text string) {
	t.notes = append(t.notes, note{title: title, text: text, side: side})
}

func (t *Table) queueBriefings() {
	for side := range rules.SideID(len(t.Players)) {
		t.queueBriefing(side)
	}
}

func (t *Table) queueBriefing(side rules.SideID) {
	if text := t.Scenario.SideBriefings[side]; text != "" && t.Human(side) {
		t.tell(side, "Orders for "+words.Side(&t.View.State, side), text)
	}
}

func (t *Table) signal(trigger int, to rules.SideID) note {
	n := note{title: "Signal", text: t.Scenario.Messages[trigger], side: to, speaker: t.Scenario.Speeches[trigger].Speaker}
	if n.speaker.Name != "" {
		n.title = words.Speaker(n.speaker)
	}
	return n
}

// announce queues what an event has to tell anyone at the screen, and reports whether there is anything.
func (t *Table) announce(e *rules.Event) bool {
	before := len(t.notes)
	for side := range rules.SideID(len(t.Players)) {
		if !t.Human(side) || len(t.notes) > before {
			continue
		}
		switch concerned := !t.View.Hostile(side, e.Side); {
		case e.Kind == rules.EventTriggered && t.View.Sees(side, e):
			askedSoon := len(t.Scenario.Speeches[e.Amount].Choices) > 0 && e.Side == side && !t.relieved[side]
			if n := t.signal(e.Amount, e.Side); n.text != "" && !askedSoon {
				t.notes = append(t.notes, n)
			}
		case e.Kind == rules.EventOpened && concerned:
			t.tell(rules.NoSide, "New objective", t.objectiveWords(e.Amount))
		}
	}
	return len(t.notes) > before
}

func (t *Table) objectiveWords(objective int) string {
	o, task := &t.View.Terms.Objectives[objective], strings.TrimSuffix(words.Objective(t.Scenario, &t.View.State, objective), ".")
	if o.Decisive {
		return task + ". That wins the battle."
	}
	return task + ". It pays " + words.Reward(o) + "."
}

func (t *Table) showNote(f *ui.Frame) {
	n := &t.notes[0]
	row := n.describe(f, &t.notice.Scroll, ui.ButtonHeight)
	if f.Dismissed(&t.notice, row, "Carry on") {
		t.notes, t.notice = t.notes[1:], ui.Notice{}
	}
}

// describe draws the note as a dialog, beside any speaker's face, and returns some room left under it.
func (n *note) describe(f *ui.Frame, scroll *ui.Scroll, room float64) ui.Rect {
	const textWidth, face, gap = 560, 132, 22
	width, height := float64(textWidth), f.Height(n.text, ui.Body, textWidth)
	if n.speaker.Name != "" {
		width, height = width+face+gap, max(height, face)
	}
	r := f.Dialog(n.title, width, height+gap+room)
	under := r.CutBottom(room)
	if r.CutBottom(gap - 2); n.speaker.Name != "" {
		picture := r.CutLeft(face + gap)
		art.Face(f, art.FaceLook(n.speaker), ui.Rect{X: picture.X, Y: picture.Y, W: face, H: face})
	}
	f.Scroll(r, scroll, func(r *ui.Rect) { f.Paragraph(r, n.text, ui.Body, ui.Ink) })
	return under
}

// Choosing reports whether a person has to pick one of an event's choices. The table asks that itself.
func (t *Table) Choosing() bool { return t.asked() && t.View.Next().Question == rules.AskChoice }

// showChoice has no default, so that Space cannot decide a story unread.
func (t *Table) showChoice(f *ui.Frame) {
	const gap, textWidth, keyWidth, mostLines = 8, 500, 30, 3
	p := t.View.Next()
	n, choices := t.signal(p.Amount, p.Side), t.Scenario.Speeches[p.Amount].Choices
	heightOf := func(text string) float64 {
		return min(f.Height(text, ui.Body, textWidth), mostLines*ui.Body.Line()) + 18
	}
	room := float64(ui.ButtonHeight + gap)
	for _, text := range choices {
		room += heightOf(text) + gap
	}
	r := n.describe(f, &t.scroll, room)
	for i, text := range choices {
		key, box := ui.Press(ebiten.KeyDigit1+ebiten.Key(i)), r.CutTop(heightOf(text))
		used, lit := f.Control(box, text, true)
		if f.Box(box, 6, ui.Raised, ui.Faint); lit {
			f.Box(box, 6, ui.Lit, ui.Gold)
		}
		f.Clip(box.Inset(12, 9), func() {
			line := box.Inset(12, 9)
			f.Text(line.CutLeft(keyWidth), key.String(), ui.Strong, ui.Gold)
			f.Paragraph(&line, text, ui.Body, ui.Ink)
		})
		if r.CutTop(gap); used || f.Key(key) {
			t.Do(rules.Choose{Option: i})
		}
	}
	if f.Buttons(r.CutBottom(ui.ButtonHeight), ui.Button{Label: "Look at the battle", Key: ui.KeyEscape}) == 0 {
		t.postponed = t.Version
	}
}

func (t *Table) choiceBar() Bar {
	p := t.View.Next()
	return Bar{
		Say:    t.signal(p.Amount, p.Side).title + ": your answer is awaited.",
		Accept: Action{Button: ui.Button{Label: "Answer"}, Do: func() { t.postponed = 0 }},
	}
}
