package book_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"voidwake/docs"
	"voidwake/scenes/internal/manual/book"
)

func TestEveryLinkInTheDocsResolves(t *testing.T) {
	b := read(t, docs.Pages)
	for span := range b.Links() {
		if !resolves(b, span.Link) {
			t.Errorf("%q links to %s", span.Text, span.Link)
		}
	}
}

func resolves(b book.Book, link string) bool {
	if _, found := b.Find(link); found || strings.HasPrefix(link, "https://") {
		return true
	}
	if family, _, _ := strings.Cut(link, "-"); family == strings.ToUpper(family) && !strings.Contains(link, ".") {
		_, isRule := b.Find(family + "-1") // and not, say, UTF-8
		return !isRule
	}
	file, _, _ := strings.Cut(link, "#")
	_, inBook := b.Find(file)
	_, err := os.Stat(filepath.Join(root, "docs", file))
	return !inBook && err == nil
}
