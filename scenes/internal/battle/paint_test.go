package battle

import (
	"testing"

	"voidwake/rules"
)

func TestAnOrderDoesNotHideThatAShipIsEvading(t *testing.T) {
	ship := new(rules.Ship)
	ship.Order, ship.Evading, ship.Jammed = rules.HardTurn, true, true
	if got, want := shipTag(ship), "Evading, hard turn"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
