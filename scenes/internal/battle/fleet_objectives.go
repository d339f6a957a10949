package battle

import (
	"fmt"

	"voidwake/game/words"
	"voidwake/rules"
	"voidwake/scenes/internal/ui"
)

// An objectiveLine is an objective on a roster: what it asks, how it stands and what it pays.
type objectiveLine struct {
	text, standing, reward string
	ink                    ui.Colour // of the standing
}

func (s *Screen) objectivesOf(side rules.SideID) (lines []objectiveLine) {
	for i := range s.drawn.Terms.Objectives {
		if o := &s.drawn.Terms.Objectives[i]; o.Side == side {
			standing, ink := standingWords(o, s.drawn.Headway(i), o.Count == len(o.Ships) && s.drawn.Unseen(o))
			reward := words.Reward(o)
			if !o.Decisive && o.PointsPerRound == 0 {
				reward = "pays " + reward
			}
			lines = append(lines, objectiveLine{words.Objective(s.Scenario, s.drawn, i), standing, reward, ink})
		}
	}
	return lines
}

// standingWords says how an objective stands. It gives no total that would count the enemy's unseen ships.
func standingWords(o *rules.Objective, st rules.Headway, uncounted bool) (text string, ink ui.Colour) {
	switch text, ink = fmt.Sprintf("%d of %d", st.Have, o.Count), ui.Gold; {
	case st.Met:
		return "Met", ui.Good
	case o.Cancelled:
		text, ink = "Cancelled", ui.Dim
	case st.Failed:
		text, ink = "Failed", ui.Bad
	case uncounted && o.Goal != rules.GoalProtect && o.Goal != rules.GoalHold:
		text = fmt.Sprint(st.Have, " so far")
	case o.Goal == rules.GoalProtect && len(o.Ships) > 1 && !uncounted:
		text = fmt.Sprintf("%d safe, needs %d", st.Have, o.Count)
	case o.Goal == rules.GoalProtect && st.Satisfied:
		text = "Safe so far"
	case o.Goal == rules.GoalProtect && uncounted:
		text = "Not all safe"
	case o.Goal == rules.GoalHold && st.Satisfied:
		text = "Held"
	case o.Goal == rules.GoalHold && st.Have >= o.Count:
		text = "Contested"
	case o.Goal == rules.GoalHold && o.Count == 1:
		text = "Not held"
	}
	if st.Points > 0 {
		text += fmt.Sprint(", paid ", st.Points)
	}
	return text, ink
}

const objectiveIndent = 9

func (o objectiveLine) height(f *ui.Frame, width float64) float64 {
	return f.Height(o.text, ui.Small, width-objectiveIndent) + ui.Tiny.Line() + 3
}

func (o objectiveLine) describe(f *ui.Frame, r ui.Rect) {
	r.CutBottom(3)
	f.Fill(ui.Rect{X: r.X + 1, Y: r.Y + 3, W: 2, H: r.H - 6}, 0, o.ink)
	r.CutLeft(objectiveIndent)
	f.Paragraph(&r, o.text, ui.Small, ui.Ink)
	f.Name(r.CutLeft(min(f.Width(o.standing, ui.Caps)+6, r.W)), o.standing, ui.Caps, o.ink, ui.Left)
	f.Name(r, o.reward, ui.Tiny, ui.Dim, ui.Right)
}
