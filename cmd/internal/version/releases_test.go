package version

import (
	"crypto/sha256"
	"fmt"
	"os"
	"testing"

	"voidwake/rules"
)

// A release had a revision of the rules, which players' saves now depend on.
type release struct {
	revision int
	pins     string // the start of the SHA-256 of that revision's pins
}

var releases = map[string]release{
	"0.1.0": {1, "d086df618241986d"},
}

func releaseOf(t *testing.T, revision int) release {
	pins, err := os.ReadFile(fmt.Sprintf("../../../rules/testdata/pins/revision-%d.jsonl.gz", revision))
	if err != nil {
		t.Fatal(err)
	}
	sum := sha256.Sum256(pins)
	return release{revision, fmt.Sprintf("%x", sum[:8])}
}

func TestEveryReleaseKeepsItsPins(t *testing.T) {
	if _, listed := releases[number]; !listed {
		now := releaseOf(t, rules.Revision)
		t.Errorf("add this version to releases: %q: {%d, %q},", number, now.revision, now.pins)
	}
	for name, r := range releases {
		if r.revision > rules.Revision || releaseOf(t, r.revision) != r {
			t.Errorf("%s was released with revision %d. Put its pins back, and give new rules a higher rules.Revision", name, r.revision)
		}
	}
}
