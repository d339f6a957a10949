package rules_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"testing"

	"voidwake/rules"
)

func TestCalcCases(t *testing.T) {
	text := func(value json.RawMessage) string { return strings.Trim(string(value), `"`) }
	for line := range bytes.Lines(must(os.ReadFile("testdata/calc.jsonl"))) {
		var c struct {
			Rule       string
			Keys, Want map[string]json.RawMessage
			Dice       []int
		}
		want(t, "reading a case", json.Unmarshal(line, &c), nil)
		t.Run(c.Rule, func(t *testing.T) {
			var settings []string
			for key, value := range c.Keys {
				settings = append(settings, key+"="+text(value))
			}
			results, settled, err := rules.Calc(c.Rule, settings, c.Dice)
			want(t, "error", err, nil)
			values, odds := map[string]string{}, map[string]map[string]string{}
			for _, r := range results {
				if values[r.Name] = r.Value; odds[r.Name] == nil {
					odds[r.Name] = map[string]string{}
				}
				odds[r.Name][r.Value] = r.Chance.String()
			}
			if !settled {
				values = map[string]string{"odds": fmt.Sprint(odds)}
			}
			want(t, "results", len(values), len(c.Want))
			for name, value := range c.Want {
				wanted := text(value)
				if name == "odds" {
					var chances map[string]map[string]string
					want(t, "reading the odds", json.Unmarshal(value, &chances), nil)
					wanted = fmt.Sprint(chances)
				}
				want(t, fmt.Sprintf("%s of %s", name, line), values[name], wanted)
			}
		})
	}
}

func TestCalcFoldsCaseAndOrdersItsOdds(t *testing.T) {
	results, settled, err := rules.Calc("Bombing Run", []string{"BS=45", " hits = 2"}, nil)
	want(t, "error", err, nil)
	want(t, "settled", settled, false)
	want(t, "odds", fmt.Sprint(results), "[{strikes 0 11/20} {strikes 1 1/10} {strikes 2 7/20}]")
}

func TestCalcNamesBadUsage(t *testing.T) {
	for _, c := range []struct {
		line    string
		dice    []int
		message string
	}{
		{"ramming", nil, `no rule "ramming"; the rules are ram-value`},
		{"ram-value points=3", nil, `no key "points"; its keys are damage-points`},
		{"ram-value damage-points", nil, "should be key=value"},
		{"ram-value damage-points=1 damage-points=2", nil, "given twice"},
		{"ram-value damage-points=-1", nil, "damage-points must be a whole number"},
		{"ram-value damage-points=99999999999999999999", nil, "damage-points must be a whole number"},
		{"crew class=9", nil, "from 1 to 8"},
		{"crew class=3 quality=superb", nil, "one of average, good, elite"},
		{"leadership base=8 flagship=maybe", nil, "true or false"},
		{"leadership base=8", []int{13}, "2d6 cannot roll 13"},
		{"sortie skill=50 ready=0", nil, "ready must be"},
		{"bombing command=50 squadrons=2 weak=3", nil, "weak must be a whole number from 0 to 2"},
		{"dogfight a-fighters=1", nil, "b-fighters or b-bombers"},
		{"dogfight a-fighters=1 b-fighters=1", []int{50}, "needs another roll, of d100"},
	} {
		words := strings.Fields(c.line)
		if _, _, err := rules.Calc(words[0], words[1:], c.dice); err == nil || !strings.Contains(err.Error(), c.message) {
			t.Errorf("%s: got %v, want %q", c.line, err, c.message)
		}
	}
}
