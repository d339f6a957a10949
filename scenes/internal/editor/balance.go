package editor

import (
	"fmt"
	"strconv"

	"voidwake/game/ai"
	"voidwake/game/sim"
	"voidwake/game/words"
	"voidwake/maps/draft"
	"voidwake/rules"
	"voidwake/rules/hex"
	"voidwake/scenes/internal/board"
	"voidwake/scenes/internal/ui"
	"voidwake/scenes/internal/workshop"
)

const usualGames = 100

// balance is a run of computer battles, which goes on while the scenario is edited.
type balance struct {
	shown   bool // in place of the inspector
	games   int
	trial   *workshop.Trial
	text    string // of the file that it is of
	mission int
}

func (b *balance) result() (*sim.Report, error) {
	if b.trial == nil {
		return nil, nil
	}
	return b.trial.Result()
}

func (b *balance) running() bool {
	report, err := b.result()
	return b.trial != nil && report == nil && err == nil
}

func (b *balance) stop() {
	if b.running() {
		b.trial.Stop()
		b.trial = nil
	}
}

func (b *balance) label() string {
	if b.running() {
		return fmt.Sprintf("Balance %d%%", 100*b.trial.Played()/b.trial.Games)
	}
	return "Balance"
}

// stopBattles ends whatever the computer is playing in the background.
func (e *Editor) stopBattles() {
	e.balance.stop()
	e.pricing.stop()
}

// tried reports whether the last run was of the scenario as it now is.
func (e *Editor) tried() bool {
	return e.balance.trial != nil && e.balance.text == e.work.Draft.Text() && e.balance.mission == e.mission()
}

func (e *Editor) showBalance() {
	if e.balance.shown, e.scrolls.inspector = true, (ui.Scroll{}); !e.tried() && e.whyUnplayable() == "" {
		e.runBalance()
	}
}

func (e *Editor) runBalance() {
	e.balance.stop()
	if s := e.battle(); s != nil {
		e.balance.trial, e.balance.text, e.balance.mission = workshop.StartTrial(s, e.balance.games), e.work.Draft.Text(), e.mission()
	}
}

func (e *Editor) balancePanel(f *ui.Frame, r ui.Rect) {
	b, counts := &e.balance, []int{20, usualGames, 500}
	f.Text(r.CutTop(32), "Balance", ui.Heading, ui.Ink)
	f.Text(r.CutTop(18), "The "+ai.Default+" plays every side, while you edit.", ui.Small, ui.Dim)
	r.CutTop(10)
	b.games = ui.Pick(f, r.CutTop(30), counts, b.games, func(n int) string { return words.Count(n, "game") })
	r.CutTop(6)
	run := action{ui.Button{Label: "Run", Centred: true, Why: e.whyUnplayable()}, e.runBalance}
	if b.running() {
		run = action{ui.Button{Label: "Stop", Centred: true}, b.stop}
	}
	if f.Button(r.CutTop(30), run.Button) {
		run.do()
	}
	r.CutTop(12)
	switch report, err := b.result(); {
	case err != nil:
		f.Paragraph(&r, err.Error(), ui.Compact, ui.Bad)
	case report != nil:
		f.Scroll(r, &e.scrolls.inspector, func(r *ui.Rect) { e.findings(f, r, report) })
	case b.trial != nil:
		f.Pair(r.CutTop(24), "Played", fmt.Sprint(b.trial.Played(), " of ", b.trial.Games), ui.Compact, ui.Dim, ui.Ink)
		f.Meter(r.CutTop(6), b.trial.Played(), b.trial.Games, ui.Accent)
	}
}

func (e *Editor) findings(f *ui.Frame, r *ui.Rect, report *sim.Report) {
	setup := &e.balance.trial.Scenario.Setup
	if !e.tried() {
		f.Paragraph(r, "The scenario has changed since this run.", ui.Compact, ui.Gold)
	}
	line := func(label, value string) { f.Pair(r.CutTop(22), label, value, ui.Compact, ui.Dim, ui.Ink) }
	percent := func(games int) string {
		return fmt.Sprintf("%.0f%%", sim.Share{Count: float64(games), Games: report.Games}.Percent())
	}
	f.Paragraph(r, report.Verdict(), ui.Strong, ui.Ink)
	f.Section(r, "Wins in "+words.Count(report.Games, "game")+" (95% interval)")
	for i, side := range setup.Sides {
		colour := ui.SideColour(rules.SideID(i))
		f.Pair(r.CutTop(24), side.Name, sim.Share{Count: float64(report.Wins[side.ID]), Games: report.Games}.String(), ui.Compact, colour, ui.Ink)
		f.Meter(r.CutTop(6), report.Wins[side.ID], report.Games, colour)
		r.CutTop(4)
	}
	line("Draws", percent(report.Draws))
	line("Mean length", fmt.Sprintf("%.1f of %s", report.MeanRounds, words.Count(setup.Rounds, "round")))
	if report.MeanFirstDamage > 0 {
		line("First damage", "round "+strconv.FormatFloat(report.MeanFirstDamage, 'f', 1, 64))
	}
	for i, o := range setup.Objectives {
		if i == 0 {
			f.Section(r, "Objectives met")
		}
		title := words.Label(o.Goal)
		if e.tried() && !e.charted() {
			title = e.describe(draft.Path{"objective"}.At(i)).title
		}
		line(setup.Sides[o.Side].Name+": "+title, percent(report.Objectives[i]))
	}
	if len(report.EventsFired) > 0 {
		f.Section(r, "Events fired")
	}
	for _, t := range setup.Triggers {
		if games, counted := report.EventsFired[t.ID]; counted && t.On != rules.OnChosen {
			line(t.ID, percent(games))
		}
	}
	f.Section(r, "Destroyed or captured")
	for _, unit := range report.Units {
		line(unit.Name, percent(unit.Fates["destroyed"]+unit.Fates["captured"]))
	}
	if len(report.Fought()) > 0 && e.tried() {
		r.CutTop(10)
		f.Paragraph(r, "The board glows where hits were dealt and taken.", ui.Small, ui.Dim)
	}
}

// drawFighting shades each hex by how much fighting the last run had there.
func (e *Editor) drawFighting(p *board.Painter) {
	report, _ := e.balance.result()
	if report == nil || !e.balance.shown || !e.tried() {
		return
	}
	most, b := 0, &e.setup().Board
	for _, n := range report.Fought() {
		most = max(most, n)
	}
	for i := range b.Terrain {
		if h := hex.At(i%b.Columns, i/b.Columns); report.Fought()[h] > 0 {
			p.Shade(h, ui.Fade(ui.Bad, 0.04+0.5*float64(report.Fought()[h])/float64(most)))
		}
	}
}
