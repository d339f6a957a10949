// Package stamp notices when another copy of the game has written a file.
package stamp

import "voidwake/maps/store"

// Stamp tells one writing of a file from another. The zero Stamp is no file.
type Stamp struct{ size, written int64 }

// Of returns the stamp of the file that is at path now.
func Of(path string) Stamp {
	info, err := store.Stat(path)
	if err != nil {
		return Stamp{}
	}
	return Stamp{info.Size(), info.ModTime().UnixNano()}
}

// Overtaken reports whether some other writing of a file is at path now.
func (s Stamp) Overtaken(path string) bool {
	now := Of(path)
	return now != s && now != Stamp{}
}
