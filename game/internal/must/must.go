// Package must holds the steps that the tests of game and its subpackages take for granted.
package must

import (
	"strings"
	"testing"

	"voidwake/maps"
)

// Get returns the value of a call, and panics if the call failed.
func Get[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// Succeed ends the test if there is an error.
func Succeed(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// Fail ends the test unless there is an error whose message holds all the parts.
func Fail(t testing.TB, err error, parts ...string) {
	t.Helper()
	if err == nil {
		t.Fatalf("got no error, want one with %q", parts)
	}
	for _, part := range parts {
		if !strings.Contains(err.Error(), part) {
			t.Fatalf("got the error %v, want one with %q", err, part)
		}
	}
}

// Load returns the scenario with a built-in id or a path.
func Load(name string) *maps.Scenario { return Get(maps.Load(name)) }

// Read returns the scenario that a text describes.
func Read(text string) *maps.Scenario { return Get(maps.Read("test.toml", strings.NewReader(text))) }
