package words

import (
	"fmt"
	"strconv"
	"strings"

	"voidwake/rules/house"
)

// Figure writes a value of a house rule.
func Figure(f house.Figure, n int) string {
	if f.Spec().Modifier {
		return Signed(n)
	}
	return strconv.Itoa(n)
}

// HouseRules has a sentence for each topic with a changed figure: "Leadership: Flagship +3 (usually +2)."
func HouseRules(h *house.Rules) (sentences []string) {
	var topic string
	for f := range h.Changed() {
		s := f.Spec()
		change := fmt.Sprintf("%s %s (usually %s).", s.Name, Figure(f, h.Of(f)), Figure(f, s.Usual))
		if last := len(sentences) - 1; s.Topic == topic {
			sentences[last] = strings.TrimSuffix(sentences[last], ".") + ", " + change
		} else {
			sentences, topic = append(sentences, s.Topic+": "+change), s.Topic
		}
	}
	return sentences
}
