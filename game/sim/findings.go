package sim

import (
	"strings"

	"voidwake/rules/hex"
)

// Verdict says in a sentence whether the scenario is even, for a reader who has no command line.
func (r *Report) Verdict() string {
	return strings.Replace(r.verdict(), "raise --games", "play more", 1)
}

// Fought counts the hits that ships dealt and took in each hex. It must not be changed.
func (r *Report) Fought() map[hex.Hex]int { return r.fought }
