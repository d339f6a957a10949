package rules

// MaxFlag is the most that a flag can be, and -MaxFlag the least.
const MaxFlag = 1_000_000

// Flag is a whole number that a scenario's events keep.
type Flag struct {
	Name  string
	Start int
}

// FlagChange sets one of the set-up's flags, or with Add adds to it.
type FlagChange struct {
	Flag, Amount int
	Add          bool
}

func (c FlagChange) of(value int) int {
	if !c.Add {
		value = 0
	}
	return min(max(value+c.Amount, -MaxFlag), MaxFlag)
}

// Flags returns every flag by its name. A view has none until the battle is over.
func (s *State) Flags() map[string]int {
	if len(s.flags) == 0 {
		return nil
	}
	flags := make(map[string]int, len(s.flags))
	for i, value := range s.flags {
		flags[s.script.Flags[i].Name] = value
	}
	return flags
}
