package game_test

import (
	"crypto/sha256"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"voidwake/game"
	"voidwake/game/internal/must"
	"voidwake/rules"
)

func hostedPicket(seed [32]byte) *game.Match {
	return game.NewHosted(picket(), []string{game.Human, game.Human}, seed, false)
}

// Anyone can check the dice with their own ChaCha8 and SHA-256.
func TestHostedDiceAreChaCha8sFromTheSeedWhoseHashIsPublished(t *testing.T) {
	seed := [32]byte{7, 31: 9}
	m, source, rolls := hostedPicket(seed), rand.NewChaCha8(seed), 0
	if want := fmt.Sprintf("%x", sha256.Sum256(seed[:])); m.DiceHash() != want || hotSeat(picket(), 1).DiceHash() != "" {
		t.Errorf("the hash is %s, want %s", m.DiceHash(), want)
	}
	playUntil(t, m, over)
	for _, e := range m.History() {
		if e.Kind != rules.EventRolled {
			continue
		}
		want := 0
		for range e.Test.Dice.Count {
			want += e.Test.Dice.Worth(1 + int(source.Uint64()>>32*uint64(e.Test.Dice.Sides)>>32))
		}
		if rolls++; e.Amount != want {
			t.Fatalf("roll %d is %d, want %d", rolls, e.Amount, want)
		}
	}
	if rolls < 10 {
		t.Errorf("there were only %d rolls", rolls)
	}
}

func TestAHostedSaveIsDamagedUnlessItsSeedGivesItsHashAndItsRolls(t *testing.T) {
	m, other := hostedPicket([32]byte{1}), [32]byte{2}
	playUntil(t, m, over)
	text := contents(t, m)
	again, _, err := game.ResumeEnclosed(zip(text))
	if must.Succeed(t, err); again.DiceHash() != m.DiceHash() || !slices.Equal(again.History(), m.History()) {
		t.Error("it opens as another battle")
	}
	reseeded := altered(t, text, `"dice-seed":"\w+"`, fmt.Sprintf(`"dice-seed":"%x"`, other))
	for want, text := range map[string]string{
		"does not have the hash": reseeded,
		"the dice give":          altered(t, reseeded, m.DiceHash(), fmt.Sprintf("%x", sha256.Sum256(other[:]))),
		"64 hexadecimal digits":  altered(t, text, `"dice-seed":"\w\w`, `"dice-seed":"`),
	} {
		_, _, err := game.ResumeEnclosed(zip(text))
		must.Fail(t, err, "damaged", want)
	}
}
