package remote

import (
	"encoding/json"
	"slices"

	"voidwake/game"
	"voidwake/game/words"
	"voidwake/maps"
	"voidwake/rules"
)

// A feed is what one seat, or every watcher, has been told of a match. Taking a step is cheap: a state is worked
// out only when it is asked for.
type feed struct {
	match   *game.Match
	side    rules.SideID
	marks   []int32    // by step, from 1: how much of the match's history had happened
	seen    rules.View // as of the last step, in the match's own numbers
	known   int        // the events that had happened then
	awaited rules.SideID
	noUndo  error
	barred  error // what noUndo was before the commands that the seat can undo

	witness *rules.Witness // nil until it is needed, and after an undo
	current *snapshot      // of the last step, once it has been asked for
	teller
}

// A snapshot is the part of a state that is the same whatever step it follows.
type snapshot struct {
	view                *rules.View
	position, suggested json.RawMessage
}

func newFeed(m *game.Match, side rules.SideID) *feed {
	f := &feed{match: m, side: side, marks: []int32{0}, noUndo: game.ErrNothingDone}
	if side == rules.NoSide {
		f.noUndo = game.ErrOtherSide
	}
	if f.look(); !f.shutOut(m.Next(), rules.AskChoice) {
		f.catchUp()
	}
	return f
}

// shutOut reports whether a prompt puts a question to one of the seat's enemies.
func (f *feed) shutOut(p rules.Prompt, q rules.Question) bool {
	return p.Question == q && f.seen.Hostile(f.side, p.Side)
}

func (f *feed) step() int { return len(f.marks) }

// history returns the match's events as of the last step.
func (f *feed) history() rules.Log { return f.match.History()[:f.marks[len(f.marks)-1]] }

// await takes a step in which nothing is told, but that the seat's own command has been played.
func (f *feed) await(side rules.SideID) {
	f.marks, f.awaited, f.current = append(f.marks, f.marks[len(f.marks)-1]), side, nil
}

// catchUp takes a step to where the match is.
func (f *feed) catchUp() {
	f.look()
	f.marks = append(f.marks, int32(f.known))
}

func (f *feed) look() {
	events := len(f.match.History())
	if events < f.known {
		f.witness, f.teller = nil, teller{}
	}
	f.match.Refresh(&f.seen, f.side)
	f.known, f.awaited, f.current = events, f.seen.Next().Side, nil
}

// informed returns the seat's witness as of the last step.
func (f *feed) informed() *rules.Witness {
	if f.witness == nil {
		f.witness = rules.NewWitness(&f.match.Scenario.Setup, f.side)
	}
	f.witness.Follow(f.match.History()[:f.known])
	return f.witness
}

func (f *feed) snapshot() (s *snapshot, err error) {
	if f.current != nil {
		return f.current, nil
	}
	s = &snapshot{view: f.informed().View(&f.seen)}
	if f.awaited != f.seen.Next().Side {
		s.view.Await(f.awaited)
	}
	if s.position, err = s.view.MarshalPosition(); err != nil {
		return nil, err
	}
	if f.awaited == f.side && f.side != rules.NoSide {
		if s.suggested, err = EncodeCommand(f.witness.Outward(suggestion(&f.seen))); err != nil {
			return nil, err
		}
	}
	f.current = s
	return s, nil
}

func (f *feed) state(after int) (State, error) {
	now, err := f.snapshot()
	if err != nil {
		return State{}, err
	}
	v := now.view
	s := State{
		Step: f.step(), Round: v.Round, YourTurn: now.suggested != nil, Over: v.Result.Ending != rules.EndingNone,
		Winners: []string{}, View: now.position, Suggested: now.suggested,
	}
	for side, spec := range v.Terms.Sides {
		if v.Result.Won[side] {
			s.Winners = append(s.Winners, spec.ID)
		}
	}
	if f.noUndo != nil {
		s.NoUndo = f.noUndo.Error()
	}
	from, undone := 0, false
	if after > 0 {
		since := f.marks[min(after, f.step())-1:]
		from, undone = int(slices.Min(since)), !slices.IsSorted(since)
	}
	f.tell(&s, v, from)
	if after <= 0 || undone || slices.ContainsFunc(s.Events, func(e rules.Event) bool { return e.Refigures() }) {
		s.Figures = f.figures(v)
	}
	if after <= 0 {
		s.Opening, err = f.opening()
	}
	return s, err
}

func (f *feed) figures(v *rules.View) *figures {
	whole := f.match.Scenario
	told := &figures{ID: whole.ID, Name: whole.Name, Briefing: whole.Briefing, Objectives: f.objectiveTexts(v), Battle: v.Figures()}
	if f.side != rules.NoSide {
		told.SideBriefing = whole.SideBriefings[f.side]
	}
	return told
}

// objectiveTexts returns the author's own, without the names of ships that are still unseen.
func (f *feed) objectiveTexts(v *rules.View) []string {
	texts := make([]string, len(v.Terms.Objectives))
	for number := range texts {
		if i := f.witness.Objective(number); f.match.Scenario.ObjectiveTexts[i] != "" {
			texts[number] = words.Objective(f.match.Scenario, &f.seen.State, i)
		}
	}
	return texts
}

func (f *feed) opening() (*opening, error) {
	setup := &f.match.Scenario.Setup
	v := rules.NewWitness(setup, f.side).View(setup.ViewFor(f.side))
	position, err := v.MarshalPosition()
	return &opening{v.Figures(), position}, err
}

// A teller is how far a feed's log has been told, so that a seat which keeps up has each event worded once.
type teller struct {
	narrator    words.Narrator
	told, heard int // events of the match, and those of them that the seat hears
}

// tell gives a state its events, signals and log, from one of the match's events on. The log is worded from
// only what the seat is sent.
func (f *feed) tell(s *State, v *rules.View, from int) {
	history, readable := f.history(), new(maps.Scenario)
	if f.told != from {
		f.rewind(history, from)
	}
	s.Log, s.EventsFrom, f.narrator.Scenario = []words.Entry{}, f.heard, readable
	if f.told < len(history) {
		readable.ObjectiveTexts = f.objectiveTexts(v)
	}
	for ; f.told < len(history); f.told++ {
		original, sent := &history[f.told], f.told >= from
		if !f.witness.Hears(history, f.told) {
			continue
		}
		e := f.witness.Retell(history, f.told)
		if told, ok := f.signal(original, &e, v); ok {
			if told.enter(readable); sent {
				s.Signals = append(s.Signals, told)
			}
		}
		entry, _ := f.narrator.Tell(&v.State, e)
		if f.heard++; !sent {
			s.EventsFrom = f.heard
			continue
		}
		if s.Events = append(s.Events, e); entry.Title != "" {
			s.Log = append(s.Log, entry)
		}
	}
}

// rewind goes back to the start of the round that was under way before an event, as no entry reaches back further.
func (f *feed) rewind(history rules.Log, before int) {
	start := max(before-1, 0)
	for ; start > 0; start-- {
		if e := &history[start]; e.Kind == rules.EventPhase && (e.Phase == rules.PhaseInitiative || e.Phase == rules.PhaseDuel) {
			break
		}
	}
	f.teller = teller{told: start}
	for i := range start {
		if f.witness.Hears(history, i) {
			f.heard++
		}
	}
}

// signal returns the words that an event lets the seat read, if there are any.
func (f *feed) signal(original, retold *rules.Event, v *rules.View) (_ signal, ok bool) {
	whole, i := f.match.Scenario, original.Amount
	switch {
	case original.Kind == rules.EventChose:
		return signal{Number: retold.Amount, Chosen: whole.Speeches[i].Chosen}, true
	case original.Kind == rules.EventTriggered:
		return signal{Number: retold.Amount, Message: whole.Messages[i], Speaker: whole.Speeches[i].Speaker, Choices: whole.Speeches[i].Choices}, true
	case original.Kind == rules.EventEnded && v.Result.Ending == rules.EndingEvent:
		return signal{Number: v.Result.Trigger, Message: whole.Messages[f.seen.Result.Trigger]}, true
	default:
		return signal{}, false
	}
}
