package maps

import (
	"fmt"
	"io"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"voidwake/maps/internal/document"
	"voidwake/rules"
)

// Scenario is a checked scenario: what the rules need, and the words that go with it.
type Scenario struct {
	ID       string // of a built-in scenario
	Name     string
	Briefing string
	Setup    rules.Setup

	SideBriefings  []string // by side; private
	ObjectiveTexts []string // by objective; "" for the usual wording
	Messages       []string // by trigger
	Speeches       []Speech // by trigger
	Characters     []Character
	Areas          []Area

	// Source and Figures are the texts of the scenario and the catalogue, with its packs', for [Reread].
	Source, Figures string
	Warnings        Problems
}

// Load returns the built-in scenario with an id, or else reads the file at that path.
// A file in a pack is "PACK:NAME", or has a path that leads through the pack's zip.
func Load(idOrPath string) (*Scenario, error) {
	if builtInScenarios.has(idOrPath) {
		return builtInScenarios.get(idOrPath), nil
	}
	if IsCampaign(idOrPath) {
		return nil, fmt.Errorf("%s is a campaign, and not a scenario", idOrPath)
	}
	if IsFleet(idOrPath) {
		return nil, fmt.Errorf("%s is a fleet, and not a scenario", idOrPath)
	}
	source, err := sourceAt("scenario", idOrPath, builtInScenarios.ids)
	if err != nil {
		return nil, err
	}
	return build(idOrPath, source, originOf(idOrPath))
}

// Read checks a scenario file. Its mistakes are returned as [Problems] in the file called name, from
// which any packs that it lists are looked for.
func Read(name string, file io.Reader) (*Scenario, error) {
	return readScenario(name, file, originOf(name))
}

// ReadAlone is [Read] for a stranger's text. It opens no file, so the only packs are the built-in ones.
func ReadAlone(name string, file io.Reader) (*Scenario, error) {
	return readScenario(name, file, alone())
}

func readScenario(name string, file io.Reader, from origin) (*Scenario, error) {
	source, err := ReadSource(name, file)
	if err != nil {
		return nil, err
	}
	return build(name, source, from)
}

// ReadSource returns a scenario file's text, in UTF-8 with plain line ends.
func ReadSource(name string, file io.Reader) (string, error) {
	data, err := io.ReadAll(io.LimitReader(file, mostBytes+1))
	if err != nil {
		return "", err
	}
	if len(data) > mostBytes {
		return "", Problems{tooLarge(name)}
	}
	if data, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), data); err != nil {
		return "", fmt.Errorf("%s: %w", name, err)
	}
	return strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(data)), nil
}

func tooLarge(name string) Problem {
	return Problem{File: name, Line: 1, Column: 1, Message: "the file is over the limit of 1 MiB"}
}

// Inspect returns a text's problems, and as much of a scenario as can be made of it for an editor
// to show. That must not be played if the problems include a mistake.
func Inspect(name, source string) (*Scenario, Problems) {
	s, problems := inspect(name, source, originOf(name))
	if len(source) > mostBytes {
		problems = append(problems, tooLarge(name))
	}
	return s, problems
}

// Reread rebuilds a scenario from its Source and Figures, whatever the catalogue now holds, and
// even if a file with that text would now be refused.
func Reread(source, figures string) (*Scenario, error) {
	c, err := catalogueFor(source, figures)
	if err != nil {
		return nil, err
	}
	return build("its scenario", source, c.kept(nil))
}

// InMode returns the scenario as played under a dogfight mode.
func (s *Scenario) InMode(mode rules.Mode) *Scenario {
	changed := *s
	changed.Setup.Mode = mode
	return &changed
}

// Modes lists the dogfight modes.
func Modes() []rules.Mode {
	var modes []rules.Mode
	for mode := rules.Mode(0); mode.String() != ""; mode++ {
		modes = append(modes, mode)
	}
	return modes
}

// ParseMode reads a dogfight mode's name as a scenario file does.
func ParseMode(name string) (rules.Mode, error) {
	var known []string
	for _, mode := range Modes() {
		if known = append(known, mode.String()); mode.String() == document.Fold(name) {
			return mode, nil
		}
	}
	return 0, document.Unknown("mode", name, known)
}

// HullID returns the id under which a ship's hull is named in the scenario's file, with its pack if it has one.
func (s *Scenario) HullID(ship rules.ShipID) string {
	var hulls []string
	if c, err := catalogueFor(s.Source, s.Figures); err == nil {
		r, file := c.stored().Report(s.Source), new(scenarioFile)
		document.Decode(r, formatVersion, file)
		usePacks(r, c.kept(nil), file, file.Packs, &file.designs)
		for _, side := range file.Sides {
			for _, ship := range side.V.Ships {
				hulls = append(hulls, r.Fold(ship.V.Hull.V))
			}
		}
	}
	return hulls[ship]
}

// SideByID returns the side that an id names, as a scenario file would.
func (s *Scenario) SideByID(id string) (rules.SideID, error) {
	var ids []string
	for i, side := range s.Setup.Sides {
		if ids = append(ids, side.ID); side.ID == document.Fold(id) {
			return rules.SideID(i), nil
		}
	}
	return rules.NoSide, document.Unknown("side", id, ids)
}
