package rules

import "slices"

// Battle is the true state of a battle, secrets and all. Give players a [View] of it.
type Battle struct {
	State
	// phaseStart is the position as this phase began. A sampled battle does not keep it.
	phaseStart *State
	log        *Log
}

// NewBattle starts a battle and plays up to its first prompt. The log may be nil.
func NewBattle(setup *Setup, log *Log) *Battle {
	b := &Battle{State: deploy(setup), phaseStart: new(State)}
	first := PhaseDeployment
	if setup.Duel != nil {
		first = PhaseDuel
	}
	b.apply(log, func() { b.then(beginPhase{Phase: first}) })
	return b
}

// CopyFrom makes b an independent copy of src. It allocates nothing once b has been as large.
func (b *Battle) CopyFrom(src *Battle) {
	b.copyFrom(&src.State)
	if src.phaseStart == nil {
		b.phaseStart = nil
		return
	}
	if b.phaseStart == nil {
		b.phaseStart = new(State)
	}
	b.phaseStart.copyFrom(src.phaseStart)
}

// Do answers a [Decide] prompt and plays up to the next. A refused command changes nothing, and
// its error is a [Refusal]. The log may be nil.
func (b *Battle) Do(c Command, log *Log) error {
	if err := b.Check(c); err != nil {
		return err
	}
	if _, done := c.(Done); done || !b.prompt.Question.staysOpen() {
		b.pop()
	}
	b.apply(log, func() { c.apply(b) })
	return nil
}

// Supply answers a [Roll] prompt with the result of its dice and plays up to the next prompt.
func (b *Battle) Supply(roll int, log *Log) error {
	p := &b.prompt
	if p.Kind != Roll {
		return ErrNotNow
	}
	if least, most := p.Test.Dice.Range(); roll < least || roll > most {
		return ErrImpossibleRoll
	}
	waiting := b.pop().(throw)
	b.apply(log, func() {
		b.emit(Event{Kind: EventRolled, Side: p.Side, Actor: p.Actor, Target: p.Target, Test: p.Test, Amount: roll})
		waiting.resolve(b, p.Test.Grade(roll))
	})
	return nil
}

// then queues a step. The steps that one input or action queues happen in the order queued, before
// anything that was already waiting.
func (b *Battle) then(next step) { b.stack = append(b.stack, next) }

func (b *Battle) pop() step {
	top := b.top()
	b.stack = b.stack[:len(b.stack)-1]
	return top
}

// apply makes an input, and plays on to the next prompt.
func (b *Battle) apply(log *Log, input func()) {
	b.log = log
	b.inOrder(input)
	b.advance()
	b.log = nil
}

// inOrder reverses what queue pushes on the stack, so that its first step is on top.
func (b *Battle) inOrder(queue func()) {
	waiting := len(b.stack)
	queue()
	slices.Reverse(b.stack[waiting:])
}

// advance runs actions, and drops steps that no longer apply, until one needs an input.
func (b *Battle) advance() {
	for b.Result.Ending == EndingNone {
		var needed bool
		switch top := b.stack[len(b.stack)-1].(type) {
		case throw:
			b.prompt, needed = top.ask(&b.State)
		case decision:
			b.prompt, needed = top.ask(&b.State)
		case action:
			b.pop()
			b.inOrder(func() { top.run(b) })
			continue
		}
		if needed {
			return
		}
		b.pop()
	}
	b.stack, b.prompt = b.stack[:0], noPrompt
}
