package maps_test

import (
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/pelletier/go-toml/v2"
	"github.com/santhosh-tekuri/jsonschema/v6"

	"voidwake/maps"
	"voidwake/maps/draft"
)

var everyKey = flag.Bool("every-key", false, "try the schema on every key of every sample")

// A judge holds one format's schema and its reader, which have to agree.
type judge struct {
	*testing.T
	schema *jsonschema.Schema
	read   func(text string) error
	tried  map[string]bool
}

func asJSON[T any](t *testing.T, value T) any {
	text, err := json.Marshal(value)
	if err != nil {
		t.Fatal(err)
	}
	decoded, err := jsonschema.UnmarshalJSON(bytes.NewReader(text))
	if err != nil {
		t.Fatal(err)
	}
	return decoded
}

// verdicts returns what the schema and the reader say of a text.
func (j *judge) verdicts(text string) (bySchema, byReader error) {
	var file map[string]any
	if err := toml.Unmarshal([]byte(text), &file); err != nil {
		j.Fatal(err)
	}
	return j.schema.Validate(asJSON(j.T, file)), j.read(text)
}

// undefined matches the lack of something that the file could have defined.
var undefined = regexp.MustCompile(`there is no (ship|side|pilot|character|objective|event|area|mission|hull|craft|faction|weapon|pack)`)

var pictures = regexp.MustCompile(`(?im)^art = "art/.*`)

// try makes a change to a sound file. The schema must never refuse what the reader takes, and unless
// it takes more of the file to tell, it must refuse what the reader does.
func (j *judge) try(source, what string, local bool, change func(draft.Draft)) {
	d := draft.New(source)
	change(d)
	bySchema, byReader := j.verdicts(d.Text())
	if bySchema != nil && byReader == nil || local && bySchema == nil && byReader != nil && !undefined.MatchString(byReader.Error()) {
		j.Errorf("%s: the schema says %v, and check says %v", what, bySchema, byReader)
	}
}

// walk changes each value under a path in every way that suits it, unless one of its sort has been tried.
func (j *judge) walk(source string, s *maps.Schema, n *draft.Node, p draft.Path, key string) {
	sort := s.Type // texts differ in what they may say, and other values are all read alike
	if *everyKey {
		sort = key
	} else if s.Type == "string" {
		sort = path.Ext(key)
	}
	if !j.tried[sort] && len(p) > 0 {
		j.tried[sort] = true
		j.vary(source, s, n, p, key)
	}
	if len(s.AnyOf) > 0 {
		s = s.AnyOf[0]
	}
	for i, item := range n.Items() {
		switch member := s.Properties[item.Key()]; {
		case s.Items != nil:
			j.walk(source, s.Items, item, p.At(i), key+"[]")
		case member != nil:
			j.walk(source, member, item, p.To(item.Key()), key+"."+item.Key())
		case s.Properties == nil && s.Additional != nil:
			entry := new(maps.Schema)
			if err := json.Unmarshal(s.Additional, entry); err != nil {
				j.Fatal(err)
			}
			j.walk(source, entry, item, p.To(item.Key()), key+".ID")
		}
	}
}

func (j *judge) vary(source string, s *maps.Schema, n *draft.Node, p draft.Path, key string) {
	set := func(local bool, format string, args ...any) {
		value := draft.Literal(fmt.Sprintf(format, args...))
		j.try(source, key+" = "+string(value), local, func(d draft.Draft) { d.Set(p, value) })
	}
	respelled := func(word string) string { return strings.ToUpper(strings.ReplaceAll(word, "-", "_")) }
	if n.Key() != "" {
		j.try(source, key+" respelled", true, func(d draft.Draft) { d.Rename(p, respelled(n.Key())) })
		j.try(source, key+" left out", false, func(d draft.Draft) { d.Remove(p) })
	}
	set(true, "0.3")
	switch {
	case s.Minimum != nil:
		set(true, "%d", *s.Minimum-1)
		set(true, "%d", *s.Maximum+1)
		set(false, "%d", *s.Maximum)
	case s.Properties != nil:
		j.try(source, key+" with a stray key", true, func(d draft.Draft) { d.Set(p.To("stray"), "1") })
	case s.Type == "string" && !strings.Contains(n.Text(), "\n"):
		set(false, "%q", " "+respelled(n.Text()))
		set(false, "%q", strings.TrimPrefix(n.Text(), "#"))
		set(s.MinLength > 0, `" "`)
		set(true, `"north"`)
	}
}

func TestTheSchemaAndCheckAgree(t *testing.T) {
	const longestVaried = 3000 // bytes: longer samples are only read
	for name, format := range map[string]struct {
		schema  *maps.Schema
		samples []string
		read    func(text string) error
	}{
		"scenario": {maps.FormatSchema(), []string{"testdata/valid/*", "testdata/people.toml", "../docs/recipes/*", "scenarios/*"}, func(text string) error {
			_, err := maps.Read("", strings.NewReader(text))
			return err
		}},
		"fleet": {maps.FleetSchema(), []string{"testdata/fleets/*"}, func(text string) error {
			_, err := maps.ReadFleet("", strings.NewReader(text))
			return err
		}},
		"pack": {maps.PackSchema(), []string{"starter-pack/pack.toml", "packs/*/pack.toml"}, func(text string) error {
			folder := t.TempDir()
			if err := os.WriteFile(filepath.Join(folder, "pack.toml"), []byte(pictures.ReplaceAllString(text, "")), 0o600); err != nil {
				return err
			}
			_, err := maps.OpenPack(folder)
			return err
		}},
		"campaign": {maps.CampaignSchema(), []string{"testdata/campaign-1.toml"}, func(text string) error {
			_, err := maps.ReadCampaign("", strings.NewReader(text))
			return err
		}},
	} {
		t.Run(name, func(t *testing.T) {
			compiler := jsonschema.NewCompiler()
			if err := compiler.AddResource("schema.json", asJSON(t, format.schema)); err != nil {
				t.Fatal(err)
			}
			j := judge{t, compiler.MustCompile("schema.json"), format.read, map[string]bool{}}
			for _, pattern := range format.samples {
				paths, _ := filepath.Glob(pattern)
				for _, sample := range paths {
					text, err := os.ReadFile(sample)
					if bySchema, byReader := j.verdicts(string(text)); err != nil || bySchema != nil || byReader != nil {
						t.Fatal(sample, err, bySchema, byReader)
					}
					if len(text) < longestVaried || *everyKey {
						j.walk(string(text), format.schema, draft.New(string(text)).Get(nil), nil, "")
					}
				}
			}
			if len(j.tried) < 10 {
				t.Errorf("only %d keys were tried", len(j.tried))
			}
		})
	}
}
