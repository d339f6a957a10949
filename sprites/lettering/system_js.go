package lettering

import (
	"fmt"
	"image"
	"image/draw"
	"sync"
	"syscall/js"
)

// canvas is an unseen one, on which the browser writes with its own fonts.
var canvas = sync.OnceValue(func() js.Value {
	return js.Global().Get("document").Call("createElement", "canvas").Call("getContext", "2d", map[string]any{"willReadFrequently": true})
})

func penFor(p Piece, size float64) js.Value {
	weight, direction := "normal", "ltr"
	if p.face == Bold {
		weight = "bold"
	}
	if p.RightToLeft {
		direction = "rtl"
	}
	pen := canvas()
	pen.Set("font", fmt.Sprintf("%s %gpx system-ui, sans-serif", weight, size))
	pen.Set("direction", direction)
	pen.Set("textAlign", "left")
	return pen
}

func systemWidth(p Piece) float64 {
	const em = 100
	return penFor(p, em).Call("measureText", p.Text).Get("width").Float() / em
}

func systemInk(mask *image.Alpha, p Piece, size, shift float64) {
	width, height := mask.Rect.Dx(), mask.Rect.Dy()
	canvas().Get("canvas").Set("width", width) // which also wipes it
	canvas().Get("canvas").Set("height", height)
	penFor(p, size).Call("fillText", p.Text, shift-float64(mask.Rect.Min.X), -mask.Rect.Min.Y)
	written := image.NewNRGBA(mask.Rect)
	js.CopyBytesToGo(written.Pix, canvas().Call("getImageData", 0, 0, width, height).Get("data"))
	draw.Draw(mask, mask.Rect, written, mask.Rect.Min, draw.Src)
}
