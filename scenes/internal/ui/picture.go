package ui

import "github.com/hajimehoshi/ebiten/v2"

// Picture is an image that is not made until it is first painted, so that describing a screen is only geometry.
type Picture struct {
	Make  func() *ebiten.Image
	image *ebiten.Image
}

// Image returns the picture, making it the first time.
func (p *Picture) Image() *ebiten.Image {
	if p.image == nil {
		p.image = p.Make()
	}
	return p.image
}

// Release frees the image, if it was ever made.
func (p *Picture) Release() {
	if p.image != nil {
		p.image.Deallocate()
		p.image = nil
	}
}
