package maps

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/rivo/uniseg"

	"voidwake/maps/internal/document"
)

// Problem is a mistake in a file, or with Warning something that is allowed but unlikely to be meant.
type Problem struct {
	File         string
	Line, Column int
	Offset       int // in bytes of the scenario's Source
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

func (p Problem) explain() string {
	const around = 60
	// A line may be a megabyte long, so what is far past the column is cut first.
	line := []rune(document.Plain(p.Source[:min(len(p.Source), utf8.UTFMax*(p.Column+around+1))]))
	at := min(p.Column-1, len(line))
	before, after := string(line[max(at-around, 0):at]), string(line[at:min(at+around, len(line))])
	if strings.TrimSpace(before+after) == "" {
		return p.String()
	}
	if at > around {
		before = "…" + before
	}
	if at+around < len(line) {
		after += "…"
	}
	return fmt.Sprintf("%s\n%5d | %s%s\n      | %*s^", p, p.Line, before, after, uniseg.StringWidth(before), "")
}

// Problems is everything wrong with a file, in order.
type Problems []Problem //nolint:errname // It is a list first, and an error only when a file fails.

// Failed reports whether any is more than a warning.
func (ps Problems) Failed() bool {
	return slices.ContainsFunc(ps, func(p Problem) bool { return !p.Warning })
}

func (ps Problems) mistakes() Problems {
	return slices.DeleteFunc(slices.Clone(ps), func(p Problem) bool { return p.Warning })
}

// firstMistake returns the words of a mistake whose place is in a text that nobody has seen.
func firstMistake(ps Problems) error { return errors.New(ps.mistakes()[0].Message) }

// Error returns a line for each problem.
func (ps Problems) Error() string { return ps.join(Problem.String) }

// Explain is Error with the source line under each problem.
func (ps Problems) Explain() string { return ps.join(Problem.explain) }

func (ps Problems) join(describe func(Problem) string) string {
	lines := make([]string, len(ps))
	for i, p := range ps {
		lines[i] = describe(p)
	}
	return strings.Join(lines, "\n")
}

func problemsIn(file string, r *document.Report) Problems {
	var ps Problems
	for _, p := range r.Problems() {
		ps = append(ps, Problem{cmp.Or(p.Part, file), p.Line, p.Column, int(p.At), p.Message, p.Warning, p.Source})
	}
	return ps
}

// several returns a number of things in words: "1 hex", "2 batteries".
func several(n int, noun string) string {
	switch {
	case n == 1:
	case strings.HasSuffix(noun, "y"):
		noun = strings.TrimSuffix(noun, "y") + "ies"
	case strings.HasSuffix(noun, "x"):
		noun += "es"
	default:
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}
