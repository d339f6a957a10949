package maps

import (
	"slices"

	"voidwake/maps/internal/document"
	"voidwake/rules"
)

func (b *builder) officers(f *shipFile) (officers []rules.Officer) {
	for i, officer := range f.Officers {
		if o := officer.V; i < rules.MaxOfficers {
			officers = append(officers, rules.Officer{
				Name: o.Name.V, Command: o.Command.V, Pilot: o.Pilot.V, BS: o.BS.V, Station: o.Station.V, Also: o.Also.V,
				Ace: o.Ace.V, Daredevil: o.Daredevil.V, Robot: o.Robot.V, Portrait: o.Portrait.V,
			})
		} else {
			b.Errorf(officer.At, "%s is over the limit of %d officers", f.Name.V, rules.MaxOfficers)
		}
	}
	return officers
}

// crew counts the people aboard a ship whose hull is known, and checks where its officers serve.
func (b *builder) crew(spec *rules.ShipSpec, f *shipFile) {
	usual, most := spec.Hull.Hands()
	clerks := spec.Pursers + spec.CargoMasters
	spec.Hands = min(usual+clerks, most)
	if f.Hands.Into(&spec.Hands); spec.Hands > most {
		b.Errorf(f.Hands.At, "%s has %d hands, but a class %d hull holds at most %d", spec.Name, spec.Hands, spec.Hull.Class, most)
	}
	at := f.Pursers.At
	if spec.Pursers == 0 {
		at = f.CargoMasters.At
	}
	switch {
	case clerks > 0 && !spec.Hull.Civilian:
		b.Refusef(at, "%s is a warship, and only a civilian carries pursers or cargo masters (CREW-9)", spec.Name)
	case clerks > 0 && clerks >= spec.Hands:
		b.Refusef(at, "%s has room for only %d pursers and cargo masters, since its captain is one of its %d hands", spec.Name, spec.Hands-1, spec.Hands)
	default:
		b.stations(spec, f.Officers[:len(spec.Officers)])
	}
}

// stations checks that each officer has a station of the ship to themselves, and is one of its hands.
func (b *builder) stations(spec *rules.ShipSpec, officers []document.Value[officerFile]) {
	holders := map[rules.Duty]string{}
	claim := func(name string, station document.Value[rules.Duty]) bool {
		holder, taken := holders[station.V]
		switch {
		case station.V == rules.DutyNone:
		case !spec.HasDuty(station.V):
			b.Refusef(station.At, "%s has no station %q: %s", spec.Name, station.V, whyNoStation(&spec.Hull, station.V))
		case taken:
			b.Refusef(station.At, "%s already has the station %q aboard %s", holder, station.V, spec.Name)
		default:
			holders[station.V] = name
			return true
		}
		return false
	}
	hands, fighters := spec.Hands-1, spec.Hands-1-spec.Pursers-spec.CargoMasters
	for _, officer := range officers {
		o := &officer.V
		if _, leads := o.Station.V.Role(); claim(o.Name.V, o.Station) && leads {
			if hands--; o.Station.V >= rules.DutyGunner1 {
				fighters--
			}
			if hands < 0 || fighters < 0 && o.Station.V >= rules.DutyGunner1 {
				b.Refusef(o.Station.At, `%s has too few hands for %s to be one of them; raise "hands", or make them captain`, spec.Name, o.Name.V)
			}
		}
		switch _, leads := o.Also.V.Role(); {
		case o.Also.V == rules.DutyNone:
		case o.Station.V != rules.DutyCaptain:
			b.Refusef(o.Also.At, `only a captain has a second station, so %s needs station = "captain" (CREW-5)`, o.Name.V)
		case !leads:
			b.Refusef(o.Also.At, "a captain may also lead a role such as pilot or gunner-1, and %q is not one", o.Also.V)
		default:
			claim(o.Name.V, o.Also)
		}
		if b.sharesName(o, officers) {
			b.Warnf(o.Name.At, "%s has two officers called %q, whom the log cannot tell apart", spec.Name, o.Name.V)
		}
	}
}

// sharesName reports whether an officer with a station has a namesake aboard.
func (b *builder) sharesName(o *officerFile, all []document.Value[officerFile]) bool {
	return o.Station.V != rules.DutyNone && slices.ContainsFunc(all, func(other document.Value[officerFile]) bool {
		return other.V.Name.At != o.Name.At && b.Fold(other.V.Name.V) == b.Fold(o.Name.V)
	})
}

func whyNoStation(hull *rules.Hull, d rules.Duty) string {
	switch {
	case d == rules.DutyBoarders:
		return "a class 1 ship neither boards nor is boarded"
	case d == rules.DutyPilot:
		return "it never moves"
	case d == rules.DutyCoordinator:
		return "it carries no squadrons"
	case len(hull.Batteries) == 0:
		return "it has no batteries"
	default:
		return "its last gunner is " + rules.Gunner(len(hull.Batteries)-1).Duty().String()
	}
}
