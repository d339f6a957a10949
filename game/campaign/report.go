package campaign

import "fmt"

// Report is what a battle changed for one fleet.
type Report struct {
	Result  Result   `json:"result"`
	Text    string   `json:"text,omitempty"`    // the author's
	Speaker string   `json:"speaker,omitempty"` // the id of the character who says it
	Changes []Change `json:"changes"`

	VictoryPoints int    `json:"victory-points"`
	Achievements  []Item `json:"achievements,omitempty"` // in achievement points
	Income        []Item `json:"income"`                 // in credits
	Wages         int    `json:"wages"`                  // paid before it
	Wealth        int    `json:"wealth"`                 // gained
}

// Item is a line of an account.
type Item struct {
	For    string `json:"for"`
	Amount int    `json:"amount"`
}

// Sum adds up an account.
func Sum(items []Item) int {
	sum := 0
	for _, item := range items {
		sum += item.Amount
	}
	return sum
}

// Change is something that befell a ship, a squadron or an officer.
type Change struct {
	Subject string `json:"subject"`
	Text    string `json:"text"`
	Tone    Tone   `json:"tone,omitempty"`
}

// Tone says how welcome a change is.
type Tone string

// The tones.
const (
	Gain    Tone = "gain"
	Setback Tone = "setback"
	Loss    Tone = "loss"
)

func (f *Fleet) note(tone Tone, subject, format string, args ...any) {
	if f.Report != nil { // an interlude may come before the first
		f.Report.Changes = append(f.Report.Changes, Change{subject, fmt.Sprintf(format, args...), tone})
	}
}

func (f *Fleet) earn(credits int, what string) {
	if f.Credits += credits; credits > 0 && f.Report != nil {
		f.Report.Income = append(f.Report.Income, Item{what, credits})
	}
}
