package usage

import "voidwake/rules"

// Override returns the flag's mode, or nil if it was not given.
func (m Mode) Override() *rules.Mode {
	if !m.Given {
		return nil
	}
	return &m.mode
}
