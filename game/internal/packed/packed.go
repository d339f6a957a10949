// Package packed is the wrapping of every save: JSON in gzip, whose checksum shows damage.
package packed

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"io/fs"
)

const mostBytes, mostKeys = 64 << 20, 10_000

var (
	// ErrDamaged marks a save that cannot be what the game wrote.
	ErrDamaged = errors.New("the save is damaged")
	// ErrOverLimit marks a save that is too large to read.
	ErrOverLimit = errors.New("the save is over the limit")
)

// Damaged wraps a cause in [ErrDamaged].
func Damaged(cause error) error { return fmt.Errorf("%w: %w", ErrDamaged, cause) }

// Newer refuses a save whose format is later than the newest that can be read.
func Newer(format, newest int) error {
	return fmt.Errorf("the save is in format %d, from a newer version of Voidwake; this one reads up to format %d", format, newest)
}

// Check refuses JSON that is too long, or whose lists or objects hold too much: decoded, a value of one
// byte can take hundreds.
func Check(text []byte, mostValues int) error {
	if len(text) > mostBytes {
		return fmt.Errorf("%w of 64 MiB unpacked", ErrOverLimit)
	}
	switch values, keys := Measure(text); {
	case values > mostValues:
		return fmt.Errorf("%w of %d values", ErrOverLimit, mostValues)
	case keys > mostKeys:
		return fmt.Errorf("%w of %d keys in an object", ErrOverLimit, mostKeys)
	}
	return nil
}

// Measure counts the values in all the lists of a JSON text, and the keys of its largest object.
func Measure(text []byte) (values, keys int) {
	const list, deepest = -1, 10_000 // encoding/json refuses any text that nests deeper
	var open []int                   // for each bracket around this point: list, or its object's keys so far
	for i := 0; i < len(text) && len(open) <= deepest; i++ {
		switch c, last := text[i], len(open)-1; {
		case c == '"':
			for i++; i < len(text) && text[i] != '"'; i++ {
				if text[i] == '\\' {
					i++
				}
			}
		case c == '[':
			if open = append(open, list); !bytes.HasPrefix(text[i:], []byte("[]")) {
				values++
			}
		case c == '{':
			open = append(open, 0)
		case last < 0:
		case c == ']' || c == '}':
			open = open[:last]
		case c == ',' && open[last] == list:
			values++
		case c == ':' && open[last] != list:
			open[last]++
			keys = max(keys, open[last])
		}
	}
	return values, keys
}

// Pack wraps JSON, unless [Unpack] would refuse it.
func Pack(text []byte, mostValues int) ([]byte, error) {
	if err := Check(text, mostValues); err != nil {
		return nil, err
	}
	var data bytes.Buffer
	zip := gzip.NewWriter(&data)
	_, err := zip.Write(text)
	err = errors.Join(err, zip.Close())
	return data.Bytes(), err
}

// Unpack returns a save's JSON.
func Unpack(file io.Reader, mostValues int) (text []byte, err error) {
	zip, err := gzip.NewReader(file)
	if errors.Is(err, gzip.ErrHeader) {
		return nil, fmt.Errorf("this is not a Voidwake save, or %w at its start", ErrDamaged)
	}
	if err == nil {
		text, err = io.ReadAll(io.LimitReader(zip, mostBytes+1))
	}
	switch unreadable, ok := errors.AsType[*fs.PathError](err); {
	case ok:
		return nil, unreadable.Err
	case errors.Is(err, io.EOF):
		return nil, Damaged(errors.New("the file is empty"))
	case errors.Is(err, io.ErrUnexpectedEOF):
		return nil, Damaged(errors.New("the file is cut short"))
	case err != nil:
		return nil, Damaged(fmt.Errorf("its contents have changed (%w)", err))
	}
	return text, Check(text, mostValues)
}
