package maps

import (
	"fmt"
	"strings"

	"voidwake/maps/internal/document"
)

// Problem is a mistake in a file, or with Warning something that is allowed but unlikely to be meant.
type Problem struct {
	File         string
	Line, Column int
	Message      string
	Warning      bool
	Source       string // the line
}

// String returns "file:line:column: message".
func (p Problem) String() string {
	if p.Warning {
		p.Message = "warning: " + p.Message
	}
	return fmt.Sprintf("%s:%d:%d: %s", document.Plain(p.File), p.Line, p.Column, p.Message)
}

// Problems is everything wrong with a file, in order.
type Problems []Problem //nolint:errname // It is a list first, and an error only when a file fails.

// Error returns a line for each problem.
func (ps Problems) Error() string {
	lines := make([]string, len(ps))
	for i, p := range ps {
		lines[i] = p.String()
	}
	return strings.Join(lines, "\n")
}

func problemsIn(file string, r *document.Report) Problems {
	var ps Problems
	for _, p := range r.Problems() {
		ps = append(ps, Problem{file, p.Line, p.Column, p.Message, p.Warning, p.Source})
	}
	return ps
}
