package host

import (
	"os"
	"path/filepath"

	"voidwake/maps/store"
)

// InstalledWeb returns the folder of the browser version that came with this program: web beside it, or
// where a system's package puts it.
func InstalledWeb() string {
	program, err := os.Executable()
	if err != nil {
		return ""
	}
	beside, shared := filepath.Join(program, "..", "web"), filepath.Join(program, "..", "..", "share", "voidwake", "web")
	if !store.Exists(beside) && store.Exists(shared) {
		return shared
	}
	return beside
}
