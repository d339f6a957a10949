package face

import (
	"strings"
	"unicode"
)

// post is what a title says of its holder.
type post struct {
	rank  rank
	trade trade
}

type rank int

const (
	hand rank = iota
	officer
	captain
	leader
)

type trade int

const (
	noTrade trade = iota
	pilot
	medic
	engineer
	automaton
)

var (
	ranks = map[string]rank{
		"lieutenant": officer, "ensign": officer, "chief": officer, "mate": officer, "sergeant": officer, "officer": officer,
		"captain": captain, "commander": captain, "colonel": captain, "major": captain, "master": captain, "envoy": captain,
		"admiral": leader, "commodore": leader, "general": leader, "marshal": leader, "governor": leader, "warlord": leader,
		"king": leader, "queen": leader, "lord": leader, "lady": leader, "matriarch": leader, "patriarch": leader, "archon": leader,
	}
	trades = map[string]trade{
		"pilot": pilot, "ace": pilot, "wing": pilot, "flight": pilot, "squadron": pilot,
		"doctor": medic, "dr": medic, "medic": medic, "surgeon": medic,
		"engineer": engineer, "mechanic": engineer, "shipwright": engineer,
		"robot": automaton, "android": automaton, "automaton": automaton, "computer": automaton, "machine": automaton,
	}
)

func postOf(title string) (p post) {
	for word := range strings.FieldsFuncSeq(strings.ToLower(title), func(r rune) bool { return !unicode.IsLetter(r) }) {
		p = post{max(p.rank, ranks[word]), max(p.trade, trades[word])}
	}
	return p
}
