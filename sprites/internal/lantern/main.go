// Lantern draws the pictures of the sample pack, The Lantern Guild, into a folder.
package main

//go:generate go run . ../../../maps/packs/lantern-guild/art

import (
	"bytes"
	"image/png"
	"log"
	"os"
	"path/filepath"

	"voidwake/sprites/internal/paint"
	"voidwake/sprites/internal/yard"
)

var plans = map[string]yard.Plan{
	"taper": taper, "linkboy": linkboy, "cresset": cresset, "beacon": beacon, "chandler": chandler, "pharos": pharos,
	"lighthouse": lighthouse, "moth": moth, "firefly": firefly,
}

// sideColour is what the game replaces with the colour of a vessel's side.
var sideColour = paint.Hex(0xff00ff)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: lantern FOLDER")
	}
	const pixels, units = 320, 128
	for name, plan := range plans {
		canvas := paint.NewCanvas(pixels, units)
		yard.Build(canvas, plan, style, sideColour)
		var file bytes.Buffer
		if err := (&png.Encoder{CompressionLevel: png.BestCompression}).Encode(&file, canvas.Image); err != nil {
			log.Fatal(err)
		}
		//nolint:forbidigo // sprites may not import maps/store
		if err := os.WriteFile(filepath.Join(os.Args[1], name+".png"), file.Bytes(), 0o644); err != nil {
			log.Fatal(err)
		}
	}
}
