package rules

// BoardRunRounds is the most rounds of a run on the board: in, and out again.
const BoardRunRounds = RunLegs + 1

// attackShip lets the wing fly its run first. Once it has, it is on its way home and rolls nothing.
func (m chaseMode) attackShip(b *Battle, w *Wing, target *Ship) {
	if !b.Flies(w, AssaultBoat) && len(b.bombersOf(w, target)) > 0 {
		b.then(runChoice{attackRun: attackRun{w.ID, target.ID}})
		b.flyRun(w, target, b.Sides[w.Side].Runs == PolicyAlways)
	}
	m.percentileMode.attackShip(b, w, target)
}

type runChoice struct {
	yesOrNo
	attackRun
}

func (runChoice) name() string { return "run-choice" }

func (c runChoice) ask(s *State) (Prompt, bool) {
	w, target, on := c.parties(s)
	p := question(AskRun, w.Side)
	p.Actor, p.Target = w.Unit(), target.Unit()
	return p, on && s.Sides[w.Side].Runs == PolicyAsk
}

func (b *Battle) flyRun(w *Wing, target *Ship, flies bool) {
	if flies {
		run := attackRun{w.ID, target.ID}
		b.then(bombsLoom{run})
		b.then(openRun{run})
		b.then(breakOff{w.ID})
	}
}

// An openRun begins a chase between a wing and the ship that it attacks (CHASE-25).
type openRun struct{ attackRun }

func (openRun) name() string { return "open-run" }

func (o openRun) run(b *Battle) {
	w, target, on := o.parties(&b.State)
	if !on {
		return
	}
	forces := [2]force{w.whole()}
	b.clearForRun(target)
	squadrons := b.lineUp(forces)
	b.emit(Event{Kind: EventChaseBegan, Side: w.Side, Actor: w.Unit(), Target: target.Unit(), At: target.At})
	b.then(flyOn{forces, squadrons})
}

// clearForRun is [State.clearChase] for a run, which terrain does not touch.
func (s *State) clearForRun(target *Ship) {
	s.clearChase(target.At)
	s.Chase.Going, s.Chase.Ship = GoingOpen, target.Unit()
}
