package ai

import "voidwake/rules"

// SuggestVolley returns, in order, every command that [SuggestFire] has for the prompted side.
func SuggestVolley(v *rules.View) []rules.Command {
	var trial rules.Battle
	v.Sample(&trial)
	side, seen := v.Next().Side, trial.ViewFor(v.Side)
	var volley []rules.Command
	for ship := range v.ShipsOf(side) {
		for {
			c := SuggestFire(seen, &seen.Ships[ship.ID])
			if c == nil || seen.Next().Side != side || trial.Do(c, nil) != nil {
				break
			}
			volley = append(volley, c)
			seen.Update(&trial, v.Side)
		}
	}
	return volley
}
