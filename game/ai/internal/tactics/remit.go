package tactics

import "voidwake/rules"

// A Remit picks the ships and contacts that a captain commands, each with its wings. Nil is the whole side.
type Remit func(rules.Unit) bool

func (r Remit) covers(u rules.Unit) bool { return r == nil || r(u) }
