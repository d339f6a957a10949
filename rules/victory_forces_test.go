package rules_test

import (
	"testing"

	"voidwake/rules"
	"voidwake/rules/hex"
)

func TestReservesThatCanStillCome(t *testing.T) {
	held, far := frigate(red).arriving(rules.OnTrigger), hex.Area{east(20), east(22)}
	calls := func(t rules.Trigger) setting { return trigger(t, third) }
	for name, c := range map[string]struct {
		parts []part
		waits bool
	}{
		"due in the last round":           {[]part{frigate(red).arriving(20)}, true},
		"due after the last round":        {[]part{frigate(red).arriving(21)}, false},
		"that nothing calls":              {[]part{held}, false},
		"called in the last round":        {[]part{held, calls(rules.Trigger{On: rules.OnRound, Round: 20})}, true},
		"called after the last round":     {[]part{held, calls(rules.Trigger{On: rules.OnRound, Round: 21})}, false},
		"called by a capture of the hero": {[]part{held, calls(rules.Trigger{On: rules.OnCaptured, Ship: hero})}, false},
		"called by the hero's loss":       {[]part{held, calls(rules.Trigger{On: rules.OnDestroyed, Ship: hero})}, false},
		"called by a capture of a wreck":  {[]part{held, calls(rules.Trigger{On: rules.OnCaptured, Ship: foe})}, false},
		"called by its own loss":          {[]part{held, calls(rules.Trigger{On: rules.OnDestroyed, Ship: third})}, false},
		"lying in wait for the hero":      {[]part{held, calls(rules.Trigger{On: rules.OnEntered, Area: far, Side: blue})}, true},
		"lying in wait for anyone":        {[]part{held, calls(rules.Trigger{On: rules.OnEntered, Area: far, Side: rules.NoSide})}, true},
		"waiting for its own side":        {[]part{held, calls(rules.Trigger{On: rules.OnEntered, Area: far, Side: red})}, false},
		"waiting for a ship that is itself to be called": {[]part{
			held, frigate(green).arriving(rules.OnTrigger), thirdSide(blue),
			calls(rules.Trigger{On: rules.OnEntered, Area: far, Side: green}), trigger(rules.Trigger{On: rules.OnRound, Round: 5}, fourth),
		}, true},
	} {
		t.Run("WIN-1 a reserve "+name, func(t *testing.T) {
			b := battle(t, append([]part{frigate(blue), doomed}, c.parts...)...)
			b.destroy()
			want(t, "the battle goes on", b.Result.Ending == rules.EndingNone, c.waits)
		})
	}
	t.Run("WIN-1 a station will enter no area", func(t *testing.T) {
		b := battle(t, frigate(blue).speed(0), doomed, held, calls(rules.Trigger{On: rules.OnEntered, Area: far, Side: blue}))
		b.destroy()
		b.wantResult(rules.EndingLastTeam, blue)
	})
	t.Run("WIN-1 a burning ship may yet be lost", func(t *testing.T) {
		b := battle(t, frigate(blue), doomed, held, calls(rules.Trigger{On: rules.OnDestroyed, Ship: hero}))
		b.Ships[hero].Fires = 1
		b.destroy()
		b.wantResult(rules.EndingNone)
	})
	t.Run("WIN-1 a duel waits for a craft that a round will call, but not one that needs another loss", func(t *testing.T) {
		const late = 2
		for cue, ends := range map[*rules.Trigger]bool{
			{On: rules.OnRound, Round: 5}:                          false,
			{On: rules.OnDestroyed, Pilots: []rules.FlyerID{us}}:   true,
			{On: rules.OnDestroyed, Pilots: []rules.FlyerID{them}}: true,
		} {
			cue.Scramble = []rules.FlyerID{late}
			b := duel(t, rules.BandLong, flyer(blue, starhawk, 12), flyer(red, typhoon, 12),
				flyer(red, typhoon, 12).arriving(rules.OnTrigger), trigger(*cue))
			b.Flyers[them].Fate = rules.FateEscaped
			b.playMildly(func() bool { return b.Round > 1 })
			want(t, "the duel ends in round 1", b.Round == 1, ends)
		}
	})
}

// mildInput is the lowest roll, or the first option.
func mildInput(s *rules.State) rules.Input {
	if p := s.Next(); p.Kind == rules.Roll {
		least, _ := p.Test.Dice.Range()
		return rules.Input{Roll: least}
	}
	return rules.Input{Command: s.Options(nil, rules.Unit{})[0]}
}
