package tiled

import (
	"bytes"
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"
	"github.com/klauspost/compress/zstd"

	"voidwake/maps"
	"voidwake/rules"
	"voidwake/rules/hex"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

var beside = fstest.MapFS{
	TilesetFile: {Data: must(Tileset())}, PictureFile: {},
	"rocks.json": {Data: []byte(`{"name": "rocks", "tiles": [{"id": 0, "class": "Asteroids"}]}`)},
	"art/ships.tsx": {Data: []byte(`<tileset tilewidth="14" tileheight="12"><tileoffset x="14" y="0"/><tile id="0"><properties>
		<property name="hull" value="cruiser"/><property name="artist" value="me"/></properties></tile></tileset>`)},
	"art/raider.tx": {Data: []byte(`<template><tileset firstgid="1" source="ships.tsx"/><object name="Raider" type="ship" gid="1" rotation="120">
		<properties><property name="side" value="red"/><property name="crew" value="good"/></properties></object></template>`)},
	"wedge.tj": {Data: []byte(`{"type": "template", "object": {"type": "area", "polygon": [{"x": 0, "y": 0}, {"x": 40, "y": 0}, {"x": 0, "y": 22}]}}`)},
}

// The ids of the exported tileset.
const (
	rocks  = uint32(rules.Asteroids) + 1
	planet = uint32(rules.Planet) + 1
)

const pointy = `width="4" height="3" tilewidth="14" tileheight="12" hexsidelength="6" staggeraxis="y" staggerindex="odd"`

func tmxOf(attributes, body string) string {
	return `<map orientation="hexagonal" ` + attributes + `><tileset firstgid="1" source="` + TilesetFile + `"/>` + body + `</map>`
}

func layerOf(attributes, data string) string {
	return `<layer name="Ground" width="4" height="3"><data ` + attributes + `>` + data + `</data></layer>`
}

func objectOf(attributes string, properties ...string) string {
	text := `<object ` + attributes + `><properties>`
	for pair := range slices.Chunk(properties, 2) {
		text += fmt.Sprintf(`<property name=%q value=%q/>`, pair[0], pair[1])
	}
	return text + `</properties></object>`
}

func packed(compression string, gids []uint32) string {
	var data bytes.Buffer
	out := map[string]io.WriteCloser{"gzip": gzip.NewWriter(&data), "zlib": zlib.NewWriter(&data), "zstd": must(zstd.NewWriter(&data))}[compression]
	raw := must(binary.Append(nil, binary.LittleEndian, gids))
	if out != nil {
		must(out.Write(raw))
		raw = must(data.Bytes, out.Close())()
	}
	return base64.StdEncoding.EncodeToString(raw)
}

func imported(t *testing.T, file string, terrain map[uint32]rules.Terrain) (*maps.Scenario, []string) {
	t.Helper()
	got, err := convert("test", strings.NewReader(file), beside.Open, terrain)
	if err != nil {
		t.Fatal(err)
	}
	s, err := maps.Read("test.toml", strings.NewReader(got.Source))
	if err != nil {
		t.Fatalf("%v in\n%s", err, got.Source)
	}
	return s, got.Warnings
}

func TestAnExportImportsAsTheSameScenario(t *testing.T) {
	awkward := strings.NewReplacer(`"Resolute"`, `"<R> & \"Co\", 艦"`, "flagship = true\n\n[[side.ship]]\nname = \"Tooth\"",
		"squadrons = {}\n[[side.ship.officer]]\nname = \"A, B\"\nbs = 0x20\n[[side.ship]]\nname = \"12\"", "help arrives.", "help\n  arrives.",
		"speed = 7", "armour = [1, 2, 3]\nbays = [1]\n[craft.ace]\nbased-on = \"fury\"\nchase.gun = [2, 3, 1]").Replace(maps.Starter) +
		"[[event]]\nentered = [[0, 1], [0, 1]]\nreinforce = [\"12\"]\n[rules]\nsortie-bonus = -10\nlock-on-aim = 0\n"
	all := append(maps.BuiltIn(), must(maps.Load("../testdata/valid/convoy.toml")), must(maps.Load("../testdata/people.toml")), must(maps.Read("", strings.NewReader(awkward))))
	for _, path := range append(must(filepath.Glob("../../docs/recipes/*.toml")), "../testdata/valid/script.toml") {
		all = append(all, must(maps.Load(path)))
	}
	for _, want := range slices.DeleteFunc(all, func(s *maps.Scenario) bool { return s.Setup.Duel != nil }) {
		got, warnings := imported(t, string(must(Export(want))), nil)
		got.ID, got.Source = want.ID, want.Source
		if diff := cmp.Diff(want, got); diff != "" || len(warnings) > 0 {
			t.Errorf("%s: %v %s", want.Name, warnings, diff)
		}
	}
}

func encodings() map[string]string {
	const flipped = 0xF << 28
	gids := []uint32{1: rocks | flipped, 6: planet, 11: 0}
	csv := strings.ReplaceAll(strings.Trim(fmt.Sprint(gids), "[]"), " ", ",\r\n")
	json := `{"orientation": "hexagonal", "version": 1.2, "width": 4, "height": 3, "tilewidth": 14, "tileheight": 12, "hexsidelength": 6, "infinite": false,
		"staggeraxis": "y", "staggerindex": "odd", "tilesets": [{"firstgid": 2, "source": "rocks.json"},
		{"firstgid": 3, "tiles": [{"id": 1, "type": "nebula", "properties": [{"name": "Terrain", "value": "planet"}]}]}],
		"layers": [{"type": "group", "layers": [{"width": 4, "height": 3, %s}]}]}`
	files := map[string]string{
		"csv":         "\ufeff" + tmxOf(pointy, "<group>"+layerOf(`encoding="csv"`, csv)+"</group>"),
		"elements":    tmxOf(pointy, layerOf("", `<tile gid="`+strings.ReplaceAll(csv, ",\r\n", `"/><tile gid="`)+`"/>`)),
		"JSON":        fmt.Sprintf(json, `"data": [`+csv+`]`),
		"packed JSON": fmt.Sprintf(json, `"encoding": "base64", "compression": "zlib", "data": "`+packed("zlib", gids)+`"`),
	}
	for _, compression := range []string{"", "gzip", "zlib", "zstd"} {
		files["base64 "+compression] = tmxOf(pointy, layerOf(`encoding="base64" compression="`+compression+`"`, "\n  "+packed(compression, gids)+"\n "))
	}
	return files
}

func TestEveryEncodingGivesOneBoardWithAShipASide(t *testing.T) {
	want := rules.Board{Columns: 4, Rows: 3, Terrain: []rules.Terrain{1: rules.Asteroids, 6: rules.Planet, 11: rules.Open}}
	for name, file := range encodings() {
		s, warnings := imported(t, file, nil)
		if diff := cmp.Diff(want, s.Setup.Board); diff != "" || len(warnings) > 0 || len(s.Setup.Ships) != 2 {
			t.Errorf("%s: %v %s", name, warnings, diff)
		}
	}
}

func TestNeighboursStayNeighboursAndShipsStayOnTheirTiles(t *testing.T) {
	// Each is a ring of rocks around a cloud, at x 1 and y 1 of a chunk, with a ship on the cloud.
	for _, c := range []struct {
		axis, index string
		origin      int
		ring        string
		x, y        int
	}{
		{"y", "odd", 0, "0,2,2, 2,3,2, 0,2,2", 40, 25}, {"y", "even", 0, "2,2,0, 2,3,2, 2,2,0", 30, 25},
		{"x", "odd", 0, "0,2,0, 2,3,2, 2,2,2", 25, 40}, {"x", "even", 0, "2,2,2, 2,3,2, 0,2,0", 25, 30},
		{"y", "odd", -3, "2,2,0, 2,3,2, 2,2,0", -30, -20}, {"x", "even", -3, "0,2,0, 2,3,2, 2,2,2", -20, -20},
	} {
		s, _ := imported(t, tmxOf(fmt.Sprintf(`infinite="1" tilewidth="20" tileheight="20" hexsidelength="10" staggeraxis=%q staggerindex=%q`, c.axis, c.index),
			layerOf(`encoding="csv"`, fmt.Sprintf(`<chunk x="%d" y="%[1]d" width="3" height="3">%s</chunk>`, c.origin, c.ring))+"<objectgroup>"+
				objectOf(fmt.Sprintf(`type="ship" x="%d" y="%d"`, c.x, c.y), "side", "a")+objectOf(`type="ship" id="2" x="200" y="200"`, "side", "b")+"</objectgroup>"), nil)
		at := s.Setup.Ships[0].At
		for h := range at.Within(1) {
			if got := s.Setup.Board.At(h); (h == at) != (got == rules.Nebula) || got == rules.Open {
				t.Errorf("%+v: the ship is at %s, and %s is %s", c, at, h, got)
			}
		}
	}
}

func objects() string {
	return tmxOf(pointy, `<group offsetx="14"><objectgroup offsety="9">`+
		objectOf(`class="Ship" name="Point" x="14" y="6"`, "Side", "blue", "Hull", "scout", "facing", "north-west", "flagship", "true")+
		objectOf(`type="ship" name="Tile" gid="1" x="14" y="21" width="14" height="12"`, "side", "red", "hull", "carrier", "squadrons", "fury = 2")+
		objectOf(`type="objective" x="-14" y="-9" width="29" height="20"`, "side", "red", "kind", "hold", "points", "9")+
		objectOf(`type="shpi" id="7"`)+`</objectgroup></group>`+layerOf(`encoding="csv"`, "0,0,0,40, 0,0,0,41, 0,0,0,42"))
}

func TestObjectsAreShipsAndObjectives(t *testing.T) {
	s, warnings := imported(t, objects(), map[uint32]rules.Terrain{41: rules.Mine})
	point, tile := s.Setup.Ships[0], s.Setup.Ships[1]
	if point.At != hex.At(1, 1) || point.Facing != hex.NorthWest || !point.Flagship || tile.At != hex.At(2, 2) || len(tile.Squadrons) != 2 ||
		s.Setup.Objectives[0].Area != (hex.Area{hex.At(0, 0), hex.At(1, 1)}) || s.Setup.Board.At(hex.At(3, 1)) != rules.Mine {
		t.Errorf("got\n%s", s.Source)
	}
	if len(warnings) != 2 || !strings.Contains(warnings[0], `did you mean "ship"`) || !strings.Contains(warnings[1], "open space: 40, 42;") {
		t.Errorf("got %q", warnings)
	}
}

func TestABadMapIsRefusedWithTheReason(t *testing.T) {
	for want, file := range map[string]string{
		"isometric, not hexagonal":        `<map orientation="isometric"/>`,
		"if it is a tileset":              `{"type": "tileset"}`,
		"not a file that Tiled wrote":     tmxOf(pointy, "<layer>"),
		"it is empty":                     "\n",
		"neither with <":                  "// mine\n{}",
		"line 2 is not JSON":              "{\n\"width\": 4,}",
		`"width" cannot be a JSON string`: `{"width": "4"}`,
		`"4.5" is not the kind`:           tmxOf(`width="4.5"`, ""),
		"limit of 200 × 200":              tmxOf(`width="2000000000" height="3"`, ""),
		"at least 901 × 1":                tmxOf(`infinite="1"`, layerOf("", `<chunk width="1" height="1">1</chunk><chunk x="900" width="1" height="1">1</chunk>`)),
		"limit of 64 MiB":                 tmxOf(pointy, layerOf(`encoding="base64" compression="zstd"`, packed("zstd", make([]uint32, 17<<20)))),
		"limit of 500000 values":          tmxOf(pointy, strings.Repeat("<group/>", 1<<20)),
		"layers as Base64":                `{"layers": [` + strings.Repeat("1,", 1<<20) + "1]}",
		"holds 2 tiles":                   tmxOf(pointy, layerOf(`encoding="csv"`, "1,2")),
		"none of gzip":                    tmxOf(pointy, layerOf(`encoding="base64" compression="rar"`, "AAAA")),
		"needs a property named side":     tmxOf(pointy, "<objectgroup>"+objectOf(`type="ship"`)+"</objectgroup>"),
		"the map is empty":                tmxOf(`infinite="1"`, ""),
	} {
		if _, err := convert("test", strings.NewReader(file), beside.Open, nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func FuzzImport(f *testing.F) {
	for _, file := range encodings() {
		f.Add(file)
	}
	f.Add(objects())
	for _, file := range typedProperties {
		f.Add(file)
	}
	f.Add(tmxOf(`infinite="1" staggeraxis="x" staggerindex="even"`, layerOf("", `<chunk x="-1" y="-2" width="2" height="1">1,2</chunk>`)))
	f.Add(string(must(Export(must(maps.Read("", bytes.NewReader(must(os.ReadFile("../testdata/valid/picket.toml")))))))))
	f.Add(string(must(Export(must(maps.Load("../testdata/valid/script.toml"))))))
	f.Fuzz(func(t *testing.T, file string) {
		got, err := convert("test", strings.NewReader(file), beside.Open, nil)
		if err != nil {
			return
		}
		if s, problems := maps.Inspect("", got.Source); len(s.Setup.Board.Terrain) == 0 && !strings.Contains(problems.Error(), "limit") &&
			!strings.Contains(problems.Error(), "given twice") && !strings.Contains(problems.Error(), "checking stopped") {
			t.Fatalf("the import has no board: %v in\n%s", problems, got.Source)
		}
	})
}

func TestObjectsMatchWhateverTheFormOfTheirAccents(t *testing.T) {
	s, _ := imported(t, tmxOf(pointy, "<objectgroup>"+
		objectOf(`type="ship" name="A" x="7" y="6"`, "side", "armée")+objectOf(`type="ship" name="B" x="21" y="6"`, "side", "arme\u0301e")+
		objectOf(`type="ship" name="Epée" x="35" y="6"`, "side", "red")+
		objectOf(`type="objective"`, "side", "arme\u0301e", "kind", "destroy", "ships", "Epe\u0301e")+"</objectgroup>"), nil)
	if len(s.Setup.Sides) != 2 || !slices.Equal(s.Setup.Objectives[0].Ships, []rules.ShipID{2}) {
		t.Errorf("got\n%s", s.Source)
	}
}

func TestAnAreaIsTheShapeOfItsObjects(t *testing.T) {
	s, _ := imported(t, tmxOf(pointy, "<objectgroup>"+
		objectOf(`type="area" name="block" x="0" y="0" width="30" height="20"`, "name", "The Gap")+
		`<object type="area" name="ring" x="7" y="-6" width="42" height="42"><ellipse/></object>`+
		objectOf(`type="area" name="spot" x="7" y="6"`, "radius", "1")+
		objectOf(`type="area" name="ends" x="7" y="6"`)+objectOf(`type="area" name="Ends" x="49" y="6"`)+"</objectgroup>"), nil)
	var got []string
	for _, area := range s.Areas {
		got = append(got, fmt.Sprint(area.ID, area.Name, slices.Collect(area.Zone.All())))
	}
	want := []string{
		"blockThe Gap[[0, 0] [1, 0] [0, 1] [1, 1]]", "ring[[1, 0] [2, 0] [0, 1] [1, 1] [2, 1] [1, 2] [2, 2]]",
		"spot[[0, 0] [1, 0] [0, 1]]", "ends[[0, 0] [3, 0]]",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}
