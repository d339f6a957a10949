package maps

import (
	goflag "flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"voidwake/maps/internal/document"
)

var update = goflag.Bool("update", false, "rewrite the tables in docs/ that come from the code")

func TestTheKeyReferenceIsTheLoadersOwn(t *testing.T) {
	scenario := reference("Top level", "", Format(), "rules", "weapon", "faction", "event.choice.terrain", "event.choice.defect", "event.choice.damage", "event.choice.orders") + "\n## Standard ids\n\n| Kind | Ids |\n|---|---|\n"
	for _, kind := range []string{"weapon", "faction", "hull", "craft"} {
		scenario += fmt.Sprintf("| %s | %s |\n", kind, inCode(StandardIDs(kind)))
	}
	campaign := reference("Top level", "", CampaignFormat(), "board", "chase", "side", "objective", "event", "weapon", "faction", "hull", "craft", "rules", "officer", "lost", "drawn", "mission.won.ship",
		"if", "area", "character", "interlude.choice.ship")
	pack := reference("Top level", "", document.Describe[packFile](), "hull", "craft")
	for path, tables := range map[string]string{"../docs/packs.md": pack, "../docs/scenarios.md": scenario, "../docs/campaign-files.md": campaign} {
		const mark = "<!-- The rest is written by: go test ./maps -run KeyReference -update -->\n"
		page := string(must(os.ReadFile(path)))
		head, _, _ := strings.Cut(page, mark)
		if *update {
			if err := os.WriteFile(path, []byte(head+mark+tables), 0o644); err != nil {
				t.Fatal(err)
			}
		} else if diff := cmp.Diff(head+mark+tables, page); diff != "" {
			t.Errorf("run: go test ./maps -run KeyReference -update\n%s", diff)
		}
	}
}

// reference describes a table's keys, and the tables within it but those that are described elsewhere.
func reference(heading, prefix string, table *document.Key, elsewhere ...string) string {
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
		case k.Again || k.Item != nil && k.Item.Again || slices.Contains(elsewhere, k.Name) || slices.Contains(elsewhere, name):
			own += fmt.Sprintf("| `%s` | a table | | %s |\n", k.Name, k.Doc)
		case k.Form == document.List:
			nested += reference("`[["+name+"]]`", name+".", &k, elsewhere...)
		case k.Form == document.ByID:
			nested += reference("`["+name+".ID]`", name+".ID.", &k, elsewhere...)
		default:
			nested += reference("`["+name+"]`", name+".", &k, elsewhere...)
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
		if k.OrID {
			return "an area's id, or " + k.Shape
		}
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
		if strings.IndexAny(k.Names, "aeiou") == 0 {
			return "an " + k.Names
		}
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
		if filepath.Base(path) == "packs.md" {
			continue // TestTheWalkThroughMakesAPack has those
		}
		var source string
		for _, block := range regexp.MustCompile("(?s)```toml\n(.*?)```").FindAllStringSubmatch(string(must(os.ReadFile(path))), -1) {
			if strings.Contains(block[1], "format = ") {
				source = ""
			}
			if source += block[1]; isCampaign(source) {
				if _, err := ReadCampaign(path, strings.NewReader(source)); err != nil {
					t.Error(err)
				}
			}
			if !strings.Contains(source, "[[side]]") {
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
