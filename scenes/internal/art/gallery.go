package art

import "voidwake/sprites"

var gallery sprites.Gallery
