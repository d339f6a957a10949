package campaign

import (
	"fmt"

	"voidwake/game/campaign"
	"voidwake/game/words"
	"voidwake/scenes/internal/shell"
	"voidwake/scenes/internal/ui"
)

// An offer is an order as a button shows it.
type offer struct {
	label string
	order campaign.Order
	note  string // what it does
	done  string // what the port then says
	rule  string
	key   ui.Shortcut
	on    bool
	stay  bool   // its dialog stays open
	ask   string // if set, a question to be answered first
}

// offer draws an order's button, with its price and its odds. Once used, the order is given at the
// end of the tick, so that nothing changes under what is being described.
func (p *port) offer(f *ui.Frame, r ui.Rect, o offer) {
	q := p.fleet().Quote(o.order)
	tried := p.fleet().Tried(q.Test)
	button := ui.Button{Label: o.label, Key: o.key, On: o.on, Tip: quoteCard(o, q, tried)}
	if q.Refusal != nil && !o.on {
		button.Why = shell.Reason(q.Refusal)
	}
	if f.Button(r, button) && q.Refusal == nil {
		p.pending = &o
	}
	terms, colour := price(q), ui.Gold
	switch {
	case o.on:
		return
	case tried != nil && tried.Passed():
		terms, colour = "passed", ui.Good
	case tried != nil:
		terms, colour = "failed", ui.Bad
	case q.Refusal != nil:
		colour = ui.Faint
	}
	r = r.Inset(10, 0)
	r.CutLeft(f.Width(o.label, ui.Body) + 4)
	f.Aligned(r, terms, ui.Small, colour, ui.Right)
}

func price(q campaign.Quote) string {
	var terms string
	switch {
	case q.Price > 0:
		terms = fmt.Sprint(q.Price, " cr")
	case q.Price < 0:
		terms = fmt.Sprint("+", -q.Price, " cr")
	}
	if q.Test != nil {
		terms += " · " + words.Percent(q.Test.Roll().Chance())
	}
	return terms
}

func quoteCard(o offer, q campaign.Quote, tried *campaign.Attempt) ui.Card {
	card := ui.Card{Note: o.note, Rule: o.rule}
	if q.Test == nil {
		return card
	}
	card.Title, card.Figure = string(q.Test.Kind)+" test", words.Percent(q.Test.Roll().Chance())
	card.Rows = []ui.Row{{Label: "Wealth", Value: fmt.Sprint(q.Test.Wealth)}}
	if q.Test.Modifier != 0 {
		card.Rows = append(card.Rows, ui.Row{Label: q.Test.Reason, Value: words.Signed(q.Test.Modifier)})
	}
	card.Rows = append(card.Rows, ui.Row{Label: "Price, if it passes", Value: words.Count(q.Price, "credit"), Colour: ui.Gold})
	if tried != nil {
		card.Rows = append(card.Rows, ui.Row{Label: "Rolled", Value: rolled(tried)})
	} else {
		card.Note += " One try in each port; a failure costs nothing."
	}
	return card
}

func rolled(a *campaign.Attempt) string {
	return fmt.Sprintf("d100 %d against %d", a.Rolled, a.Roll().Target())
}

// give carries out an order, saves, and says what came of it. It reports whether it took effect.
func (p *port) give(o *offer) bool {
	attempt, err := p.fleet().Do(o.order)
	switch {
	case err != nil:
		p.say(ui.Bad, shell.Reason(err))
		return false
	case attempt == nil:
		p.say(ui.Ink, o.done)
	case attempt.Passed():
		p.say(ui.Good, fmt.Sprintf("%s test passed, %s. %s", attempt.Kind, rolled(attempt), o.done))
	default:
		p.say(ui.Bad, fmt.Sprintf("%s test failed, %s. Not in this port.", attempt.Kind, rolled(attempt)))
	}
	p.changed()
	return attempt == nil || attempt.Passed()
}

// makeReady does every chore.
func (p *port) makeReady() {
	fleet := p.fleet()
	before, failed := fleet.Credits, 0
	for chore := fleet.Chore(); chore != nil; chore = fleet.Chore() {
		if attempt, _ := fleet.Do(chore); attempt != nil && !attempt.Passed() {
			failed++
		}
	}
	news := fmt.Sprintf("Made ready for %s.", words.Count(before-fleet.Credits, "credit"))
	if failed > 0 {
		news += fmt.Sprintf(" %s failed.", words.Count(failed, "Upkeep test"))
	}
	p.say(ui.Ink, news)
	p.changed()
}

func (p *port) say(colour ui.Colour, news string) { p.news, p.newsColour = news, colour }
