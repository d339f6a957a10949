package rules

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"voidwake/rules/dice"
	"voidwake/rules/internal/lists"
)

// Figures is the part of a [Witness]'s view that changes only with an event that [Event.Refigures], in a form for
// JSON. With a position from [View.MarshalPosition] it makes the view again.
type Figures struct{ sentFigures }

type sentFigures struct {
	Terms     Terms         `json:"terms"`
	Terrain   []string      `json:"terrain"` // in place of the board's: a row of digits for each of its rows
	Ships     []*ShipSpec   `json:"ships"`   // nil for the blank
	Past      []storedFlyer `json:"past-flyers,omitempty"`
	PastOrder []byte        `json:"past-order,omitempty"`
}

type sentPosition struct {
	Side   SideID     `json:"side"`
	Prompt sentPrompt `json:"prompt,omitzero"`
	storedPosition
	Directives []sentDirective   `json:"directives,omitempty"`
	Pending    []json.RawMessage `json:"pending,omitempty"`
}

type sentPrompt struct {
	Side     SideID    `json:"side"`
	Question *Question `json:"question"`
	Actor    Unit      `json:"actor,omitzero"`
	Target   Unit      `json:"target,omitzero"`
	Amount   int       `json:"amount,omitzero"`
	Test     dice.Test `json:"test,omitzero"`
}

type sentDirective struct {
	Ship      ShipID     `json:"ship"`
	Directive *Directive `json:"directive"`
	Leg       int        `json:"leg,omitzero"`
}

// Refigures reports whether a side's [Figures] may differ after an event.
func (e *Event) Refigures() bool {
	switch e.Kind {
	case EventRevealed, EventArrived, EventOpened, EventCancelled, EventDefected, EventTerrain, EventChaseBegan, EventConceded, EventEnded:
		return true
	default:
		return false
	}
}

// Figures returns those of a view from a [Witness].
func (v *View) Figures() *Figures {
	f := &Figures{sentFigures{Terms: *v.Terms}}
	f.Terms.Board.Terrain = nil
	for row := range slices.Chunk(v.Board.Terrain, max(v.Board.Columns, 1)) {
		f.Terrain = append(f.Terrain, string(lists.Convert(row, func(_ int, t Terrain) byte { return '0' + byte(t) })))
	}
	f.Ships = lists.Convert(v.Ships, func(_ int, ship Ship) *ShipSpec {
		if ship.Status == ShipUnknown {
			return nil
		}
		return cmp.Or(ship.listed, ship.Spec)
	})
	f.Past, f.PastOrder = v.storePastFlyers()
	return f
}

// MarshalPosition returns the rest of a view from a [Witness], as JSON.
func (v *View) MarshalPosition() ([]byte, error) {
	sent := sentPosition{Side: v.Side, storedPosition: v.storeUnits()}
	sent.Chase = v.storeChaseFrom(v.Chase.First)
	if p := v.prompt; p.Kind == Decide {
		sent.Prompt = sentPrompt{p.Side, &p.Question, p.Actor, p.Target, p.Amount, p.Test}
	}
	for i := range v.Ships {
		if ship := &v.Ships[i]; ship.directive != nil {
			sent.Directives = append(sent.Directives, sentDirective{ship.ID, ship.directive, ship.leg})
		}
	}
	var err error
	if sent.Pending, err = v.storeStack(); err != nil {
		return nil, err
	}
	return json.Marshal(&sent)
}

// UnmarshalJSON implements [json.Unmarshaler]. It refuses figures that no scenario could have.
func (f *Figures) UnmarshalJSON(data []byte) error {
	if err := json.Unmarshal(data, &f.sentFigures); err != nil {
		return err
	}
	board := &f.Terms.Board
	board.Terrain = nil
	for _, row := range f.Terrain {
		board.Terrain = append(board.Terrain, lists.Convert([]byte(row), func(_ int, digit byte) Terrain { return Terrain(digit - '0') })...)
	}
	switch {
	case len(f.Terrain) != board.Rows || slices.ContainsFunc(f.Terrain, func(row string) bool { return len(row) != board.Columns }) ||
		slices.ContainsFunc(board.Terrain, func(t Terrain) bool { return t > Mine }):
		return errors.New("the terrain does not fit the board")
	case len(f.Terms.Sides) == 0 || len(f.Terms.Sides) > MaxSides || len(f.Ships) > MaxShips || slices.ContainsFunc(f.Ships, oversized):
		return errors.New("the figures are over a limit")
	}
	return nil
}

func oversized(spec *ShipSpec) bool {
	return spec != nil && (len(spec.Hull.Batteries) > MaxBatteries || len(spec.Hull.Bays) > MaxBays || len(spec.Officers) > MaxOfficers ||
		slices.ContainsFunc(spec.Hull.Batteries, func(b Battery) bool { return b.Weapon == nil }))
}

// View returns the view that the figures make with a position. It checks that everything which they or some
// events name is in it.
func (f *Figures) View(position []byte, events Log) (*View, error) {
	var sent sentPosition
	if err := json.Unmarshal(position, &sent); err != nil {
		return nil, err
	}
	v := &View{Side: sent.Side, State: State{
		Terms: &f.Terms, Board: &f.Terms.Board, script: noScript, prompt: noPrompt,
		Sides: make([]Side, len(f.Terms.Sides)), Squadrons: make([]Squadron, len(sent.Squadrons)), Progress: make([]Progress, len(f.Terms.Objectives)),
	}}
	if err := f.place(v, &sent.storedPosition); err != nil {
		return nil, err
	}
	if err := cmp.Or(checkIDs(&v.State, f.Terms.Sides), checkIDs(&v.State, f.Terms.Objectives), checkIDs(&v.State, f.Ships),
		checkIDs(&v.State, sent.Directives), v.ask(&sent), v.checkHistory(events)); err != nil {
		return nil, err
	}
	if v.Side < NoSide || int(v.Side) >= len(v.Sides) {
		return nil, fmt.Errorf("there is no side %d in this battle", v.Side)
	}
	for _, d := range sent.Directives {
		v.Ships[d.Ship].tasking = tasking{d.Directive, max(d.Leg, 0)}
	}
	return v, nil
}

// place puts the units in a view. While ids are checked, a blank passes for a unit of the first side.
func (f *Figures) place(v *View, p *storedPosition) error {
	for id, spec := range f.Ships {
		v.Ships = append(v.Ships, unknown(ShipID(id)))
		if spec != nil {
			v.Ships[id].Spec, v.Ships[id].Hull, v.Ships[id].House = spec, &spec.Hull, &f.Terms.House
		} else if id < len(p.Ships) {
			p.Ships[id] = storedShip{}
		}
	}
	blank := -1
	if c := p.Chase; c != nil && f.Terms.Duel == nil {
		c.Past, c.PastOrder = f.Past, f.PastOrder
	} else if c != nil && len(c.Flyers) <= MaxDuellists {
		v.Flyers = make([]Flyer, len(c.Flyers))
		blank = slices.IndexFunc(c.Flyers, func(f storedFlyer) bool { return f.Side == NoSide })
		if blank >= 0 {
			c.Flyers[blank].storedAviator = storedAviator{}
		}
	}
	var nobodys []int
	for g := 0; p.Chase != nil && g < len(p.Chase.Groups); g++ {
		if p.Chase.Groups[g].Side == NoSide {
			p.Chase.Groups[g].Side, nobodys = 0, append(nobodys, g)
		}
	}
	if err := v.loadUnits(p); err != nil {
		return err
	}
	for _, g := range nobodys {
		v.Chase.Groups[g].Side = NoSide
	}
	if blank >= 0 {
		v.Flyers[blank] = unknownFlyer(FlyerID(blank), v.Flyers[blank].Group)
	}
	for id, spec := range f.Ships {
		if spec == nil {
			v.Ships[id] = unknown(ShipID(id))
		} else if v.Ships[id].Defected {
			v.Ships[id].adoptAllegiance()
		}
	}
	return nil
}

// ask gives a view the question that was sent, if there is one.
func (v *View) ask(sent *sentPosition) error {
	p := sent.Prompt
	if p.Question == nil {
		return nil
	}
	v.prompt = Prompt{Decide, p.Side, *p.Question, p.Actor, p.Target, p.Amount, p.Test}
	if err := v.loadStack(sent.Pending); err != nil {
		return err
	}
	if _, asks := v.top().(decision); !asks {
		return errors.New("the question has no step")
	}
	return checkIDs(&v.State, p)
}
