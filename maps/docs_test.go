package maps

import (
	goflag "flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"voidwake/maps/internal/document"
)

var update = goflag.Bool("update", false, "rewrite the key reference in docs/scenarios.md")

func TestTheKeyReferenceIsTheLoadersOwn(t *testing.T) {
	const path, mark = "../docs/scenarios.md", "<!-- The rest is written by: go test ./maps -run KeyReference -update -->\n"
	page := string(must(os.ReadFile(path)))
	head, _, _ := strings.Cut(page, mark)
	want := head + mark + reference("Top level", "", Format()) + "\n## Standard ids\n\n| Kind | Ids |\n|---|---|\n"
	for _, kind := range []string{"faction", "hull", "craft"} {
		want += fmt.Sprintf("| %s | %s |\n", kind, inCode(StandardIDs(kind)))
	}
	if *update {
		if err := os.WriteFile(path, []byte(want), 0o644); err != nil {
			t.Fatal(err)
		}
	} else if diff := cmp.Diff(want, page); diff != "" {
		t.Errorf("run: go test ./maps -run KeyReference -update\n%s", diff)
	}
}

func reference(heading, prefix string, table *document.Key) string {
	own := fmt.Sprintf("\n### %s\n\n", heading)
	if table.Doc != "" {
		own += table.Doc + "\n\n"
	}
	own += "| Key | Value | Default | Meaning |\n|---|---|---|---|\n"
	var nested string
	for _, k := range table.Members() {
		name := prefix + k.Name
		switch {
		case k.Members() == nil && k.Required:
			own += fmt.Sprintf("| `%s` | %s | required | %s |\n", k.Name, written(&k), k.Doc)
		case k.Members() == nil:
			own += fmt.Sprintf("| `%s` | %s | %s | %s |\n", k.Name, written(&k), inCode(strings.Fields(k.Default)), k.Doc)
		case k.Form == document.List:
			nested += reference("`[["+name+"]]`", name+".", &k)
		case k.Form == document.ByID:
			nested += reference("`["+name+".ID]`", name+".ID.", &k)
		default:
			nested += reference("`["+name+"]`", name+".", &k)
		}
	}
	return own + nested
}

func written(k *document.Key) string {
	switch k.Form {
	case document.Number:
		return fmt.Sprintf("%d to %d", k.Least, k.Most)
	case document.Flag:
		return "true or false"
	case document.Keyword:
		return inCode(k.Words)
	case document.Tuple:
		if k.Least < 0 { // hexes, which the board bounds
			return k.Shape
		}
		return k.Shape + ", each " + written(k.Item)
	case document.List:
		return "a list, each " + written(k.Item)
	case document.ByID:
		return "`{ id = n }`, each " + written(k.Item)
	case document.Prose:
		return "text of any length"
	default:
		if k.Names != "" {
			return "a " + k.Names
		}
		return "text"
	}
}

func inCode(words []string) string {
	if len(words) == 0 {
		return ""
	}
	return "`" + strings.Join(words, "`, `") + "`"
}

// An example that does not begin a file of its own continues the one before it.
func TestEveryExampleInTheDocsLoads(t *testing.T) {
	examples := 0
	for _, path := range must(filepath.Glob("../docs/*.md")) {
		var source string
		for _, block := range regexp.MustCompile("(?s)```toml\n(.*?)```").FindAllStringSubmatch(string(must(os.ReadFile(path))), -1) {
			if strings.Contains(block[1], "format = ") {
				source = ""
			}
			if source += block[1]; !strings.Contains(source, "[[side]]") {
				continue // not a scenario
			}
			examples++
			if s, err := Read(path, strings.NewReader(source)); err != nil {
				t.Error(err)
			} else if len(s.Warnings) > 0 {
				t.Error(s.Warnings)
			}
		}
	}
	if examples == 0 {
		t.Error("no examples were found")
	}
}
