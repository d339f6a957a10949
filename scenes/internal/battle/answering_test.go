package battle

import "testing"

func TestTheBraceQuestionNeverThreatensMoreThanAShipHas(t *testing.T) {
	for threat, want := range map[int]string{
		35: "Salvo 1 could cost Vigil about 35 of its 36 damage points. Brace?",
		36: "Salvo 1 could destroy Vigil, which has 36 damage points left. Brace?",
		48: "Salvo 1 could destroy Vigil, which has 36 damage points left. Brace?",
	} {
		if got := braceQuestion("Salvo 1", "Vigil", threat, 36); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
