package suggest

import (
	"testing"

	"voidwake/game/internal/must"
	"voidwake/rules"
)

// duelOf starts a duel at Long range between two [[side.pilot]] entries, with anything more at its end.
func duelOf(blue, red, more string) *rules.Battle {
	s := must.Read("format = 1\nname = \"Test\"\nchase.range = \"long\"\n" + more +
		"\n[[side]]\nid = \"blue\"\npilot = [{ name = \"Blue\", " + blue + " }]\n[[side]]\nid = \"red\"\npilot = [{ name = \"Red\", " + red + " }]\n")
	return rules.NewBattle(&s.Setup, nil)
}

func declared(b *rules.Battle) rules.Declaration { return Declaration(b.ViewFor(b.Next().Side)) }

const ace = `craft = "starhawk-fighter", pilot = 18, gunnery = 16, traits = ["ace"]`

func TestAMookPressesItsAttackUnlessToldOtherwise(t *testing.T) {
	const mook = `craft = "typhoon", pilot = 12, gunnery = 9, mook = true`
	for name, c := range map[string]struct {
		traits, more string
		presses      bool
	}{
		"untold":    {"", "", true},
		"cautious":  {`, traits = ["cautious"]`, "", false},
		"protected": {"", `objective = [{ side = "blue", kind = "protect", points = 50 }]`, false},
	} {
		if d := declared(duelOf(mook+c.traits, ace, c.more)); (d.Manoeuvre == rules.ManoeuvreMoveAndAttack && !d.Flees()) != c.presses {
			t.Errorf("%s, it declares %+v", name, d)
		}
	}
}

func TestARobotIsSetToJamMissilesOnlyWhereTheyAreTheDanger(t *testing.T) {
	const wisp = `craft = "wisp", pilot = 12, gunnery = 14, robot = 17`
	for craft, jams := range map[string]bool{"starhawk-fighter": true, "typhoon": false} {
		if d := declared(duelOf(wisp, `craft = "`+craft+`", pilot = 14, gunnery = 14`, "")); d.JamMissiles != jams {
			t.Errorf("against a %s it declares %+v", craft, d)
		}
	}
}

func TestABomberRunsAtTheSystemThatItsObjectiveNames(t *testing.T) {
	d := declared(duelOf(`craft = "starhawk-bomber", pilot = 12, gunnery = 12`, ace, `chase.target = { name = "Gorgon", side = "red", hull = "cruiser" }
objective = [{ side = "blue", kind = "destroy", system = "bay", points = 50 }]`))
	if !d.Run || d.Aim != rules.AimBay {
		t.Errorf("it declares %+v", d)
	}
}

func TestACourierIsNotLeftToEscapeUnpursued(t *testing.T) {
	s := must.Load("the-courier")
	b := rules.NewBattle(&s.Setup, nil)
	for b.Chase.Stage == rules.StageDeclare {
		must.Succeed(t, b.Do(Flying(b.ViewFor(b.Next().Side)), nil))
	}
	for _, foe := range b.Foes(0) {
		if b.Chase.Pursues(foe, b.Flyers[0].Group) {
			return
		}
	}
	t.Error("nobody pursues it")
}
