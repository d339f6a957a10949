package suggest

import (
	"strings"
	"testing"

	"voidwake/maps"
	"voidwake/rules"
)

// duelOf starts a duel at Long range between two [[side.pilot]] entries, with anything more at its end.
func duelOf(t *testing.T, blue, red, more string) *rules.Battle {
	t.Helper()
	s, err := maps.Read("test", strings.NewReader("format = 1\nname = \"Test\"\nchase.range = \"long\"\n"+more+
		"\n[[side]]\nid = \"blue\"\npilot = [{ name = \"Blue\", "+blue+" }]\n[[side]]\nid = \"red\"\npilot = [{ name = \"Red\", "+red+" }]\n"))
	if err != nil {
		t.Fatal(err)
	}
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
		if d := declared(duelOf(t, mook+c.traits, ace, c.more)); (d.Manoeuvre == rules.ManoeuvreMoveAndAttack && !d.Flees()) != c.presses {
			t.Errorf("%s, it declares %+v", name, d)
		}
	}
}

func TestARobotIsSetToJamMissilesOnlyWhereTheyAreTheDanger(t *testing.T) {
	const wisp = `craft = "wisp", pilot = 12, gunnery = 14, robot = 17`
	for craft, jams := range map[string]bool{"starhawk-fighter": true, "typhoon": false} {
		if d := declared(duelOf(t, wisp, `craft = "`+craft+`", pilot = 14, gunnery = 14`, "")); d.JamMissiles != jams {
			t.Errorf("against a %s it declares %+v", craft, d)
		}
	}
}

func TestABomberRunsAtTheSystemThatItsObjectiveNames(t *testing.T) {
	d := declared(duelOf(t, `craft = "starhawk-bomber", pilot = 12, gunnery = 12`, ace, `chase.target = { name = "Gorgon", side = "red", hull = "cruiser" }
objective = [{ side = "blue", kind = "destroy", system = "bay", points = 50 }]`))
	if !d.Run || d.Aim != rules.AimBay {
		t.Errorf("it declares %+v", d)
	}
}

func TestACourierIsNotLeftToEscapeUnpursued(t *testing.T) {
	s, err := maps.Load("the-courier")
	if err != nil {
		t.Fatal(err)
	}
	b := rules.NewBattle(&s.Setup, nil)
	for b.Chase.Stage == rules.StageDeclare {
		if err := b.Do(Flying(b.ViewFor(b.Next().Side)), nil); err != nil {
			t.Fatal(err)
		}
	}
	for _, foe := range b.Foes(0) {
		if b.Chase.Pursues(foe, b.Flyers[0].Group) {
			return
		}
	}
	t.Error("nobody pursues it")
}
