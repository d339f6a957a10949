package files

import "voidwake/maps/store"

// Stamp tells one writing of a file from another, which shows when another copy of the game has written it.
// The zero Stamp is no file.
type Stamp struct{ size, written int64 }

// StampOf returns the stamp of the file that is at path now.
func StampOf(path string) Stamp {
	info, err := store.Stat(path)
	if err != nil {
		return Stamp{}
	}
	return Stamp{info.Size(), info.ModTime().UnixNano()}
}

// Overtaken reports whether some other writing of a file is at path now.
func (s Stamp) Overtaken(path string) bool {
	now := StampOf(path)
	return now != s && now != Stamp{}
}
