package document

import (
	"cmp"
	"errors"
	"slices"
	"strings"
)

// Draft is a text that is changed a value at a time. Whatever a change does not touch stays as it
// was written, comments included.
type Draft struct {
	text string
	root *Node
	err  error
}

// ErrUnreadable is why a text with a mistake of syntax cannot be changed.
var ErrUnreadable = errors.New("the text is not valid TOML")

// NewDraft returns a draft of text.
func NewDraft(text string) *Draft {
	report := NewReport(text)
	if root := parse(report); !report.Failed() {
		return &Draft{text: text, root: root}
	}
	return &Draft{text: text, err: ErrUnreadable}
}

// Text returns the text as it now stands.
func (d *Draft) Text() string { return d.text }

// Err returns the first failure. Changes after it do nothing.
func (d *Draft) Err() error { return d.err }

// Get returns the value at a path, or nil. It is good until the next change.
func (d *Draft) Get(p Path) *Node {
	n := d.root
	for _, step := range p {
		n = n.Get(step)
	}
	return n
}

// Set gives a key a value. The index just past the end of a list appends to it.
func (d *Draft) Set(p Path, value Literal) {
	if d.err != nil {
		return
	}
	t := d.trace(p)
	switch {
	case t.found() && t.last == t.holder:
		d.splice(string(value), span{t.last.at, t.last.span.end})
	case t.holder != nil:
		n := t.last
		for _, step := range t.missing {
			n = n.add(step, 0)
		}
		n.kind, n.text = unread, string(value)
		d.rewrite(t.holder)
	case t.found():
		d.Remove(p)
		d.Set(p, value)
	default:
		d.insert(t.section.span.end, dotted(t.below...)+" = "+string(value)+"\n")
	}
}

// Append adds a table to the list at p, after the last one.
func (d *Draft) Append(p Path, fields ...Field) {
	switch t := d.trace(p); {
	case t.holder == nil:
		d.addSection(t, true, fields)
	case t.found():
		d.Set(p.At(len(t.last.items)), TableOf(fields...))
	default:
		d.Set(p, ListOf(TableOf(fields...)))
	}
}

// Define adds a table at p, where there is none.
func (d *Draft) Define(p Path, fields ...Field) {
	if t := d.trace(p); t.holder == nil {
		d.addSection(t, false, fields)
	} else {
		d.Set(p, TableOf(fields...))
	}
}

func (d *Draft) addSection(t trace, many bool, fields []Field) {
	if d.err == nil {
		d.insert(lineEnd(d.text, max(t.last.extent(), t.section.span.end, 1)-1), "\n"+Headed(t.keys, many, fields))
	}
}

// Remove takes out a key, or an item of a list. A table goes with the comments in it and just above it.
func (d *Draft) Remove(p Path) {
	t := d.trace(p)
	if d.err != nil || !t.found() {
		return
	}
	if outer := d.trace(p[:len(p)-1]); outer.holder != nil {
		outer.last.items = slices.DeleteFunc(outer.last.items, func(n *Node) bool { return n == t.last })
		d.rewrite(outer.holder)
		return
	}
	d.splice("", d.lines(t.last, false)...)
}

// Rename changes the last key of a path, wherever it is written.
func (d *Draft) Rename(p Path, key string) {
	if n := d.Get(p); n != nil {
		d.splice(dotted(key), n.mentions...)
	}
}

// Respell gives one new name to the texts at some paths and to the last keys of others, in two passes however many
// there are. It is no method, as package draft would export that.
func Respell(d *Draft, texts, keys []Path, name string) {
	if d.err != nil || len(texts)+len(keys) == 0 {
		return
	}
	var spans []span
	for _, p := range texts {
		at := d.Get(p).at
		spans = append(spans, span{at, at + Place(len(token.FindString(d.text[at:])))})
	}
	d.splice(string(Quote(name)), spans...)
	spans = nil
	for _, p := range keys {
		spans = append(spans, d.Get(p).mentions...)
	}
	d.splice(dotted(name), spans...)
}

// lines returns the stretches of text that make n, less those inside a section that is going too.
func (d *Draft) lines(n *Node, inSection bool) []span {
	var spans []span
	switch {
	case n.origin == headed:
		start := d.above(n)
		if strings.HasSuffix(d.text[:start], "\n\n") {
			start--
		}
		spans, inSection = []span{{start, n.span.end}}, true
	case n.origin == assigned && inSection:
		return nil
	case n.origin == assigned:
		end := lineEnd(d.text, n.span.end)
		if comment := strings.IndexByte(d.text[n.span.end:end], '#'); comment >= 0 {
			return []span{{n.span.start, n.span.end + Place(comment)}}
		}
		return []span{{lineStart(d.text, n.span.start), end}}
	}
	for _, item := range n.items {
		spans = append(spans, d.lines(item, inSection)...)
	}
	return spans
}

func (d *Draft) rewrite(holder *Node) {
	d.splice(patched(d.text[holder.at:holder.span.end], holder), span{holder.at, holder.span.end})
}

func (d *Draft) insert(at Place, lines string) {
	if at > 0 && d.text[at-1] != '\n' {
		lines = "\n" + lines
	}
	d.splice(lines, span{at, at})
}

// splice puts the same text in place of each span.
func (d *Draft) splice(with string, spans ...span) {
	slices.SortFunc(spans, func(a, b span) int { return cmp.Compare(a.start, b.start) })
	var text strings.Builder
	var done Place
	for _, s := range spans {
		text.WriteString(d.text[done:max(done, s.start)] + with)
		done = max(done, s.end)
	}
	if changed := NewDraft(text.String() + d.text[done:]); changed.err == nil {
		*d = *changed
	} else {
		*d = *NewDraft(d.text)
		d.err = errors.New("the file is laid out in a way that this change cannot be written into")
	}
}

// Swap makes the table at an index of a list change places with the next, comments and all.
func (d *Draft) Swap(list Path, i int) {
	first, second := d.Get(list.At(i)), d.Get(list.At(i+1))
	if d.err != nil || first == nil || second == nil || d.Get(list).kind != listKind {
		return
	}
	if !strings.HasSuffix(d.text, "\n") {
		d.insert(Place(len(d.text)), "")
		d.Swap(list, i)
		return
	}
	a, b := span{d.above(first), first.extent()}, span{d.above(second), second.extent()}
	if n := d.Get(list); n.origin == assigned {
		places := elements(d.text[n.at:n.span.end])
		a, b = span{n.at + places[i].start, n.at + places[i].end}, span{n.at + places[i+1].start, n.at + places[i+1].end}
	} else if first.origin != headed {
		return
	}
	d.splice(d.text[b.start:b.end]+d.text[a.end:b.start]+d.text[a.start:a.end], span{a.start, b.end})
}

// above returns where the comments just above a table's header start. A line of a long text is none, whatever it begins with.
func (d *Draft) above(n *Node) Place {
	start, floor := n.span.start, d.root.lastValueBefore(n.span.start)
	for start > 0 && lineStart(d.text, start-1) >= floor && strings.HasPrefix(strings.TrimSpace(d.text[lineStart(d.text, start-1):start]), "#") {
		start = lineStart(d.text, start-1)
	}
	return start
}
