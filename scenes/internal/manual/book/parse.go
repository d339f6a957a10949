package book

import (
	"fmt"
	"path"
	"regexp"
	"strings"
	"unicode"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	tables "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

var ruleNumber = regexp.MustCompile(`\b[A-Z]{2,}-\d+\b`)

// A reader flattens one file's syntax tree into its page.
type reader struct {
	*Page
	source []byte
	marker string // for the next block
}

func parse(name string, source []byte) *Page {
	r := reader{Page: &Page{Path: name, Title: name}, source: source}
	r.blocks(goldmark.New(goldmark.WithExtensions(extension.Table)).Parser().Parse(text.NewReader(source)), 0)
	if len(r.Blocks) == 0 || r.Blocks[0].Kind != Heading {
		r.Blocks = append([]Block{{Kind: Heading, Level: 1, Cells: []Text{{{Text: name}}}}}, r.Blocks...)
	}
	r.Title = r.Blocks[0].Cells[0].String()
	return r.Page
}

func (r *reader) add(b Block) {
	b.Marker, r.marker = r.marker, ""
	r.Blocks = append(r.Blocks, b)
}

func (r *reader) blocks(parent ast.Node, level int) {
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		switch n := node.(type) {
		case *ast.Heading:
			title := r.inline(n, Span{}).String()
			r.add(Block{Kind: Heading, Level: n.Level, Anchor: r.anchor(title), Cells: []Text{{{Text: title}}}})
		case *ast.Paragraph, *ast.TextBlock:
			r.paragraph(r.inline(n, Span{}), level)
		case *ast.FencedCodeBlock, *ast.CodeBlock:
			code := strings.TrimRight(string(n.Lines().Value(r.source)), "\n")
			r.add(Block{Kind: Listing, Level: level, Cells: []Text{{{Text: code, Code: true}}}})
		case *ast.List:
			r.list(n, level+1)
		case *ast.Blockquote:
			r.blocks(n, level+1)
		case *tables.TableHeader:
			r.add(Block{Kind: Header, Level: level, Cells: r.cells(n, Span{Bold: true})})
		case *tables.TableRow:
			r.add(Block{Kind: Row, Level: level, Cells: r.cells(n, Span{})})
		default:
			r.blocks(n, level)
		}
	}
}

// paragraph adds a paragraph. One that opens with a rule's number in bold states that rule.
func (r *reader) paragraph(t Text, level int) {
	b := Block{Level: level, Cells: []Text{t}}
	if len(t) > 0 && t[0].Bold && t[0].Link == t[0].Text {
		b.Anchor, t[0].Link = t[0].Link, ""
	}
	r.add(b)
}

func (r *reader) list(list *ast.List, level int) {
	for item, n := list.FirstChild(), list.Start; item != nil; item, n = item.NextSibling(), n+1 {
		if r.marker = "•"; list.IsOrdered() {
			r.marker = fmt.Sprint(n, ".")
		}
		r.blocks(item, level)
	}
}

func (r *reader) cells(row ast.Node, style Span) (cells []Text) {
	for cell := row.FirstChild(); cell != nil; cell = cell.NextSibling() {
		cells = append(cells, r.inline(cell, style))
	}
	return cells
}

// anchor names a heading as GitHub does, so that one link serves there and in the game.
func (r *reader) anchor(title string) string {
	name := strings.Map(func(c rune) rune {
		switch {
		case c == ' ':
			return '-'
		case c == '-' || c == '_' || unicode.IsLetter(c) || unicode.IsDigit(c):
			return unicode.ToLower(c)
		}
		return -1
	}, title)
	for anchor, n := name, 1; ; n++ {
		if _, taken := r.find(anchor); !taken {
			return anchor
		}
		anchor = fmt.Sprint(name, "-", n)
	}
}

func (r *reader) inline(parent ast.Node, style Span) (t Text) {
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		inner := style
		switch n := node.(type) {
		case *ast.Text:
			t = append(t, r.words(n, style)...)
		case *ast.AutoLink:
			t = append(t, Span{Text: string(n.Label(r.source)), Link: string(n.URL(r.source))})
		case *ast.Emphasis:
			inner.Bold = true
		case *ast.CodeSpan:
			inner.Code = true
		case *ast.Link:
			inner.Link = r.target(string(n.Destination))
		}
		t = append(t, r.inline(node, inner)...)
	}
	return t
}

// target returns a link's destination relative to the top of the book.
func (r *reader) target(link string) string {
	switch {
	case strings.Contains(link, ":"):
		return link
	case strings.HasPrefix(link, "#"):
		return r.Path + link
	default:
		return path.Join(path.Dir(r.Path), link)
	}
}

// words returns a run of text, in which what looks like a rule's number links to it.
func (r *reader) words(n *ast.Text, style Span) (t Text) {
	raw := n.Value(r.source)
	if !style.Code {
		raw = util.ResolveEntityNames(util.ResolveNumericReferences(util.UnescapePunctuations(raw)))
	}
	rest := string(raw)
	if n.SoftLineBreak() || n.HardLineBreak() {
		rest += " "
	}
	add := func(length int, link string) {
		if length > 0 {
			t = append(t, Span{Text: rest[:length], Bold: style.Bold, Code: style.Code, Link: link})
		}
		rest = rest[length:]
	}
	for at := ruleNumber.FindStringIndex(rest); at != nil && style.Link == ""; at = ruleNumber.FindStringIndex(rest) {
		add(at[0], "")
		add(at[1]-at[0], rest[:at[1]-at[0]])
	}
	add(len(rest), style.Link)
	return t
}
