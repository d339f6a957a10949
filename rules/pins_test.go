package rules_test

import (
	"compress/gzip"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"testing"

	"voidwake/game"
	"voidwake/maps"
	"voidwake/rules"
)

// A pin is a whole battle as one revision of the rules played it. It holds its own figures and
// commands, so tuning the catalogue or a computer player leaves it alone.
type pin struct {
	Name string `json:"name"`

	// It starts from a Setup, or else as a save does, from a scenario's text.
	Setup   *rules.Setup `json:"setup,omitzero"`
	Source  string       `json:"source,omitzero"`
	Figures string       `json:"figures,omitzero"`
	Mode    rules.Mode   `json:"mode,omitzero"`

	Seed     uint64        `json:"seed"` // of its dice
	Commands []rules.Input `json:"commands"`
	Digests  []string      `json:"digests"` // one for each stretch
}

// stretch is how many inputs a digest covers.
const stretch = 100

func pinsPath(revision int) string {
	return fmt.Sprintf("testdata/pins/revision-%d.jsonl.gz", revision)
}

func readPins(t *testing.T, revision int) (pins []pin) {
	file, err := os.Open(pinsPath(revision))
	if errors.Is(err, fs.ErrNotExist) {
		t.Fatalf("revision %d has no pins. Record them: go test ./rules -run Pinned -cover -record", revision)
	}
	want(t, "opening the pins", err, nil)
	defer func() { _ = file.Close() }()
	for lines := json.NewDecoder(must(gzip.NewReader(file))); lines.More(); {
		var p pin
		want(t, "reading a pin", lines.Decode(&p), nil)
		pins = append(pins, p)
	}
	want(t, "there are pins", len(pins) > 0, true)
	return pins
}

// play runs the pin's battle to its end with a source of commands. After each stretch it reports a
// digest of all that a save is checked against: the events and the position.
func (p *pin) play(choose func(*rules.Battle) rules.Command, report func(digest string, events rules.Log) error) error {
	setup := p.Setup
	if setup == nil {
		s, err := maps.Reread(p.Source, p.Figures)
		if err != nil {
			return err
		}
		setup = &s.InMode(p.Mode).Setup
	}
	var events rules.Log
	b, stream := rules.NewBattle(setup, &events), game.NewDice(p.Seed)
	for ; b.Next().Kind != rules.Over; events = events[:0] {
		round := b.Round
		for i := 0; i < stretch && b.Next().Kind != rules.Over; i++ {
			var in rules.Input
			if prompt := b.Next(); prompt.Kind == rules.Roll {
				in.Roll = stream.Throw(prompt.Test.Dice)
			} else {
				in.Command = choose(b)
			}
			if err := b.Play(in, &events); err != nil {
				return fmt.Errorf("round %d, %v: %T%+[3]v is refused: %w", b.Round, b.Phase, in.Command, err)
			}
		}
		sum := sha256.Sum256(append(must(json.Marshal(events)), must(b.MarshalJSON())...))
		if err := report(hex.EncodeToString(sum[:4]), events); err != nil {
			return fmt.Errorf("rounds %d to %d: %w", round, b.Round, err)
		}
	}
	return nil
}

// difference returns where these rules first part from the pin, or nil.
func (p *pin) difference() error {
	commands, digests := p.Commands, p.Digests
	return p.play(
		func(*rules.Battle) rules.Command { return shift(&commands).Command },
		func(digest string, _ rules.Log) error {
			if digest != shift(&digests) {
				return errors.New("the events or the position differ")
			}
			return nil
		})
}

// shift takes the first of a list, or the zero value if it is empty.
func shift[T any](list *[]T) (first T) {
	if len(*list) > 0 {
		first, *list = (*list)[0], (*list)[1:]
	}
	return first
}

// A save that today's revision plays differently is called damaged, so no change may do that.
func TestPinnedBattlesPlayAsRecorded(t *testing.T) {
	if *record {
		recordPins(t)
	}
	const mostShown = 5
	pins, changed := readPins(t, rules.Revision), 0
	for _, p := range pins {
		if err := p.difference(); err != nil {
			if changed++; changed <= mostShown {
				t.Errorf("%s: %v", p.Name, err)
			}
		}
	}
	if changed > 0 {
		t.Errorf("%d of %d battles have changed. If that is meant, raise rules.Revision and run: go test ./rules -run Pinned -cover -record",
			changed, len(pins))
	}
}

func TestThePinsOfRevision1TellItFromTheseRules(t *testing.T) {
	differs := func(p pin) bool { return p.difference() != nil }
	want(t, "some battle differs", slices.ContainsFunc(readPins(t, 1), differs), true)
}
