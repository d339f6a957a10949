package chase

import (
	"fmt"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"voidwake/game/words"
	"voidwake/rules"
	"voidwake/rules/dice"
	"voidwake/scenes/internal/table"
	"voidwake/scenes/internal/ui"
)

// toggle returns the action that flips a setting, named for how it stands.
func toggle(setting *bool, off, on string) table.Action {
	if *setting {
		off = on
	}
	return table.Action{Button: ui.Button{Label: off}, Do: func() { *setting = !*setting }}
}

// settings returns the controls for the gear that the group has.
func (d *declaring) settings() []table.Action {
	var actions []table.Action
	add := func(a table.Action, caption string, key ebiten.Key, note string) {
		a.Caption, a.Key, a.Tip.Note = caption, ui.Press(key), note
		actions = append(actions, a)
	}
	if d.anyCraft((*rules.Flyer).CanBoost) {
		add(toggle(&d.draft.Afterburner, "Off", "On"), "Afterburner", ebiten.KeyA, "The higher speed, for a round of fuel.")
	}
	if d.anyCraft(func(f *rules.Flyer) bool { return f.Profile.SwingWings() }) {
		add(toggle(&d.draft.Swept, "Forward", "Swept"), "Wings", ebiten.KeyV, "Forward handles better. Swept is faster.")
	}
	if d.anyCraft(func(f *rules.Flyer) bool { return f.Profile.Screen > 0 }) {
		add(table.Action{Button: ui.Button{Label: words.Label(d.draft.Screen)}, Do: func() { d.draft.Screen = (d.draft.Screen + 1) % (rules.AngleAft + 1) }},
			"Screen", ebiten.KeyS, words.Effect(d.View.Terms, rules.AngleForward))
	}
	switch {
	case d.draft.Run || !d.duel() && d.View.RunTarget() != nil:
	case d.draft.Flees():
		add(toggle(&d.draft.Hold, "Escape", "Stay"), "If clear", ebiten.KeyE, "Whether it leaves the chase once nobody is on its tail.")
	default:
		add(toggle(&d.draft.Hold, "Close", "Hold off"), "Head on", ebiten.KeyE, "Groups that pursue each other close a band, if both agree.")
	}
	return append(actions, table.Action{Button: ui.Button{Label: "More", Key: ui.Press(ebiten.KeyM)}, Menu: d.more()})
}

func (d *declaring) more() []table.Action {
	dodge := toggle(&d.draft.HighGDodge, "High-G dodges: off", "High-G dodges: on")
	dodge.Detail = words.Effect(d.View.Terms, dice.HighG)
	menu := []table.Action{dodge}
	var members []rules.FlyerID
	for f := range d.View.Members(d.group) {
		members = append(members, f.ID)
	}
	split := func(label string, craft []rules.FlyerID) {
		a := d.Command(label, ui.Shortcut{}, rules.Split{Craft: craft})
		a.Detail = "Each part then declares for itself."
		give := a.Do
		a.Do = func() {
			d.FlyAsAFlight(false)
			give()
		}
		menu = append(menu, a)
	}
	for n := 2; n < len(members)-1; n++ {
		split(fmt.Sprintf("Split off the last %d", n), members[len(members)-n:])
	}
	for i := 0; i < len(members) && len(members) > 1; i++ {
		split("Split off "+d.name(&d.View.Flyers[members[i]]), members[i:i+1])
	}
	return menu
}

// jamming draws the button that steps through what the group may jam, cutting the room for it off the right of r.
func (d *declaring) jamming(f *ui.Frame, r *ui.Rect) {
	robot := d.anyCraft(func(f *rules.Flyer) bool { return f.Robot > 0 })
	missiles := slices.ContainsFunc(d.View.Chasers(), func(e rules.Flyer) bool {
		return e.Flying() && e.Missiles > 0 && d.View.Hostile(e.Side, d.craft.Side)
	})
	if !robot && !missiles && !d.draft.JamMissiles {
		return
	}
	b, forMissiles := ui.Button{Label: "Jam nothing", Key: ui.Press(ebiten.KeyX)}, dice.ForJamByHand
	if robot {
		forMissiles, b.Tip.Note = dice.ForJamMissile, "Gunners: "+words.Effect(d.View.Terms, dice.ForJam)+"\n"
	}
	b.Tip.Rule, b.Tip.Note = "CHASE-21", b.Tip.Note+"Missiles: "+words.Effect(d.View.Terms, forMissiles)
	gunners := d.draft.Jam && robot && !d.draft.JamMissiles
	if gunners {
		b.Label, b.On = "Jam gunners", true
	} else if d.draft.JamMissiles {
		b.Label, b.On = "Jam missiles", true
	}
	if f.Button(r.CutRight(128), b) {
		d.draft.Jam, d.draft.JamMissiles = robot && !b.On, missiles && (gunners || !robot && !b.On)
	}
	r.CutRight(8)
}
