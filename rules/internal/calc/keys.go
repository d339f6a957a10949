package calc

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"voidwake/rules/house"
)

// The largest values that keys take.
const (
	mostCount  = 1000
	mostRating = 200
)

// keys is a rule's settings. Reading one records any mistake, for finish to report.
type keys struct {
	house    house.Rules
	given    [][2]string
	known    []string
	mistakes []error
}

func fold(word string) string {
	return strings.NewReplacer("_", "-", " ", "-").Replace(strings.ToLower(strings.TrimSpace(word)))
}

func parseKeys(h house.Rules, settings []string) *keys {
	k := &keys{house: h}
	for _, setting := range settings {
		key, value, ok := strings.Cut(setting, "=")
		k.require(ok, "%q should be key=value", setting)
		k.require(!k.has(fold(key)), "%s is given twice", key)
		k.given = append(k.given, [2]string{fold(key), fold(value)})
	}
	return k
}

func (k *keys) find(key string) (value string, given bool) {
	for _, pair := range k.given {
		if pair[0] == key {
			return pair[1], true
		}
	}
	return "", false
}

func (k *keys) has(key string) bool {
	_, given := k.find(key)
	return given
}

func (k *keys) read(key, omitted string) string {
	k.known = append(k.known, key)
	if value, given := k.find(key); given {
		return value
	}
	return omitted
}

func (k *keys) require(ok bool, format string, args ...any) {
	if !ok {
		k.mistakes = append(k.mistakes, fmt.Errorf(format, args...))
	}
}

func (k *keys) number(key string, least, most int) int { return k.numberOr(key, 0, least, most) }

func (k *keys) numberOr(key string, omitted, least, most int) int {
	n, err := strconv.Atoi(k.read(key, strconv.Itoa(omitted)))
	k.require(err == nil && n >= least && n <= most, "%s must be a whole number from %d to %d", key, least, most)
	return n
}

// under returns the house rules, with a key for each of the figures that the rule uses.
func (k *keys) under(figures ...house.Figure) *house.Rules {
	for _, f := range figures {
		s := f.Spec()
		k.house.Set(f, k.numberOr(s.Key, k.house.Of(f), s.Least, s.Most))
	}
	return &k.house
}

func (k *keys) skill(key string) int { return k.number(key, 0, mostRating) }

func (k *keys) flag(key string) bool {
	yes, err := strconv.ParseBool(k.read(key, "false"))
	k.require(err == nil, "%s must be true or false", key)
	return yes
}

// choice returns the index of the key's value among words. Omitted, it is the first.
func (k *keys) choice(key string, words ...string) int {
	i := slices.Index(words, k.read(key, words[0]))
	k.require(i >= 0, "%s must be one of %s", key, strings.Join(words, ", "))
	return i
}

func (k *keys) finish(rule string) error {
	for _, pair := range k.given {
		if !slices.Contains(k.known, pair[0]) {
			return fmt.Errorf("%s has no key %q; its keys are %s", rule, pair[0], strings.Join(k.known, ", "))
		}
	}
	return errors.Join(k.mistakes...)
}
