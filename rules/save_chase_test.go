package rules

import (
	"encoding/json"
	"testing"
)

func TestTheCraftOfEarlierChasesTakeLittleRoomAndKeepTheirNames(t *testing.T) {
	const past = 300_000
	terms := &Terms{Craft: []Craft{{Profile: Profile{HP: 2000}}}}
	s := State{Terms: terms}
	for i := range past + 2 {
		group := NoGroup
		if i >= past {
			group = 0
		}
		s.scramble(Aviator{Number: i%7 + 1, Side: SideID(i % 2)}, group).HP = i % 1999
	}
	s.Chase.First = past
	data, err := json.Marshal(s.storeChase())
	if err != nil || len(data) > 2*past {
		t.Fatalf("they take %d bytes (%v)", len(data), err)
	}
	var stored storedChase
	if err := json.Unmarshal(data, &stored); err != nil {
		t.Fatal(err)
	}
	again := State{Terms: terms}
	if err := again.loadChase(&stored); err != nil || len(again.Flyers) != len(s.Flyers) {
		t.Fatalf("%d came back (%v)", len(again.Flyers), err)
	}
	for i, f := range again.Flyers {
		if was := s.Flyers[i]; f.Aviator != was.Aviator || f.Fate != was.Fate || i >= past && f.Airframe != was.Airframe {
			t.Fatalf("craft %d was %+v, and is %+v", i, was, f)
		}
	}
	for name, order := range map[string][]byte{"too many": make([]byte, mostPastFlyers+1), "no such craft": {0x7e}, "half a number": {0x80}} {
		if stored.PastOrder = order; again.loadChase(&stored) == nil {
			t.Errorf("an order with %s is accepted", name)
		}
	}
}
