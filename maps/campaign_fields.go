package maps

import (
	"slices"

	"voidwake/maps/internal/document"
	"voidwake/rules"
)

// These write a fleet's ships and pilots with a scenario's keys.

func (p post) fields(flagship bool) []document.Field {
	return []document.Field{
		{Key: "at", Value: document.Literal(p.at.String())}, quoted("facing", p.facing.String()), flagged("hidden", p.hidden), flagged("flagship", flagship),
	}
}

func (p *CampaignPilot) fields() []document.Field {
	fields := []document.Field{quoted("name", p.Name), quoted("craft", p.Craft), counted("pilot", p.Pilot), counted("gunnery", p.Gunnery)}
	if p.Ace {
		fields = append(fields, listed("traits", []string{"ace"}))
	}
	return fields
}

func (s *CampaignShip) fields() []document.Field {
	var officers []document.Literal
	for _, o := range s.Officers {
		fields := []document.Field{quoted("name", o.Name), counted("command", o.Command), counted("pilot", o.Pilot), counted("bs", o.BS)}
		if o.Station != rules.DutyNone {
			fields = append(fields, quoted("station", o.Station.String()), quoted("also", o.Also.String()))
		}
		if o.Portrait != "" {
			fields = append(fields, quoted("portrait", o.Portrait))
		}
		fields = append(fields, counted("robot", o.Robot), flagged("ace", o.Ace), flagged("daredevil", o.Daredevil))
		officers = append(officers, document.TableOf(slices.DeleteFunc(fields, func(f document.Field) bool { return f.Value == "0" || f.Value == "false" })...))
	}
	weak := slices.DeleteFunc(slices.Clone(s.Squadrons), func(q CampaignSquadron) bool { return !q.Weak })
	fields := []document.Field{
		quoted("name", s.Name), quoted("hull", s.Hull), quoted("crew", s.Crew.String()), flagged("wardens", s.Wardens),
		counted("damage", s.Damage), counted("salvos-spent", s.SalvosSpent), counted("torpedoes-spent", s.TorpedoesSpent),
		{Key: "half-strength", Value: tally(weak)}, {Key: "officer", Value: document.ListOf(officers...)},
	}
	if s.Squadrons != nil {
		fields = append(fields, document.Field{Key: "squadrons", Value: tally(s.Squadrons)})
	}
	if s.Faction != "" {
		fields = append(fields, quoted("faction", s.Faction))
	}
	if s.Warhead != rules.WarheadPlasma {
		fields = append(fields, quoted("warhead", s.Warhead.String()))
	}
	return fields
}

// tally writes squadrons as craft id = count.
func tally(squadrons []CampaignSquadron) document.Literal {
	var fields []document.Field
	counts := map[string]int{}
	for _, q := range squadrons {
		if counts[q.Craft]++; counts[q.Craft] == 1 {
			fields = append(fields, document.Field{Key: q.Craft})
		}
	}
	for i := range fields {
		fields[i].Value = document.Int(counts[fields[i].Key])
	}
	return document.TableOf(fields...)
}
