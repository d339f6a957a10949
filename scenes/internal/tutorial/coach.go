package tutorial

import (
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"voidwake/scenes/internal/settings"
	"voidwake/scenes/internal/table"
	"voidwake/scenes/internal/ui"
)

// coach is a lesson in play: the real screen, with goals and advice in a strip below it.
type coach struct {
	menu   *Screen
	lesson *lesson
	table  *table.Table
}

func (c *coach) met(g *goal) bool {
	past := c.table.Past()
	for i := range past {
		if g.met(&past[i]) {
			return true
		}
	}
	return false
}

func (c *coach) passed() bool {
	return !slices.ContainsFunc(c.lesson.goals, func(g goal) bool { return !c.met(&g) })
}

func (c *coach) advice() tip {
	switch t := c.table; {
	case c.passed() && t.Finished():
		return tip{say: "That is the lesson done."}
	case c.passed():
		return tip{say: "That is the lesson done. Go on, or play this battle out."}
	case t.Finished():
		return tip{say: "The battle ended with a goal still open. Start again, or go on regardless."}
	case !t.Deciding():
		return tip{say: "The log, on the right, gives every roll. Skip hurries things along."}
	}
	var tips []tip
	for _, g := range c.lesson.goals {
		if !c.met(&g) {
			tips = append(tips, g.tips...)
		}
	}
	for _, t := range append(tips, generalTips...) {
		if v := c.table.View; t.question == v.Next().Question && (t.when == nil || t.when(v)) {
			return t
		}
	}
	return tip{say: fallbackTip}
}

// Update implements [shell.Screen].
func (c *coach) Update(f *ui.Frame) {
	const height = 72
	whole := f.Bounds
	strip := f.Bounds.CutBottom(height)
	c.table.Update(f)
	f.Bounds = whole
	if host := c.table.Host; c.passed() && !slices.Contains(host.Settings().Lessons, c.lesson.id) {
		host.ChangeSettings(func(s *settings.Settings) { s.Lessons = append(s.Lessons, c.lesson.id) })
	}

	advice := c.advice()
	point(f, advice.controls)
	f.Fill(strip, 0, ui.Key)
	f.Fill(strip.CutTop(2), 0, ui.Gold)
	strip = strip.Inset(16, 6)
	c.listGoals(f, strip.CutLeft(212))
	c.buttons(f, &strip)
	say, font := f.Instruction(advice.say), ui.Font{Size: 14.5}
	f.Paragraph(new(strip.Inset(0, (strip.H-f.Height(say, font, strip.W))/2)), say, font, ui.White)
}

func (c *coach) listGoals(f *ui.Frame, r ui.Rect) {
	for _, g := range c.lesson.goals {
		line, ink := r.CutTop(19), ui.Ink
		mark := line.CutLeft(18).Centre()
		if f.Outline(ui.Around(mark, 12, 12), 6, 1, ui.Dim); c.met(&g) {
			f.Dot(mark, 6, ui.Good)
			ink = ui.Good
		}
		f.Text(line.Inset(4, 0), g.label, ui.Compact, ink)
	}
}

func (c *coach) buttons(f *ui.Frame, strip *ui.Rect) {
	button := func(b ui.Button) bool {
		box := strip.CutRight(f.ButtonWidth(b)).Inset(0, 11)
		strip.CutRight(24)
		return f.Button(box, b)
	}
	over := c.passed() || c.table.Finished()
	if over && button(ui.Button{Label: "Go on", Key: ui.Ctrl(ebiten.KeyN), On: true}) {
		c.menu.goOn()
	}
	if !c.passed() && button(ui.Button{Label: "Start again", Key: ui.Ctrl(ebiten.KeyR)}) {
		c.menu.start()
	}
}

// point rings the first of some controls that is on the screen and works.
func point(f *ui.Frame, labels []string) {
	for _, label := range labels {
		for _, c := range slices.Backward(f.Controls) {
			if c.Enabled && (c.Caption == label || strings.HasPrefix(c.Label, label)) {
				f.Outline(c.Bounds.Inset(-4, -4), 10, 2, ui.Fade(ui.White, 0.25))
				f.Outline(c.Bounds.Inset(-2, -2), 8, 2.5, ui.White)
				return
			}
		}
	}
}
