package document

import "strings"

// A part is a further text of a report, whose places follow those of the texts before it.
type part struct {
	name  string
	start Place
	lines int // before it
}

// DecodePart is [Decode] for a further text, such as a file that the report's own names.
func DecodePart[T any](r *Report, name, text string, newest int, dst *T) bool {
	r.text += "\n"
	start := Place(len(r.text))
	r.parts = append(r.parts, part{name, start, strings.Count(r.text, "\n")})
	r.text += text

	alone := r.Report(text)
	root := parse(alone)
	for _, f := range alone.found {
		if f.at += start; r.record(f) && !f.warning {
			r.mistakes++
		}
	}
	root.shift(start)
	return decodeRoot(r, root, newest, dst)
}

func (n *Node) shift(by Place) {
	if n == nil {
		return
	}
	n.at, n.keyAt = n.at+by, n.keyAt+by
	for _, item := range n.items {
		item.shift(by)
	}
}

// apportion gives each problem that is in a further text that text's name, and its place there.
func (r *Report) apportion(problems []Problem) []Problem {
	parts, in := r.parts, part{}
	for i := range problems {
		p := &problems[i]
		for len(parts) > 0 && parts[0].start <= p.At {
			in, parts = parts[0], parts[1:]
		}
		p.Part, p.At, p.Line = in.name, p.At-in.start, p.Line-in.lines
	}
	return problems
}
