// Package playerfile decodes the TOML files that the window keeps in a player's folder, and that they may have edited.
package playerfile

import (
	"bytes"
	"errors"
	"fmt"
	"reflect"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// Decode reads a file whose "format" is at most newest. Its error names the line, and what should be there.
func Decode[T any](data []byte, newest int, into *T) error {
	data, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err != nil {
		return err
	}
	data = []byte(lineEnds.Replace(string(data)))
	var head struct{ Format int }
	if toml.Unmarshal(data, &head) == nil && head.Format > newest {
		return fmt.Errorf("it has format %d, from a newer version of Voidwake", head.Format)
	}
	err = toml.NewDecoder(bytes.NewReader(data)).DisallowUnknownFields().Decode(into)
	if mistake, ok := errors.AsType[*toml.DecodeError](err); ok {
		return explain(data, mistake, reflect.TypeFor[T]())
	}
	return err
}
