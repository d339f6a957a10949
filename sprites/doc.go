// Package sprites draws the game's ships, craft, faces, terrain and icons at any size.
//
// Every function returns a new premultiplied image, size pixels square (one
// pixel at least) and transparent around its subject unless it says otherwise.
// The same arguments give the same picture. Nothing that is drawn is cached, and every
// function is safe for concurrent use.
package sprites
