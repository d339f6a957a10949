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

const (
	mostBytes      = 64 << 20
	valuesAnObject = 4 // what an object counts as, even if it is empty
)

// ErrDamaged marks a save that cannot be what the game wrote.
var ErrDamaged = errors.New("the save is damaged")

// Damaged wraps a cause in [ErrDamaged].
func Damaged(cause error) error { return fmt.Errorf("%w: %w", ErrDamaged, cause) }

// Check refuses JSON that is too long, or has too many values: decoded, a value of one byte can take hundreds.
func Check(text []byte, mostValues int) error {
	switch {
	case len(text) > mostBytes:
		return errors.New("the save is over the limit of 64 MiB unpacked")
	case bytes.Count(text, []byte(",")) > mostValues || valuesAnObject*bytes.Count(text, []byte("{")) > mostValues:
		return fmt.Errorf("the save is over the limit of %d values", mostValues)
	}
	return nil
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
