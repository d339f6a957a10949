package rules

// A script is a set-up's triggers, flags and orders, indexed. Copies of a battle share it, and until the
// battle is over a view has an empty one.
type script struct {
	*Setup
	byCue [cueCount][]int
	// The triggers whose premises ask after each flag, and after each trigger.
	flagReaders, followers [][]int
	directives             []*Directive // all that a ship can be under, as saves number them
	acts, defections       bool         // some trigger has actions, or a defection among them
}

var noScript = &script{Setup: new(Setup)}

// triggerID is an index into the set-up's triggers, where a save holds one.
type triggerID int

func scriptOf(setup *Setup) *script {
	if len(setup.Triggers)+len(setup.Flags)+len(setup.Orders) == 0 {
		return &script{Setup: setup}
	}
	s := &script{Setup: setup, flagReaders: make([][]int, len(setup.Flags)), followers: make([][]int, len(setup.Triggers))}
	s.list(setup.Orders)
	for i := range setup.Triggers {
		t := &setup.Triggers[i]
		s.byCue[t.On] = append(s.byCue[t.On], i)
		s.watch(i, t.If)
		if t.Actions != nil {
			s.list(t.Actions.Orders)
			s.acts, s.defections = true, s.defections || len(t.Actions.Defect.Ships) > 0
		}
	}
	return s
}

func (s *script) list(orders []Assignment) {
	for i := range orders {
		s.directives = append(s.directives, &orders[i].Directive)
	}
}

func (s *script) watch(trigger int, premises []Premise) {
	for i := range premises {
		switch p := &premises[i]; p.Kind {
		case IfFlag:
			s.flagReaders[p.Index] = append(s.flagReaders[p.Index], trigger)
		case IfAfter:
			s.followers[p.Index] = append(s.followers[p.Index], trigger)
		default:
			s.watch(trigger, p.Of)
		}
	}
}

// deployScript sets the flags, gives the first orders and hides the objectives that are still to be opened.
func (s *State) deployScript(setup *Setup) {
	s.script, s.firings = scriptOf(setup), make([]firing, len(setup.Triggers))
	for _, flag := range setup.Flags {
		s.flags = append(s.flags, flag.Start)
	}
	for i := range setup.Orders {
		for _, id := range setup.Orders[i].For {
			s.direct(&s.Ships[id], &setup.Orders[i].Directive)
		}
	}
	s.reviseObjectives()
}

// hideScript leaves a view nothing of the script but its own side's orders.
func (v *View) hideScript() {
	v.script, v.firings, v.flags, v.deferred = noScript, v.firings[:0], v.flags[:0], v.deferred[:0]
	for i := range v.Progress {
		if v.Terms.Objectives[i].Sealed {
			v.Progress[i] = Progress{}
		}
	}
	for i := range v.Ships {
		if ship := &v.Ships[i]; ship.Side != v.Side {
			ship.tasking = tasking{}
		}
	}
}
