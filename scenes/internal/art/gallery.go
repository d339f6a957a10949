package art

import (
	"voidwake/maps"
	"voidwake/sprites"
)

var gallery = sprites.Gallery{Find: maps.Picture}

// ForgetPictures has packs' pictures read again when they are next drawn.
func ForgetPictures() {
	gallery = sprites.Gallery{Find: maps.Picture}
	clear(extents)
}
