package game

import (
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"errors"
	"fmt"
	"math/rand/v2"

	"voidwake/game/internal/suggest"
	"voidwake/maps"
	"voidwake/rules"
)

// hosting is what a match has besides when it is played at a distance.
type hosting struct {
	seed  [32]byte
	given [rules.MaxSides]uint32 // commands, by side
}

// NewHosted starts a match between people who need not trust each other. Its dice are ChaCha8's from a seed
// that has to be random, and kept secret until the end. If it is slow, it is played at the pace of ROUND-6.
func NewHosted(s *maps.Scenario, players []string, seed [32]byte, slow bool) *Match {
	paced := *s
	paced.Setup.Slow = slow
	m := New(&paced, players, 0)
	m.host(seed)
	return m
}

func (m *Match) host(seed [32]byte) {
	m.hosted, m.dice = &hosting{seed: seed}, Dice{hosted: rand.NewChaCha8(seed)}
}

// DiceHash returns the SHA-256 of a hosted match's seed in hexadecimal, which binds the host to its dice
// and tells nothing of them. For any other match it is "".
func (m *Match) DiceHash() string {
	if m.hosted == nil {
		return ""
	}
	hash := sha256.Sum256(m.hosted.seed[:])
	return hex.EncodeToString(hash[:])
}

// whim is a hash, from which the seed cannot be worked back. It counts only the side's own commands, as the
// number of another's can be a secret.
func (h *hosting) whim(side rules.SideID) uint64 {
	hash := sha256.Sum256(fmt.Appendf(nil, "whim %d %d %x", side, h.given[max(side, 0)], h.seed))
	return binary.LittleEndian.Uint64(hash[:])
}

// followStandingOrders gives the default answer to each interrupt of a slow battle (ROUND-6).
func (m *Match) followStandingOrders() error {
	for m.battle.Terms.Slow && m.interrupted() {
		if err := m.obey(suggest.Answer(m.View(m.Next().Side))); err != nil {
			return err
		}
	}
	return nil
}

// interrupted reports whether the battle asks for something that is no part of a side's go.
func (m *Match) interrupted() bool {
	switch p := m.Next(); p.Question {
	case rules.AskNothing, rules.AskContacts, rules.AskOrders, rules.AskMove, rules.AskGrapple, rules.AskTargets, rules.AskFlight, rules.AskChoice:
		return false
	case rules.AskDeclare:
		return m.battle.Terms.Duel == nil
	default:
		return p.Kind == rules.Decide
	}
}

// storedHosting is the part of a save that only a hosted match has.
type storedHosting struct {
	DiceSeed string                 `json:"dice-seed,omitzero"`
	DiceHash string                 `json:"dice-hash,omitzero"`
	Given    [rules.MaxSides]uint32 `json:"commands-given,omitzero"`
	Slow     bool                   `json:"slow,omitzero"`
}

func (m *Match) storeHosting() storedHosting {
	stored := storedHosting{DiceHash: m.DiceHash(), Slow: m.Scenario.Setup.Slow}
	if h := m.hosted; h != nil {
		stored.DiceSeed, stored.Given = hex.EncodeToString(h.seed[:]), h.given
	}
	return stored
}

func (m *Match) loadHosting(stored *storedHosting) error {
	if m.Scenario.Setup.Slow = stored.Slow; stored.DiceSeed == "" && stored.DiceHash == "" {
		return nil
	}
	seed, err := hex.DecodeString(stored.DiceSeed)
	if err != nil || len(seed) != len(hosting{}.seed) {
		return errors.New("the seed of its dice is not 64 hexadecimal digits")
	}
	m.host([32]byte(seed))
	if m.hosted.given = stored.Given; m.DiceHash() != stored.DiceHash {
		return errors.New("the seed of its dice does not have the hash that the host published")
	}
	return nil
}
