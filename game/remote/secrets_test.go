package remote_test

import (
	"flag"
	"testing"

	"voidwake/game/internal/twins"
	"voidwake/game/remote"
	"voidwake/maps"
)

var (
	pairs     = flag.Uint64("pairs", 5, "how many pairs of battles to compare")
	firstPair = flag.Uint64("first-pair", 0, "the seed of the first")
)

func TestBattlesThatDifferOnlyInSecretsGiveTheSameAnswers(t *testing.T) {
	all := 0
	for seed := *firstPair; seed < *firstPair+*pairs; seed++ {
		pair := twins.Deal(seed)
		var games [2]twins.Game
		for i, source := range pair.Sources {
			games[i] = wire{remote.NewReferee(hosted(read(source).InMode(must(maps.ParseMode(pair.Mode))), byte(seed), pair.Slow))}
		}
		compared, err := pair.Play(games)
		if all += compared; err != nil {
			t.Errorf("pair %d, after %d answers: %v", seed, compared, err)
		}
	}
	if t.Log(all, "answers compared"); all < 100*int(*pairs) {
		t.Errorf("only %d answers were compared before secrets came out", all)
	}
}
