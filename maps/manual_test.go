package maps

import (
	"fmt"
	"os"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"voidwake/maps/internal/document"
	"voidwake/rules/house"
)

// A manualTable is a Markdown table. Its heading finds it on its page.
type manualTable struct {
	page, heading string
	rows          [][]string
}

func (m manualTable) String() string {
	text := m.heading + "\n|" + strings.Repeat("---|", strings.Count(m.heading, "|")-1) + "\n"
	for _, row := range m.rows {
		text += "| " + strings.Join(row, " | ") + " |\n"
	}
	return text
}

func TestTheManualsFiguresAreTheCatalogues(t *testing.T) {
	c := standardCatalogue()
	for _, table := range []manualTable{
		weaponTable(c), hullTable(c), factionTable(c), craftTable(t), houseTable(),
		perkTable("Trait", c.perks(c.Traits)), perkTable("Refit", c.perks(c.Refits)),
	} {
		path := "../docs/rules/" + table.page
		page := string(must(os.ReadFile(path)))
		old := regexp.MustCompile(regexp.QuoteMeta(table.heading) + `\n(\|.*\n)*`).FindString(page)
		if diff := cmp.Diff(table.String(), old); old == "" || diff != "" && !*update {
			t.Errorf("%s: run: go test ./maps -run ManualsFigures -update\n%s", path, diff)
		} else if diff != "" {
			if err := os.WriteFile(path, []byte(strings.Replace(page, old, table.String(), 1)), 0o644); err != nil {
				t.Fatal(err)
			}
		}
	}
}

func joined(separator string, figures ...int) string {
	return strings.ReplaceAll(strings.Trim(fmt.Sprint(figures), "[]"), " ", separator)
}

func weaponTable(c *catalogue) manualTable {
	table := manualTable{page: "ships.md", heading: "| Weapon | Range | Close within | Damage |"}
	for _, id := range c.Weapons.IDs() {
		w := c.weapon(id)
		damage := strings.TrimSuffix(fmt.Sprintf("%dd6+%d", w.Dice.Count, w.Bonus), "+0")
		if w.IgnoresArmour {
			damage += ", ignoring armour"
		}
		table.rows = append(table.rows, []string{w.Name, strconv.Itoa(w.Range), strconv.Itoa(w.Range / 2), damage})
	}
	return table
}

func hullTable(c *catalogue) manualTable {
	table := manualTable{page: "ships.md", heading: "| Hull | Class | Cost | Damage points | Shields | Armour | Speed | Turns / run " +
		"| Turrets | Parties | Detection | Space | Tubes | Bays | Batteries |"}
	for _, entry := range c.Hulls {
		var d design
		oneSidedBuilder("").applyHull(&d, &entry.V, true)
		turns := joined(" / ", d.Turns, d.Run)
		if d.Class == 1 {
			turns = "free"
		} else if d.Station() {
			turns = "none"
		}
		var batteries []string
		for _, b := range d.Batteries {
			batteries = append(batteries, strings.TrimPrefix(b.Weapon.ID+" ", usualWeapon+" ")+strings.ToUpper(b.Mount.String()[:1]))
		}
		table.rows = append(table.rows, []string{
			inCode([]string{entry.ID}), joined(" | ", d.Class, d.Cost, d.DamagePoints, d.Shields),
			joined("/", d.Armour.Fore, d.Armour.Side, d.Armour.Aft), strconv.Itoa(d.Speed), turns,
			joined(" | ", d.Turrets, d.Parties, d.Detection, d.Space, d.Tubes), joined(", ", d.Bays...), strings.Join(batteries, ", "),
		})
	}
	return table
}

func factionTable(c *catalogue) manualTable {
	table := manualTable{page: "ships.md", heading: "| Faction | Leadership | Traits | Squadrons for each point of bay Strength |"}
	for _, entry := range c.Factions {
		f := &entry.V
		var traits, squadrons []string
		for _, trait := range []struct {
			figure number
			text   string
		}{
			{f.CostPercent, "%d%% cost"}, {f.DamagePercent, "%d%% damage points"}, {f.ShieldPercent, "%d%% shields"},
			{f.Speed, "+%d speed"}, {f.ForeArmour, "+%d fore armour"}, {f.Tubes, "+%d to any tubes"}, {f.Parties, "+%d parties"},
			{f.RamPerClass, "+%d ram damage for each class"}, {f.RegrowthPer, "heals 1 point a round for every full %d, and at least 1"},
		} {
			if trait.figure.Set {
				traits = append(traits, fmt.Sprintf(trait.text, trait.figure.V))
			}
		}
		if f.Ability.Set {
			traits = append(traits, document.Titled(f.Ability.V.String()))
		}
		if f.DorsalWeapon.Set {
			traits = append(traits, "a "+f.DorsalWeapon.V+" for each dorsal cannon")
		}
		for _, id := range f.Squadrons.V {
			squadrons = append(squadrons, id.V)
		}
		table.rows = append(table.rows, []string{inCode([]string{entry.ID}), strconv.Itoa(f.Leadership.V), strings.Join(traits, "; "), inCode(squadrons)})
	}
	return table
}

func perkTable(kind string, perks []Perk) manualTable {
	table := manualTable{page: "../campaigns.md", heading: "| " + kind + " | Effect |"}
	for _, perk := range perks {
		if kind == "Refit" { // which a campaign file may name
			perk.Name += " (`" + perk.ID + "`)"
		}
		table.rows = append(table.rows, []string{perk.Name, perk.Effect + "."})
	}
	return table
}

func houseTable() manualTable {
	table := manualTable{page: "house.md", heading: "| Figure | Key | Usually | Range | Rule | Meaning |"}
	for _, f := range house.Figures() {
		s := f.Spec()
		table.rows = append(table.rows, []string{s.Name, inCode([]string{s.Key}), strconv.Itoa(s.Usual), joined(" to ", s.Least, s.Most), s.Rule, s.Meaning})
	}
	return table
}

func craftTable(t *testing.T) manualTable {
	s, err := Load("first-blood")
	if err != nil {
		t.Fatal(err)
	}
	table := manualTable{page: "craft.md", heading: "| Craft | Role | Rating | Speed | Squadron |"}
	for _, craft := range s.Setup.Craft {
		role, rating, speed := document.Titled(craft.Role.String()), "", ""
		if craft.Durable {
			role += ", Durable"
		}
		if craft.Role.Fights() {
			rating, speed = strings.Replace(fmt.Sprintf("%+d", craft.Rating), "+0", "0", 1), strconv.Itoa(craft.Speed)
		}
		table.rows = append(table.rows, []string{inCode([]string{craft.ID}), role, rating, speed, strconv.Itoa(craft.Size)})
	}
	return table
}
