// Icon writes the game's icon to standard output as a PNG, for packages.
package main

import (
	"image/png"
	"log"
	"os"

	"voidwake/sprites"
)

func main() {
	if err := png.Encode(os.Stdout, sprites.Icon(256)); err != nil {
		log.Fatal(err)
	}
}
