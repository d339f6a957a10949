package editor

import (
	"cmp"
	"slices"
	"strconv"

	"voidwake/game/words"
	"voidwake/maps/draft"
	"voidwake/scenes/internal/flowchart"
	"voidwake/scenes/internal/ui"
)

// A chart is a campaign as a graph. Its first node is the start.
type chart struct {
	nodes []node
	rows  flowchart.Chart
}

// A node is a mission or an interlude.
type node struct {
	item  draft.Path
	id    string
	ports []port
	box   ui.Rect // as last laid out
	row   int
}

// A port is a way on from a node: a result, a choice, or what comes next.
type port struct {
	item   draft.Path // whose form has it
	list   draft.Path // of where it leads
	label  string
	colour ui.Colour
	onward []int
	ending string // how the campaign ends, if this ends it
	box    ui.Rect
}

func (e *Editor) newChart() chart {
	c := chart{nodes: []node{{ports: []port{{list: draft.Path{"first"}, label: "Start", colour: ui.Accent}}}}}
	index := map[string]int{}
	for _, item := range slices.Concat(e.items(draft.Path{"mission"}), e.items(draft.Path{"interlude"})) {
		n := node{item: item, id: e.get(item.To("id")).Text(), ports: e.portsOf(item)}
		index[draft.Folded(n.id)], c.nodes = cmp.Or(index[draft.Folded(n.id)], len(c.nodes)), append(c.nodes, n)
	}
	links := make([][]int, len(c.nodes))
	for i, n := range c.nodes {
		for j := range n.ports {
			p := &n.ports[j]
			for _, next := range e.get(p.list).Items() {
				if to := index[draft.Folded(next.Text())]; to > 0 {
					p.onward, p.ending = append(p.onward, to), ""
				}
			}
			if i == 0 && len(e.get(p.list).Items()) == 0 && len(e.get(draft.Path{"mission"}).Items()) > 0 {
				p.onward = []int{1}
			}
			links[i] = append(links[i], p.onward...)
		}
	}
	c.rows = flowchart.Lay(links)
	return c
}

func (e *Editor) portsOf(item draft.Path) (ports []port) {
	if item[0] == "mission" {
		for i, result := range results {
			at := item.To(result)
			p := port{item: at, list: at.To("next"), label: words.Keyword(result), colour: [...]ui.Colour{ui.Good, ui.Bad, ui.Dim}[i], ending: [...]string{"victory", "defeat", "defeat"}[i]}
			if result == "drawn" && e.get(at) == nil {
				p.colour, p.ending = ui.Faint, ""
			}
			ports = append(ports, p)
		}
		return ports
	}
	ending := map[string]string{"won": "victory", "lost": "defeat"}[draft.Folded(e.get(item.To("ending")).Text())]
	ports = []port{{item: item, list: item.To("next"), label: "Next", colour: ui.Accent, ending: ending}}
	if ending != "" {
		ports[0].label, ports[0].colour = "End", ui.Dim
	}
	for i, choice := range e.items(item.To("choice")) {
		ports = append(ports, port{item: choice, list: choice.To("next"), label: strconv.Itoa(i + 1), colour: ui.Gold})
	}
	return ports
}

// The sizes of what a chart is drawn from.
const (
	widestNode, narrowestNode = 204, 138
	nodeHeight, startHeight   = 78, 24
	laneWidth, slotGap        = 6, 16
	rowsApart, chartMargin    = 50, 26
)

// lanes is the middle of each lane, by row and by the node that it leads to.
type lanes map[[2]int]float64

// layOut gives every node and port its box, in rows about the middle of the top of r. It returns the
// lanes, the top of each row and the width of the widest.
func (c *chart) layOut(r ui.Rect) (ways lanes, tops []float64, widest float64) {
	span := func(row []flowchart.Slot, nodeWidth float64) (width float64, nodes int) {
		for _, slot := range row {
			if width += slotGap + laneWidth; !slot.Lane {
				width, nodes = width+nodeWidth-laneWidth, nodes+1
			}
		}
		return width - slotGap, nodes
	}
	ways, y := lanes{}, r.Y+chartMargin/2
	for i, row := range c.rows {
		rest, nodes := span(row, 0)
		width := min(max((r.W-2*chartMargin-rest)/float64(max(nodes, 1)), narrowestNode), widestNode)
		whole, _ := span(row, width)
		line := ui.Rect{X: r.Centre().X - whole/2, Y: y, W: whole, H: nodeHeight}
		if i == 0 {
			line.H = startHeight
		}
		for _, slot := range row {
			if slot.Lane {
				ways[[2]int{i, slot.Node}] = line.CutLeft(laneWidth).Centre().X
			} else {
				c.nodes[slot.Node].place(line.CutLeft(width), i)
			}
			line.CutLeft(slotGap)
		}
		tops, widest, y = append(tops, y), max(widest, whole), y+line.H+rowsApart
	}
	return ways, append(tops, y), widest
}

func (n *node) place(box ui.Rect, row int) {
	n.box, n.row = box, row
	if row == 0 {
		n.ports[0].box = ui.Around(box.Centre(), 72, startHeight)
		return
	}
	strip := new(box.Inset(5, 5)).CutBottom(20)
	if n.item[0] == "interlude" && len(n.ports) > 1 {
		n.ports[0].box = strip.CutLeft(40)
		strip.CutLeft(3)
		for i, cell := range strip.Columns(len(n.ports)-1, 3) {
			n.ports[i+1].box = cell
		}
		return
	}
	for i, cell := range strip.Columns(len(n.ports), 3) {
		n.ports[i].box = cell
	}
}
