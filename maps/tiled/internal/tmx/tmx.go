// Package tmx is Tiled's map format, in XML and in JSON. It knows nothing of the game.
package tmx

import (
	"encoding/json"
	"encoding/xml"
)

// Map is a map file.
type Map struct {
	XMLName      xml.Name   `xml:"map" json:"-"`
	Version      string     `xml:"version,attr" json:"-"`
	Editor       string     `xml:"tiledversion,attr,omitempty" json:"tiledversion"`
	Orientation  string     `xml:"orientation,attr"`
	Width        int        `xml:"width,attr"`
	Height       int        `xml:"height,attr"`
	TileWidth    int        `xml:"tilewidth,attr"`
	TileHeight   int        `xml:"tileheight,attr"`
	Infinite     Switch     `xml:"infinite,attr"`
	HexSide      int        `xml:"hexsidelength,attr" json:"hexsidelength"`
	StaggerAxis  string     `xml:"staggeraxis,attr"`
	StaggerIndex string     `xml:"staggerindex,attr"`
	Background   string     `xml:"backgroundcolor,attr,omitempty" json:"-"`
	NextLayer    int        `xml:"nextlayerid,attr" json:"-"`
	NextObject   int        `xml:"nextobjectid,attr" json:"-"`
	Properties   []Property `xml:"properties>property"`
	Tilesets     []Tileset  `xml:"tileset"`
	Layers       []Layer    `xml:",any"`

	unread int64 // how many more bytes it may unpack
	values int   // how many it has decoded, in all its files
}

// Switch is 0 or 1 in XML, and a truth value in JSON.
type Switch int

// UnmarshalJSON implements [json.Unmarshaler].
func (s *Switch) UnmarshalJSON(text []byte) error {
	if string(text) == "true" {
		*s = 1
	}
	return nil
}

// Tileset is a set of tiles, or a reference to the file that holds one.
type Tileset struct {
	XMLName    xml.Name `xml:"tileset" json:"-"`
	FirstGID   uint32   `xml:"firstgid,attr,omitempty"`
	Source     string   `xml:"source,attr,omitempty"`
	Name       string   `xml:"name,attr,omitempty"`
	TileWidth  int      `xml:"tilewidth,attr,omitempty"`
	TileHeight int      `xml:"tileheight,attr,omitempty"`
	TileCount  int      `xml:"tilecount,attr,omitempty"`
	Columns    int      `xml:"columns,attr,omitempty"`
	Alignment  string   `xml:"objectalignment,attr,omitempty" json:"objectalignment"`
	Offset     *Point   `xml:"tileoffset" json:"tileoffset"`
	Image      *Image   `xml:"image"`
	Tiles      []Tile   `xml:"tile"`
}

// Image is a picture file. JSON gives only its path.
type Image struct {
	Source string `xml:"source,attr"`
	Width  int    `xml:"width,attr"`
	Height int    `xml:"height,attr"`
}

// UnmarshalJSON implements [json.Unmarshaler].
func (i *Image) UnmarshalJSON(text []byte) error { return json.Unmarshal(text, &i.Source) }

// Tile is what a tileset says of one of its tiles.
type Tile struct {
	ID uint32 `xml:"id,attr"`
	Classed
	Image *Image `xml:"image"`

	// A tile with a picture of its own may be a part of it.
	Width       int `xml:"width,attr,omitempty"`
	Height      int `xml:"height,attr,omitempty"`
	ImageWidth  int `xml:"-"`
	ImageHeight int `xml:"-"`
}

// Classed is the class and properties of a tile or an object. Tiled 1.9 alone wrote "class".
type Classed struct {
	Type       string     `xml:"type,attr,omitempty"`
	Class      string     `xml:"class,attr,omitempty"`
	Properties []Property `xml:"properties>property"`
}

// Text is a JSON string's contents, or any other JSON value as it is written.
type Text string

// UnmarshalJSON implements [json.Unmarshaler].
func (t *Text) UnmarshalJSON(text []byte) error {
	if text[0] == '"' {
		return json.Unmarshal(text, (*string)(t))
	}
	*t = Text(text)
	return nil
}

// Layer is a layer of tiles or objects, or a group of layers.
type Layer struct {
	XMLName xml.Name `json:"-"`
	ID      int      `xml:"id,attr"`
	Name    string   `xml:"name,attr"`
	Width   int      `xml:"width,attr,omitempty"`
	Height  int      `xml:"height,attr,omitempty"`
	OffsetX float64  `xml:"offsetx,attr,omitempty"`
	OffsetY float64  `xml:"offsety,attr,omitempty"`
	Data    *Data    `xml:"data" json:"-"`
	Objects []Object `xml:"object"`
	Layers  []Layer  `xml:",any"`

	Properties []Property `xml:"properties>property"`

	// JSON has no element for the data, and keeps these in the layer.
	Encoding    string  `xml:"-"`
	Compression string  `xml:"-"`
	Cells       Text    `xml:"-" json:"data"`
	Chunks      []Chunk `xml:"-"`
}

// Data is the tiles of a layer: its own, or on an infinite map those of its chunks.
type Data struct {
	Encoding    string `xml:"encoding,attr"`
	Compression string `xml:"compression,attr,omitempty"`
	Cells
	Chunks []Chunk `xml:"chunk"`
}

// Chunk is a block of tiles.
type Chunk struct {
	X      int32 `xml:"x,attr"`
	Y      int32 `xml:"y,attr"`
	Width  int   `xml:"width,attr"`
	Height int   `xml:"height,attr"`
	Cells
}

// Cells is tile ids, as text or as one element each.
type Cells struct {
	Text     Text `xml:",chardata" json:"data"`
	Elements []struct {
		GID uint32 `xml:"gid,attr"`
	} `xml:"tile" json:"-"`
}
