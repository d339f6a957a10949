package rules

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"voidwake/rules/internal/lists"
	"voidwake/rules/internal/named"
)

type storedBattle struct {
	Position   storedPosition    `json:"position"`
	Pending    []json.RawMessage `json:"pending"`
	PhaseStart storedPosition    `json:"phase-start"`
}

// MarshalJSON returns the battle at its current prompt, less its [Setup], for [Restore].
func (b *Battle) MarshalJSON() ([]byte, error) {
	if b.phaseStart == nil {
		return nil, errors.New("a sampled battle cannot be saved")
	}
	pending, err := b.storeStack()
	if err != nil {
		return nil, err
	}
	return json.Marshal(storedBattle{Position: b.store(), Pending: pending, PhaseStart: b.phaseStart.store()})
}

func (s *State) storeStack() (pending []json.RawMessage, err error) {
	for _, next := range s.stack {
		data, err := named.Encode(next, step.name)
		if err != nil {
			return nil, err
		}
		pending = append(pending, data)
	}
	return pending, nil
}

// loadStack fails at a step that these rules do not know, or that names what the position lacks.
func (s *State) loadStack(pending []json.RawMessage) error {
	for _, data := range pending {
		next, err := named.Decode(data, allSteps, step.name)
		if err = cmp.Or(err, checkIDs(s, next)); err != nil {
			return err
		}
		s.stack = append(s.stack, next)
	}
	return nil
}

// Restore rebuilds a saved battle and checks its history. If these rules cannot continue the
// procedure that was under way, it starts that phase again, cuts the history to match, and says so.
func Restore(setup *Setup, data []byte, history *Log) (b *Battle, rewound bool, err error) {
	stored, err := decodeBattle(data)
	if err != nil {
		return nil, false, err
	}
	b = &Battle{State: deploy(setup), phaseStart: new(deploy(setup))}
	if err := errors.Join(b.load(&stored.Position), b.phaseStart.load(&stored.PhaseStart)); err != nil {
		return nil, false, err
	}
	if err := b.checkHistory(*history); err != nil {
		return nil, false, err
	}
	if b.resume(stored.Pending, history) {
		return b, false, nil
	}
	for i, e := range slices.Backward(*history) {
		if e.Kind == EventPhase {
			*history = (*history)[:i]
			break
		}
	}
	b.copyFrom(b.phaseStart)
	b.apply(history, func() { b.then(beginPhase{Phase: b.Phase}) })
	return b, true, nil
}

// decodeBattle counts the ships before it reads them, since each takes far more memory than text.
func decodeBattle(data []byte) (stored storedBattle, err error) {
	var counted struct {
		Position   struct{ Ships []struct{} } `json:"position"`
		PhaseStart struct{ Ships []struct{} } `json:"phase-start"`
	}
	if err := json.Unmarshal(data, &counted); err != nil {
		return stored, err
	}
	if max(len(counted.Position.Ships), len(counted.PhaseStart.Ships)) > MaxShips {
		return stored, fmt.Errorf("the position is over the limit of %d ships", MaxShips)
	}
	err = json.Unmarshal(data, &stored)
	return stored, err
}

// resume puts the pending steps back, and reports whether it knew them all. If these rules no longer
// ask what the battle was waiting for, it plays on to their next prompt.
func (b *Battle) resume(pending []json.RawMessage, history *Log) bool {
	if b.loadStack(pending) != nil {
		return false
	}
	if b.Result.Ending == EndingNone && (len(b.stack) == 0 || b.stack[0].name() != (beginPhase{}).name()) {
		return false
	}
	b.apply(history, func() {})
	return true
}

func (s *State) store() storedPosition {
	p := s.storeUnits()
	p.Fired = lists.Convert(s.firings, func(_ int, v firing) bool { return v.fired })
	p.Chase, p.Script = s.storeChase(), s.storeScript()
	return p
}

// storeUnits returns the position but for its chase and its script.
func (s *State) storeUnits() storedPosition {
	return storedPosition{
		Round: s.Round, Phase: s.Phase, Result: storedResult(s.Result),
		SpentMines: s.spentMines, Meetings: s.meetings, Offered: s.offered,
		Sides: lists.Convert(s.Sides, func(_ int, v Side) storedSide { return storedSide(v) }),
		Ships: lists.Convert(s.Ships, func(_ int, v Ship) storedShip {
			return storedShip{storedPiece(v.Piece), storedCondition(v.Condition), storedCrew(v.Crew), storedOrders(v.Orders), storedTurn(v.Turn)}
		}),
		Contacts: lists.Convert(s.Contacts, func(_ int, v Contact) storedContact {
			return storedContact{storedPiece(v.Piece), storedSignal(v.Signal)}
		}),
		Squadrons: lists.Convert(s.Squadrons, func(_ int, v Squadron) storedSquadron { return storedSquadron(v) }),
		Wings: lists.Convert(s.Wings, func(_ int, v Wing) storedWing {
			if len(v.Squadrons) == 0 { // whether it was nil or empty is an accident of copying
				v.Squadrons = []SquadronID{}
			}
			return storedWing{storedPiece(v.Piece), storedSortie(v.Sortie)}
		}),
		Salvos: lists.Convert(s.Salvos, func(_ int, v Salvo) storedSalvo {
			return storedSalvo{storedPiece(v.Piece), storedPayload(v.Payload)}
		}),
		Progress: lists.Convert(s.Progress, func(_ int, v Progress) storedProgress { return storedProgress(v) }),
	}
}

// load moves a freshly deployed state to a stored position.
func (s *State) load(p *storedPosition) error {
	if err := s.loadUnits(p); err != nil {
		return err
	}
	return s.loadScript(p.Fired, &p.Script)
}

func (s *State) loadUnits(p *storedPosition) error {
	if len(p.Sides) != len(s.Sides) || len(p.Ships) != len(s.Ships) || len(p.Squadrons) != len(s.Squadrons) ||
		len(p.Progress) != len(s.Progress) || len(p.Fired) != len(s.firings) {
		return errors.New("the position does not fit its scenario")
	}
	s.Round, s.Phase, s.Result = p.Round, p.Phase, Result(p.Result)
	s.spentMines, s.meetings, s.offered = p.SpentMines, p.Meetings, p.Offered
	s.Sides = lists.Convert(p.Sides, func(_ int, v storedSide) Side { return Side(v) })
	s.Ships = lists.Convert(p.Ships, func(i int, v storedShip) Ship {
		ship := s.Ships[i]
		ship.Piece, ship.Condition = Piece(v.storedPiece), Condition(v.storedCondition)
		ship.Crew, ship.Orders, ship.Turn = Crew(v.Crew), Orders(v.Orders), Turn(v.Turn)
		return ship
	})
	s.Contacts = lists.Convert(p.Contacts, func(i int, v storedContact) Contact {
		return Contact{ContactID(i), Piece(v.storedPiece), Signal(v.storedSignal)}
	})
	s.Squadrons = lists.Convert(p.Squadrons, func(_ int, v storedSquadron) Squadron { return Squadron(v) })
	s.Wings = lists.Convert(p.Wings, func(i int, v storedWing) Wing {
		return Wing{WingID(i), Piece(v.storedPiece), Sortie(v.storedSortie)}
	})
	s.Salvos = lists.Convert(p.Salvos, func(i int, v storedSalvo) Salvo {
		return Salvo{SalvoID(i), Piece(v.storedPiece), Payload(v.storedPayload)}
	})
	s.Progress = lists.Convert(p.Progress, func(_ int, v storedProgress) Progress { return Progress(v) })
	if err := s.loadChase(p.Chase); err != nil {
		return err
	}
	return checkIDs(s, p)
}

// MarshalJSON implements [json.Marshaler], in the save format.
func (e Event) MarshalJSON() ([]byte, error) { return json.Marshal(storedEvent(e)) }

// UnmarshalJSON implements [json.Unmarshaler].
func (e *Event) UnmarshalJSON(data []byte) error { return json.Unmarshal(data, (*storedEvent)(e)) }
