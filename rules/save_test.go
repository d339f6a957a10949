package rules_test

import (
	"slices"
	"strings"
	"testing"

	"voidwake/rules"
	"voidwake/rules/dice"
)

// midVolley is a battle between the two shots of a volley, and its position as Gunnery began.
func midVolley(t *testing.T) (b *fight, phaseStart string, events int) {
	b = battle(t, frigate(blue), frigate(red).at(east(5)))
	b.asked(blue, rules.AskTargets)
	phaseStart, events = saved(b.Battle), len(b.log)
	b.play(blue, aim(hero, foe.Unit(), 2))
	b.hit(11, 7)
	return b, phaseStart, events
}

func TestRestoreRestartsAPhaseThatItCannotContinue(t *testing.T) {
	for name, change := range map[string][2]string{
		"an unknown step":  {`{"shot":`, `{"broadside":`},
		"an unknown field": {`"battery":1`, `"turret":1`},
		"an unknown ship":  {`{"shot":{"ship":0`, `{"shot":{"ship":9`},
	} {
		t.Run(name, func(t *testing.T) {
			b, phaseStart, events := midVolley(t)
			history := slices.Clone(b.log)
			restored, rewound, err := rules.Restore(b.setup, []byte(strings.Replace(saved(b.Battle), change[0], change[1], 1)), &history)
			want(t, "error", err, nil)
			want(t, "rewound", rewound, true)
			want(t, "the position", saved(restored), phaseStart)
			want(t, "the history is cut to match", slices.Equal(history, b.log[:events]), true)
		})
	}
}

func TestRestorePlaysOnPastARollThatIsNoLongerMade(t *testing.T) {
	b := battle(t, frigate(blue), frigate(red), frigate(green).arriving(rules.OnTrigger), thirdSide(blue))
	b.roll(dice.ForInitiative, 1)
	forAbsentSide := strings.Replace(saved(b.Battle), `{"initiative":{"side":1}}`, `{"initiative":{"side":2}}`, 1)
	restored, rewound, err := rules.Restore(b.setup, []byte(forAbsentSide), &b.log)
	want(t, "error", err, nil)
	want(t, "rewound", rewound, false)
	want(t, "the phase", restored.Phase, rules.PhaseNavigation)
	want(t, "the phase that the history has reached", b.log[len(b.log)-1].Phase, rules.PhaseNavigation)
}

func TestRestoreRefusesADamagedPosition(t *testing.T) {
	b, _, _ := midVolley(t)
	good := saved(b.Battle)
	for name, data := range map[string]string{
		"cut short":           good[:len(good)/2],
		"of another battle":   saved(battle(t, frigate(blue), frigate(red), frigate(red).at(east(5))).Battle),
		"with no such side":   strings.Replace(good, `"side":1`, `"side":7`, 1),
		"with no such hex":    strings.Replace(good, `[12, 12]`, `[12, 99]`, 1),
		"with no such facing": strings.Replace(good, `"facing":"e"`, `"facing":"up"`, 1),
	} {
		if _, _, err := rules.Restore(b.setup, []byte(data), &b.log); err == nil {
			t.Errorf("a position %s was restored", name)
		}
	}
}

func TestRefusedInputsChangeNothing(t *testing.T) {
	b, _, _ := midVolley(t)
	before := saved(b.Battle)
	want[error](t, "a 21 on a d20", b.Supply(21, nil), rules.ErrImpossibleRoll)
	want[error](t, "a command for a roll", b.Do(rules.Done{}, nil), rules.ErrNotNow)
	want(t, "the position", saved(b.Battle), before)
	b.roll(dice.ForShot, 1)
	b.refuses(blue, plan(foe, rules.Orders{}), rules.ErrNotYours)
	b.refuses(blue, plan(-7, rules.Orders{}), rules.ErrNotYours)
	want[error](t, "a roll for a command", b.Supply(1, nil), rules.ErrNotNow)
}

func TestCopyingIntoUsedStorageAllocatesNothing(t *testing.T) {
	b, _, _ := midVolley(t)
	var scratch rules.Battle
	want(t, "allocations", int(testing.AllocsPerRun(10, func() { scratch.CopyFrom(b.Battle) })), 0)
}
