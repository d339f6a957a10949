package tmx

import (
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"image"
	"io"
	"iter"
	"strconv"
	"strings"

	"github.com/klauspost/compress/zstd"
)

// Flattened yields every layer from the bottom up, with its groups' offsets added to its own.
func (m *Map) Flattened() iter.Seq[Layer] {
	return func(yield func(Layer) bool) { flatten(Layer{Layers: m.Layers}, yield) }
}

func flatten(group Layer, yield func(Layer) bool) bool {
	for _, l := range group.Layers {
		l.OffsetX, l.OffsetY = l.OffsetX+group.OffsetX, l.OffsetY+group.OffsetY
		if !yield(l) || !flatten(l, yield) {
			return false
		}
	}
	return true
}

// EachTile calls visit for each tile of a layer that is not empty, until it fails.
func (m *Map) EachTile(l *Layer, visit func(cell image.Point, gid uint32) error) error {
	data := l.Data
	if data == nil {
		data = &Data{l.Encoding, l.Compression, Cells{Text: l.Cells}, l.Chunks}
	}
	chunks := data.Chunks
	if len(chunks) == 0 && m.Infinite == 0 && (l.Data != nil || l.Cells != "") {
		chunks = []Chunk{{Width: l.Width, Height: l.Height, Cells: data.Cells}}
	}
	for _, c := range chunks {
		gids, err := m.ids(data, c.Cells)
		if err == nil && (c.Width < 1 || len(gids)%c.Width != 0 || len(gids)/c.Width != c.Height) {
			err = fmt.Errorf("it holds %d tiles where it should have %d × %d", len(gids), c.Width, c.Height)
		}
		if err != nil {
			return fmt.Errorf("layer %.60q: %w", l.Name, err)
		}
		for i, gid := range gids {
			if gid = Plain(gid); gid == 0 {
				continue
			}
			if err := visit(image.Pt(int(c.X)+i%c.Width, int(c.Y)+i/c.Width), gid); err != nil {
				return err
			}
		}
	}
	return nil
}

func (m *Map) ids(data *Data, cells Cells) ([]uint32, error) {
	var gids []uint32
	if data.Encoding == "base64" {
		packed, err := m.unpack(data.Compression, base64.NewDecoder(base64.StdEncoding, strings.NewReader(strings.TrimSpace(string(cells.Text)))))
		gids = make([]uint32, len(packed)/4)
		for i := range gids {
			gids[i] = binary.LittleEndian.Uint32(packed[4*i:])
		}
		return gids, err
	}
	for _, element := range cells.Elements {
		gids = append(gids, element.GID)
	}
	for field := range strings.FieldsFuncSeq(string(cells.Text), func(r rune) bool { return strings.ContainsRune("[], \t\r\n", r) }) {
		gid, err := strconv.ParseUint(field, 10, 32)
		if err != nil {
			return nil, fmt.Errorf("%.20q is not a tile's id", field)
		}
		gids = append(gids, uint32(gid))
	}
	return gids, nil
}

func (m *Map) unpack(compression string, packed io.Reader) (data []byte, err error) {
	switch compression {
	case "":
	case "gzip":
		packed, err = gzip.NewReader(packed)
	case "zlib":
		packed, err = zlib.NewReader(packed)
	case "zstd":
		packed, err = zstd.NewReader(packed, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxWindow(2*mostBytes))
	default:
		err = fmt.Errorf("its compression, %.20q, is none of gzip, zlib and zstd", compression)
	}
	if err != nil {
		return nil, err
	}
	return m.readAll(packed)
}
