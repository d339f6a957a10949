package hall

import (
	"errors"
	"strings"
	"testing"
	"time"

	"voidwake/game/host/internal/ledger"
)

func TestTheIdlestGameMakesWayButNoneInUse(t *testing.T) {
	h := &Hall{tables: map[string]*table{}}
	wake := func(id string) error { return h.makeRoom(h.hold(id), mostLoad/3) }
	if err := errors.Join(wake("a"), wake("b"), wake("c")); err != nil {
		t.Fatal(err)
	}
	if err := wake("d"); !errors.Is(err, errCrowded) {
		t.Errorf("with three in use, a fourth gets %v", err)
	}
	for i, id := range []string{"b", "a"} {
		h.tables[id].lease.until = time.Now().Add(time.Duration(1+i) * time.Hour)
		h.tables[id].release()
	}
	if err := wake("d"); err != nil || h.tables["a"] == nil || h.tables["b"] != nil || h.load != mostLoad/3*3 {
		t.Errorf("%v, with the tables %v and a load of %d", err, h.tables, h.load)
	}
}

func TestAPanicLeavesNothingHalfChanged(t *testing.T) {
	table := &table{header: new(ledger.Header)}
	err := table.do(func() error { panic("a fault in the rules") })
	if err == nil || !strings.Contains(err.Error(), "a fault in the rules") || table.header != nil || !table.mu.TryLock() {
		t.Errorf("the error is %v, and the table is locked or has kept its header", err)
	}
}
