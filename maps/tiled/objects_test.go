package tiled

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"voidwake/maps"
	"voidwake/maps/tiled/internal/tmx"
	"voidwake/rules/hex"
)

func withObjects(objects ...string) string {
	return tmxOf(pointy, "<objectgroup>"+strings.Join(objects, "")+"</objectgroup>")
}

func wantWarnings(t *testing.T, got []string, want ...string) {
	t.Helper()
	if !slices.EqualFunc(got, want, strings.Contains) {
		t.Errorf("got the warnings %q, want %q", got, want)
	}
}

// typedProperties is one map in both of Tiled's formats.
var typedProperties = map[string]string{
	"XML": withObjects(`<object id="1" type="side" name="blue"/><object id="5" x="49" y="24"><polyline points="0,0 -42,0"/></object>`,
		`<object id="2" type="ship" name="A, B" x="7" y="6"><properties><property name="side" type="object" value="1"/>
		<property name="hull" value="carrier"/>
		<property name="squadrons" type="class"><properties><property name="fury" type="int" value="2"/></properties></property>
		<property name="orders" type="class" propertytype="Orders"><properties><property name="do" value="route"/>
			<property name="via" type="object" value="5"/></properties></property>
		<property name="officer" type="list"><item type="class"><properties><property name="name" value="Vane"/></properties></item></property>
		</properties></object>`, objectOf(`id="3" type="ship" x="35" y="6"`, "side", "red", "hull", "scout"),
		`<object id="4" type="objective"><properties><property name="side" type="object" value="1"/><property name="kind" value="protect"/>
		<property name="ships" type="list"><item type="object" value="2"/></property></properties></object>`),
	"JSON": `{"orientation": "hexagonal", "width": 4, "height": 3, "tilewidth": 14, "tileheight": 12, "hexsidelength": 6, "staggeraxis": "y",
		"staggerindex": "odd", "layers": [{"objects": [{"id": 1, "type": "side", "name": "blue"}, {"id": 5, "x": 49, "y": 24, "polyline": [{"x": 0, "y": 0}, {"x": -42, "y": 0}]},
		{"id": 2, "type": "ship", "name": "A, B", "x": 7, "y": 6, "properties": [{"name": "side", "type": "object", "value": 1},
			{"name": "hull", "type": "string", "value": "carrier"}, {"name": "squadrons", "type": "class", "value": {"fury": 2}},
			{"name": "orders", "type": "class", "value": {"do": "route", "via": 5}},
			{"name": "officer", "type": "list", "value": [{"type": "class", "value": {"name": "Vane"}}]}]},
		{"id": 3, "type": "ship", "x": 35, "y": 6, "properties": [{"name": "side", "value": "red"}, {"name": "hull", "value": "scout"}]},
		{"id": 4, "type": "objective", "properties": [{"name": "side", "type": "object", "value": 1}, {"name": "kind", "value": "protect"},
			{"name": "ships", "type": "list", "value": [{"type": "object", "value": 2}]}]}]}]}`,
}

func TestListsClassesAndReferencesAreRead(t *testing.T) {
	for format, file := range typedProperties {
		s, warnings := imported(t, file, nil)
		wantWarnings(t, warnings)
		for _, want := range []string{
			`squadrons = { fury = 2 }`, `orders = { do = "route", via = [[3, 2], [0, 2]] }`, `officer = [{ name = "Vane" }]`, `side = "blue"`, `ships = ["A, B"]`,
		} {
			if !strings.Contains(s.Source, want) {
				t.Errorf("%s: no %s in\n%s", format, want, s.Source)
			}
		}
	}
}

func TestWhatCannotBeReadIsNamed(t *testing.T) {
	_, warnings := imported(t, tmxOf(pointy, `<objectgroup name="Reds"><properties><property name="side" value="red"/></properties>
		<object id="1" template="gone.tx"/>`+objectOf(`id="2"`, "hull", "scout")+`<object id="3" type="side" name="red"><properties>
		<property name="name" type="object" value="9"/><property name="team" type="class"/></properties></object></objectgroup>`), nil)
	wantWarnings(t, warnings[:5], `layer "Reds"`, `template "gone.tx"`, "object 2 is left out", "no object 9", `"team" is left out`)
}

func TestAnObjectHasWhatItsTemplateAndTileHave(t *testing.T) {
	s, warnings := imported(t, withObjects(`<object id="1" template="art/raider.tx" x="-14" y="12" rotation="0"/>`,
		objectOf(`id="2" template="art/raider.tx" x="54" y="-15"`, "side", "blue", "crew", "")), nil)
	var got []string
	for _, ship := range s.Setup.Ships {
		got = append(got, fmt.Sprint(ship.Name, ship.Side, " ", ship.Hull.Form, " ", ship.Quality, ship.At, ship.Facing))
	}
	if diff := cmp.Diff([]string{"Raider0 cruiser good [0, 0] e", "Raider 21 cruiser average [3, 0] sw"}, got); diff != "" {
		t.Error(diff)
	}
	wantWarnings(t, warnings, `property "artist"`, `property "artist"`)
}

func TestAShipFacesAsItIsTurned(t *testing.T) {
	for _, c := range []struct {
		axis, attributes string
		want             hex.Facing
		warnings         int
	}{
		{"y", `rotation="-60"`, hex.NorthEast, 0}, {"y", `rotation="545"`, hex.West, 0}, {"y", `rotation="100"`, hex.SouthWest, 1},
		{"y", `gid="2147483649" width="2" height="2"`, hex.West, 0}, {"x", `rotation="90"`, hex.East, 0}, {"x", `rotation="-30"`, hex.NorthWest, 0},
	} {
		s, warnings := imported(t, strings.Replace(withObjects(objectOf(`type="ship" x="7" y="6" `+c.attributes, "side", "a", "hull", "scout"),
			objectOf(`type="ship" id="2" x="35" y="24"`, "side", "b", "hull", "scout")), `staggeraxis="y"`, `staggeraxis="`+c.axis+`"`, 1), nil)
		if got := s.Setup.Ships[0].Facing; got != c.want || len(warnings) != c.warnings {
			t.Errorf("%+v: it faces %s, with %q", c, got, warnings)
		}
	}
}

func TestAnyShapeIsAnArea(t *testing.T) {
	for object, want := range map[string]string{
		`template="wedge.tj" x="5" y="4">`:                    "[[0, 0] [1, 0] [2, 0] [0, 1] [0, 2]]",
		`x="7" y="6"><polygon points="0,0 14,0 7,9"/>`:        "[[0, 0] [1, 0] [0, 1]]",
		`x="7" y="24"><polyline points="0,0 14,-18 42,-18"/>`: "[[1, 0] [2, 0] [3, 0] [0, 1] [0, 2]]",
		`x="7" y="2" width="30" height="6" rotation="52">`:    "[[0, 0] [0, 1] [1, 2]]",
		`x="25" y="0" width="30" height="8" rotation="90">`:   "[[1, 0] [1, 1] [1, 2]]",
		`x="10" y="9" width="50" height="12"><ellipse/>`:      "[[0, 1] [1, 1] [2, 1] [3, 1]]",
		`x="2" y="1" width="38" height="10"><capsule/>`:       "[[0, 0] [1, 0] [2, 0]]",
	} {
		area, _ := imported(t, withObjects(`<object type="area" `+object+`</object>`), nil)
		objective, _ := imported(t, withObjects(`<object type="objective" `+object+
			`<properties><property name="side" value="red"/><property name="kind" value="hold"/></properties></object>`), nil)
		zone := hex.Zone{Bounds: objective.Setup.Objectives[0].Area}
		if len(objective.Areas) > 0 {
			zone = objective.Areas[0].Zone
		}
		for _, zone := range []hex.Zone{area.Areas[0].Zone, zone} {
			if got := fmt.Sprint(slices.Collect(zone.All())); got != want {
				t.Errorf("%s covers %s, want %s", object, got, want)
			}
		}
	}
}

func TestOddTileSizesAreSpacedAsTheMapsTiledDoes(t *testing.T) {
	for editor, want := range map[string]float64{"": 25, "1.12.0": 25, "1.10.1": 25, "1.10.0": 24, "1.8.2": 24} {
		m := tmx.Map{Editor: editor, TileWidth: 29, TileHeight: 33, HexSide: 17, StaggerAxis: "y"}
		x0, y0 := m.Centre(image.Pt(0, 0))
		if x, y := m.Centre(image.Pt(10, 10)); x-x0 != 280 || y-y0 != 10*want {
			t.Errorf("in %q, ten cells span %v × %v", editor, x-x0, y-y0)
		}
	}
}

func TestShapesAndTemplatesHaveLimits(t *testing.T) {
	large := strings.Replace(pointy, `width="4" height="3"`, fmt.Sprintf(`width="%d" height="%[1]d"`, maps.MaxBoardSide), 1)
	heavy := `<tileset firstgid="9"><tile id="0"><properties><property name="a" value="` + strings.Repeat("x", 1<<20) + `"/></properties></tile></tileset>`
	for want, file := range map[string]string{
		"limit of 80000 hexes": tmxOf(large, "<objectgroup>"+strings.Repeat(`<object type="area"><polygon points="0,0 9999,0 0,9999"/></object>`, 3)+"</objectgroup>"),
		"limit of 16 MiB":      tmxOf(pointy, heavy+"<objectgroup>"+strings.Repeat(`<object gid="9"/>`, 17)+"</objectgroup>"),
	} {
		if _, err := convert("test", strings.NewReader(file), beside.Open, nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestCopiesOfAShipAreNumbered(t *testing.T) {
	ship := func(id int, name, side string) string {
		return objectOf(fmt.Sprintf(`id="%d" type="ship" name=%q x="%d" y="6"`, id, name, 14*id-7), "side", side, "hull", "scout")
	}
	s, warnings := imported(t, withObjects(ship(1, "Wolf", "a"), ship(2, "wolf", "a"), ship(3, "Wolf 2", "b"),
		`<object id="4" type="event"><properties><property name="destroyed" type="object" value="2"/><property name="message" value="Down"/></properties></object>`), nil)
	if ships := s.Setup.Ships; ships[0].Name != "Wolf" || ships[1].Name != "wolf 3" || ships[2].Name != "Wolf 2" || s.Setup.Triggers[0].Ship != 1 {
		t.Errorf("got\n%s", s.Source)
	}
	wantWarnings(t, warnings, `so it is called "wolf 3"`)
}

func TestWhatLooksMeantAndDoesNothingIsNamed(t *testing.T) {
	tiles := func(first, x, y int) string {
		return fmt.Sprintf(`<tileset firstgid="%d" tilewidth="14" tileheight="24"><tileoffset x="%d" y="%d"/><tile id="0" type="planet"/></tileset>`, first, x, y)
	}
	_, warnings := imported(t, tmxOf(pointy, `<properties><property name="rules" value="bomber-cap = 4"/></properties>`+tiles(20, 0, 6)+tiles(30, 14, 6)+
		layerOf(`encoding="csv"`, "20,30,0,0, 0,0,0,0, 0,0,0,0")+`<objectgroup><object id="1" gid="20"/><object id="2" name="Gate"/><object id="3" name="Pen" x="35" y="24"/><object id="4"/>
		<object id="5" type="event"><properties><property name="entered" type="object" value="3"/><property name="message" value="In"/></properties></object></objectgroup>`), nil)
	wantWarnings(t, warnings, "object 1 is left out: its tile is terrain", "tile 30 is shown beside its hex", "an object of the class rules", `the name "Gate", but no class`)
}
