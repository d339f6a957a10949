package device

import (
	"io/fs"
	"os"
)

// firstPath returns where on disk the first of some dropped files is, or "".
func firstPath(dropped fs.FS) string {
	if dropped == nil {
		return ""
	}
	entries, _ := fs.ReadDir(dropped, ".")
	if len(entries) == 0 {
		return ""
	}
	file, _ := dropped.Open(entries[0].Name())
	if onDisk, ok := file.(*os.File); ok && onDisk != nil {
		_ = onDisk.Close()
		return onDisk.Name()
	}
	return ""
}
