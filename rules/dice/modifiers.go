package dice

import (
	"encoding/json"
	"fmt"
)

// Modifier is one adjustment to a test, with the reason for it.
type Modifier struct {
	Reason Reason `json:"reason"`
	Value  int16  `json:"value"`
}

// Modifiers is a short list, held by value so that tests copy and compare freely.
type Modifiers struct {
	list [14]Modifier // as many as the worst shot has
	n    uint8
	sum  int16
}

func (m *Modifiers) add(why Reason, value int) {
	if value != 0 {
		m.list[m.n] = Modifier{why, int16(value)}
		m.n++
		m.sum += int16(value)
	}
}

// All returns the modifiers in the order in which they were added.
func (m Modifiers) All() []Modifier { return m.list[:m.n] }

// Sum adds the modifiers up.
func (m Modifiers) Sum() int { return int(m.sum) }

// MarshalJSON implements [json.Marshaler].
func (m Modifiers) MarshalJSON() ([]byte, error) { return json.Marshal(m.All()) }

// UnmarshalJSON implements [json.Unmarshaler].
func (m *Modifiers) UnmarshalJSON(data []byte) error {
	var list []Modifier
	if err := json.Unmarshal(data, &list); err != nil {
		return err
	}
	if len(list) > len(m.list) {
		return fmt.Errorf("a test has at most %d modifiers", len(m.list))
	}
	*m = Modifiers{}
	for _, mod := range list {
		m.add(mod.Reason, int(mod.Value))
	}
	return nil
}
