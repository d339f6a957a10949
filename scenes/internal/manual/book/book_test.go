package book_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"

	"voidwake/docs"
	"voidwake/scenes/internal/manual/book"
)

const root = "../../../.."

func read(t *testing.T, files fs.FS) book.Book {
	t.Helper()
	b, err := book.Read(files)
	if err != nil {
		t.Fatal(err)
	}
	return b
}

var sample = fstest.MapFS{
	"about.md": {Data: []byte("# About\n\nThis program rams.\n\n## Notes\n\n## Notes\n")},
	"rules/ram.md": {Data: []byte("# Ramming\n\n**RAM-1** Half of `a_b`,\nas \\*RAM-2 and [this](../about.md#notes-1) say.\n\n" +
		"1. One\n   - Inner\n2. Two\n\n| Key | Value |\n|---|---|\n| a \\| b | c |\n\n```\nx  y\n```\n\n**RAM-2** The rest.\n")},
}

func TestMarkdownBecomesBlocks(t *testing.T) {
	one := func(spans ...book.Span) []book.Text { return []book.Text{spans} }
	want := []book.Block{
		{Kind: book.Heading, Level: 1, Anchor: "ramming", Cells: one(book.Span{Text: "Ramming"})},
		{Anchor: "RAM-1", Cells: one(
			book.Span{Text: "RAM-1", Bold: true}, book.Span{Text: " Half of "}, book.Span{Text: "a_b", Code: true}, book.Span{Text: ", "},
			book.Span{Text: "as *"}, book.Span{Text: "RAM-2", Link: "RAM-2"}, book.Span{Text: " and "},
			book.Span{Text: "this", Link: "about.md#notes-1"}, book.Span{Text: " say."})},
		{Level: 1, Marker: "1.", Cells: one(book.Span{Text: "One"})},
		{Level: 2, Marker: "•", Cells: one(book.Span{Text: "Inner"})},
		{Level: 1, Marker: "2.", Cells: one(book.Span{Text: "Two"})},
		{Kind: book.Header, Cells: []book.Text{{{Text: "Key", Bold: true}}, {{Text: "Value", Bold: true}}}},
		{Kind: book.Row, Cells: []book.Text{{{Text: "a | b"}}, {{Text: "c"}}}},
		{Kind: book.Listing, Cells: one(book.Span{Text: "x  y", Code: true})},
		{Anchor: "RAM-2", Cells: one(book.Span{Text: "RAM-2", Bold: true}, book.Span{Text: " The rest."})},
	}
	if diff := cmp.Diff(want, read(t, sample)[0].Blocks); diff != "" {
		t.Error(diff)
	}
}

func TestFind(t *testing.T) {
	b := read(t, sample)
	for topic, want := range map[string]book.Place{
		"RAM-2": {b[0], 8}, "\tram-1\n": {b[0], 1}, "rules/ram": {b[0], 0}, "About.md#notes-1": {b[1], 3},
	} {
		if got, found := b.Find(topic); !found || got != want {
			t.Errorf("%q is at %v, want %v", topic, got, want)
		}
	}
	for _, topic := range []string{"", "RAM-3", "notes", "about#nothing", "ram.md"} {
		if _, found := b.Find(topic); found {
			t.Errorf("%q is found", topic)
		}
	}
}

func TestSearch(t *testing.T) {
	b := read(t, sample)
	for typed, want := range map[string][]int{"ram": {0, 1, 8, 1}, "ram-2": {8, 1}, "REST the": {8}, "gram": nil, "(*": nil, " ": nil} {
		var got []int
		for _, place := range b.Search(book.ParseQuery(typed)) {
			got = append(got, place.Block)
		}
		if !cmp.Equal(got, want) {
			t.Errorf("%q finds the blocks %v, want %v", typed, got, want)
		}
	}
}

func TestEveryPageOfTheDocsIsEmbedded(t *testing.T) {
	if onDisk, embedded := read(t, os.DirFS(root+"/docs")), read(t, docs.Pages); len(onDisk) != len(embedded) {
		t.Errorf("%d of %d pages are embedded", len(embedded), len(onDisk))
	}
}

// The log and the tooltips take their rule numbers from string literals in these folders.
func TestEveryRuleThatTheGameCitesIsInTheManual(t *testing.T) {
	b, cited, total := read(t, docs.Pages), regexp.MustCompile(`"([A-Z]{2,}-\d+)"`), 0
	for _, folder := range []string{"game/words", "scenes"} {
		err := filepath.WalkDir(filepath.Join(root, folder), func(path string, _ fs.DirEntry, err error) error {
			if err != nil || filepath.Ext(path) != ".go" || strings.HasSuffix(path, "_test.go") {
				return err
			}
			source, err := os.ReadFile(path)
			for _, match := range cited.FindAllStringSubmatch(string(source), -1) {
				if _, found := b.Find(match[1]); !found {
					t.Errorf("%s cites %s", path, match[1])
				}
				total++
			}
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	if total == 0 {
		t.Error("no citation was seen")
	}
}
