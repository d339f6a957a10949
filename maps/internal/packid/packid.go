// Package packid takes apart the ids of what packs define. Those are "pack:id", as the names of their
// pictures are "pack:path". A file may leave the pack out, and is read as if it had not.
package packid

import "strings"

// Mark parts a pack's id from what is in the pack.
const Mark = ":"

// InPack reports whether an id has a pack.
func InPack(id string) bool { return strings.Contains(id, Mark) }

// Bare returns an id without its pack.
func Bare(id string) string { return id[strings.Index(id, Mark)+1:] }

// Pack returns the pack of an id, or "".
func Pack(id string) string { return id[:max(strings.Index(id, Mark), 0)] }

// Shortest returns each id once, and without its pack unless it would then be like another.
func Shortest(ids []string) (spelt []string) {
	var distinct []string
	seen, namesakes := map[string]bool{}, map[string]int{}
	for _, id := range ids {
		if !seen[id] {
			seen[id], distinct = true, append(distinct, id)
			namesakes[Bare(id)]++
		}
	}
	for _, id := range distinct {
		if namesakes[Bare(id)] == 1 {
			id = Bare(id)
		}
		spelt = append(spelt, id)
	}
	return spelt
}
