package maps

import (
	"slices"

	"voidwake/maps/internal/document"
)

// A node is a mission or an interlude, or the campaign's start, as the check of its branches sees it.
type node struct {
	id, noun string
	at       document.Place
	needs    Requirement
	changes  []FlagChange // whichever way it is left
	ways     []way
	scene    *Interlude
}

// A way is an outcome or a choice.
type way struct {
	name   string // of the ending that it is, if it leads nowhere
	at     document.Place
	needs  Requirement
	change FlagChange
	next   []*node
	wins   bool // if it leads nowhere
}

// story returns the campaign's start, and then its missions and interludes.
func (b *campaignBuilder) story() []*node {
	c, byID := b.out, map[string]*node{}
	nodes := []*node{{}}
	for _, id := range b.ids {
		byID[id] = &node{id: id}
		nodes = append(nodes, byID[id])
	}
	next := func(interludes []*Interlude, missions []*Mission) (list []*node) {
		for _, in := range interludes {
			list = append(list, byID[in.ID])
		}
		for _, m := range missions {
			list = append(list, byID[m.ID])
		}
		return list
	}
	nodes[0].ways = []way{{change: c.Start, next: next(c.Opening, c.First)}}
	for i, m := range c.Missions {
		n, f := byID[m.ID], &b.file.Missions[i].V
		n.noun, n.at, n.needs, n.changes = "mission", f.ID.At, m.If, m.changes
		for result, o := range [...]*Outcome{&m.Won, &m.Lost, &m.Drawn} {
			if result < 2 || f.Drawn.Set {
				name := m.ID + [...]string{"/won", "/lost", "/drawn"}[result]
				n.ways = append(n.ways, way{name: name, change: o.Change, next: next(o.Interludes, o.Next), wins: o == &m.Won})
			}
		}
	}
	for i, in := range c.Interludes {
		n, f := byID[in.ID], &b.file.Interludes[i].V
		n.noun, n.at, n.needs, n.changes, n.scene = "interlude", f.ID.At, in.If, []FlagChange{in.Change}, in
		for k, choice := range in.Choices {
			n.ways = append(n.ways, way{at: f.Choices[k].At, needs: choice.If, change: choice.Change, next: next(choice.Interludes, choice.Next)})
		}
		if !slices.ContainsFunc(in.Choices, func(c Choice) bool { return c.If.always() && c.Credits >= 0 }) {
			n.ways = append(n.ways, way{next: next(in.Interludes, in.Next)})
		}
	}
	return nodes
}

// checkBranches refuses interludes with no way out, and warns of what no run can come to.
func (b *campaignBuilder) checkBranches() {
	nodes := b.story()
	b.checkLoops(nodes)
	b.looped = loops(nodes)
	led, _ := reach(nodes, func(Requirement, flagRanges) bool { return true }, true)
	reached, ranges := reach(nodes, Requirement.mayHold, b.looped)
	for _, n := range nodes[1:] {
		noun := n.noun
		if n.scene != nil && n.scene.Ending != GoesOn {
			noun = "the ending"
		}
		switch {
		case !led[n]:
			b.Warnf(n.at, "no result leads to %s %q", noun, n.id)
		case !reached[n] && !n.needs.mayHold(ranges):
			b.Warnf(n.at, "%s %q can never be reached: nothing before it can make its condition hold", noun, n.id)
		case !reached[n]:
			b.Warnf(n.at, "%s %q can never be reached: every way to it has a condition that cannot hold", noun, n.id)
		}
		for _, w := range n.ways {
			if reached[n] && !w.needs.mayHold(ranges) {
				b.Warnf(w.at, "this choice is never shown: nothing can make its condition hold")
			}
		}
	}
	if !slices.ContainsFunc(nodes[0].ways[0].next, func(n *node) bool { return n.needs.mayHold(rangesOf(b.out.Start)) }) {
		b.Errorf(b.file.First.At, "the campaign cannot begin: nothing that comes first has a condition that holds at the start")
	}
	b.listEndings(nodes, reached)
}

// reach returns the nodes that a run may come to, and the values that flags may have. It errs toward more of both.
func reach(nodes []*node, passes func(Requirement, flagRanges) bool, looped bool) (map[*node]bool, flagRanges) {
	reached, taken, ranges := map[*node]bool{nodes[0]: true}, map[*way]bool{}, rangesOf(nodes[0].ways[0].change)
	for grown := true; grown; {
		grown = false
		for _, n := range nodes {
			for i := range n.ways {
				w := &n.ways[i]
				if !reached[n] || !taken[w] && !passes(w.needs, ranges) {
					continue
				}
				if !taken[w] {
					ranges.widen(w.change, looped)
					taken[w], grown = true, true
				}
				for _, next := range w.next {
					if !reached[next] && passes(next.needs, ranges) {
						reached[next], grown = true, true
						for _, change := range next.changes {
							ranges.widen(change, looped || change.repeats)
						}
					}
				}
			}
		}
	}
	return reached, ranges
}

// peel returns the nodes that are left once each that is done with, given those left, has been taken away.
func peel(nodes []*node, done func(n *node, left map[*node]bool) bool) map[*node]bool {
	left := map[*node]bool{}
	for _, n := range nodes {
		left[n] = true
	}
	for shrunk := true; shrunk; {
		shrunk = false
		for _, n := range slices.Backward(nodes) {
			if left[n] && done(n, left) {
				delete(left, n)
				shrunk = true
			}
		}
	}
	return left
}

// loops reports whether anything can be played twice.
func loops(nodes []*node) bool {
	return len(peel(nodes, func(n *node, left map[*node]bool) bool {
		return !slices.ContainsFunc(n.ways, func(w way) bool { return slices.ContainsFunc(w.next, func(next *node) bool { return left[next] }) })
	})) > 0
}

func (b *campaignBuilder) checkLoops(nodes []*node) {
	endless := peel(nodes, func(n *node, left map[*node]bool) bool {
		return n.scene == nil || slices.ContainsFunc(n.ways, func(w way) bool {
			return !slices.ContainsFunc(w.next, func(next *node) bool { return next.scene != nil && left[next] && next.needs.always() })
		})
	})
	for _, n := range nodes {
		if endless[n] {
			b.Errorf(n.at, "interlude %q leads into a loop of interludes with no way out to a mission or an ending", n.id)
			return
		}
	}
}

// listEndings notes where runs are meant to end, and warns if none can be won.
func (b *campaignBuilder) listEndings(nodes []*node, reached map[*node]bool) {
	leadsNowhere := func(n *node) bool {
		return n.scene != nil && n.scene.Ending == GoesOn && !slices.ContainsFunc(n.ways, func(w way) bool { return w.next != nil })
	}
	winnable := false
	for _, n := range nodes {
		if n.scene != nil && n.scene.Ending != GoesOn {
			b.out.Endings, winnable = append(b.out.Endings, n.id), winnable || reached[n] && n.scene.Ending == EndsWon
		}
		for _, w := range n.ways {
			if slices.ContainsFunc(w.next, func(next *node) bool { return !leadsNowhere(next) }) {
				continue
			}
			if w.next == nil && w.name != "" {
				b.out.Endings = append(b.out.Endings, w.name)
			}
			for _, last := range w.next {
				b.out.Endings = append(b.out.Endings, last.id)
			}
			winnable = winnable || reached[n] && (w.wins || n.scene != nil && n.scene.Ending == GoesOn && (w.next != nil || len(n.ways) > 1 && !leadsNowhere(n)))
		}
	}
	if b.out.Endings = slices.Compact(slices.Sorted(slices.Values(b.out.Endings))); !winnable {
		b.Warnf(b.file.Missions[0].At, "the campaign cannot be won: every victory leads to another mission, or to a losing ending")
	}
}
