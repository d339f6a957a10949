package campaign

import (
	"testing"

	"voidwake/maps"
)

func TestAPatrolPaysARetainerAndForAVictoryMoreWithTheDanger(t *testing.T) {
	x := start(t, 1)
	x.Worth = 200
	for offer, bounty := range []int{10, 30, 70} {
		var m maps.Mission
		x.c.setTerms(&m, offer)
		want(t, "the pay of a "+m.Posting+" posting", [...]int{m.Lost.Credits, m.Drawn.Credits, m.Won.Credits}, [...]int{10, 20, 20 + bounty})
	}
}
