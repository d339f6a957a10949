package sim

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"voidwake/game/words"
	"voidwake/rules"
)

// countEvents adds what a game's script did.
func (r *Report) countEvents(t *tally) {
	for _, trigger := range t.fired {
		r.fired[trigger]++
	}
	if t.result.Ending == rules.EndingEvent {
		r.ended[t.result.Trigger]++
	}
}

// nameEvents fills in the counts of the events that have ids.
func (r *Report) nameEvents() {
	r.EventsFired, r.ChoicesPicked, r.EventEndings = map[string]int{}, map[string][]int{}, map[string]int{}
	for i := range r.scenario.Setup.Triggers {
		t := &r.scenario.Setup.Triggers[i]
		if t.ID == "" {
			continue
		}
		r.EventsFired[t.ID] = r.fired[i]
		for _, choice := range choicesOf(t) {
			r.ChoicesPicked[t.ID] = append(r.ChoicesPicked[t.ID], r.fired[choice])
		}
		for _, part := range slices.Concat([]int{i}, choicesOf(t)) {
			if r.canEnd(part) {
				r.EventEndings[t.ID] += r.ended[part]
			}
		}
	}
}

func choicesOf(t *rules.Trigger) []int {
	if t.Actions == nil {
		return nil
	}
	return t.Actions.Choices
}

func (r *Report) canEnd(trigger int) bool {
	a := r.scenario.Setup.Triggers[trigger].Actions
	return a != nil && a.Win != nil
}

// writeEvents says "never" where 0% might be a few games, so that a branch which nobody reaches stands out.
func (r *Report) writeEvents(w io.Writer) {
	const longest = 40
	share := func(games int) string {
		if games == 0 {
			return "never"
		}
		return r.percent(games)
	}
	row := func(title string, trigger int) {
		if letters := []rune(title); len(letters) > longest {
			title = string(letters[:longest-1]) + "…"
		}
		fmt.Fprintf(w, "%s\t%d\t%s", title, r.fired[trigger], share(r.fired[trigger]))
		if r.canEnd(trigger) {
			winner := r.scenario.Setup.Sides[*r.scenario.Setup.Triggers[trigger].Actions.Win].ID
			fmt.Fprintf(w, "\tended %s for %s", words.Count(r.ended[trigger], "game"), winner)
		}
		fmt.Fprintln(w)
	}
	for i := range r.scenario.Setup.Triggers {
		t := &r.scenario.Setup.Triggers[i]
		if i == 0 {
			fmt.Fprintln(w, "Event\tFired in\tShare")
		}
		if t.On != rules.OnChosen {
			row(cmp.Or(t.ID, strings.Join(strings.Fields(fmt.Sprint(i+1, " ", r.scenario.Messages[i])), " ")), i)
		}
		for _, choice := range choicesOf(t) {
			row("  "+r.scenario.Speeches[choice].Chosen, choice)
		}
	}
}
