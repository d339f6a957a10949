// Package document reads TOML into tagged structs, keeping the place of every value, and reports
// each mistake in an author's words. It also changes a text in place.
package document

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"
)

// Place is a byte offset into a document's text.
type Place int

// Problem is a mistake, or with Warning a doubt, at a place in a file.
type Problem struct {
	At           Place
	Line, Column int
	Message      string
	Warning      bool
	Source       string // the line
	Part         string // the name of the further text that it is in, or ""
}

// Report collects the problems of one text.
type Report struct {
	Reading

	text     string
	parts    []part
	found    []finding
	mistakes int
	format   func() *Key // that is being decoded
}

type finding struct {
	at      Place
	message string
	warning bool
}

// NewReport returns an empty report on a file's text.
func NewReport(text string) *Report { return Reading{}.Report(text) }

// mostMistakes is where a report stops, so that a file of junk costs little.
const mostMistakes = 500

// Refusef records a mistake that a text can be used in spite of, unless the text is [Reading.Stored].
// Every check that refuses what a release has accepted must be made with it.
func (r *Report) Refusef(at Place, format string, args ...any) {
	if !r.Stored {
		r.Errorf(at, format, args...)
	}
}

// Errorf records a mistake that leaves a text of no use, even a stored one.
func (r *Report) Errorf(at Place, format string, args ...any) {
	if r.full() {
		return
	}
	if r.record(finding{at, fmt.Sprintf(format, args...), false}) {
		r.mistakes++
	}
	if r.full() {
		r.record(finding{Place(len(r.text)), fmt.Sprintf("checking stopped after %d mistakes", mostMistakes), false})
	}
}

// Warnf records a doubt.
func (r *Report) Warnf(at Place, format string, args ...any) {
	if len(r.found)-r.mistakes < mostMistakes {
		r.record(finding{at, fmt.Sprintf(format, args...), true})
	}
}

func (r *Report) record(f finding) (isNew bool) {
	if slices.Contains(r.found, f) {
		return false
	}
	r.found = append(r.found, f)
	return true
}

func (r *Report) full() bool { return r.mistakes >= mostMistakes }

// Failed reports whether there is any mistake.
func (r *Report) Failed() bool { return r.mistakes > 0 }

// Problems returns each problem once, in the order of the file.
func (r *Report) Problems() []Problem {
	slices.SortFunc(r.found, func(a, b finding) int { return cmp.Or(int(a.at-b.at), strings.Compare(a.message, b.message)) })
	var problems []Problem
	line, column, start, seen := 1, 1, 0, 0
	source, _, _ := strings.Cut(r.text, "\n")
	for _, f := range r.found {
		at := min(int(f.at), len(r.text))
		if last := strings.LastIndexByte(r.text[seen:at], '\n'); last >= 0 {
			line, column, start = line+strings.Count(r.text[seen:at], "\n"), 1, seen+last+1
			source, _, _ = strings.Cut(r.text[start:], "\n")
		}
		column += utf8.RuneCountInString(r.text[max(seen, start):at])
		seen = at
		problems = append(problems, Problem{f.at, line, column, f.message, f.warning, source, ""})
	}
	return r.apportion(problems)
}

// Find returns the place of the first s at or after from, or from itself if escapes hide it.
func (r *Report) Find(from Place, s string) Place {
	from = min(from, Place(len(r.text)))
	return from + Place(max(strings.Index(r.text[from:], s), 0))
}
