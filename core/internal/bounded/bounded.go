// Package bounded reads streams whose length cannot be known without reading them, such as
// compressed ones, without ever holding one that is too long.
package bounded

import (
	"errors"
	"io"
)

// ErrTooLong is the error for a stream that goes past its limit.
var ErrTooLong = errors.New("the stream is longer than its limit")

// onePass is the length up to which a stream is read only once.
const onePass = 1 << 20

// ReadAll returns all of the stream that open starts. It measures a long one first, and
// then opens it again.
func ReadAll(open func() (io.Reader, error), limit int64) ([]byte, error) {
	stream, err := open()
	if err != nil {
		return nil, err
	}
	stream = io.LimitReader(stream, limit+1)
	data, err := io.ReadAll(io.LimitReader(stream, onePass))
	if err != nil {
		return nil, err
	}
	rest, err := io.Copy(io.Discard, stream)
	switch {
	case err != nil:
		return nil, err
	case int64(len(data))+rest > limit:
		return nil, ErrTooLong
	case rest == 0:
		return data, nil
	}
	if stream, err = open(); err != nil {
		return nil, err
	}
	data = make([]byte, onePass+rest)
	_, err = io.ReadFull(stream, data)
	return data, err
}
