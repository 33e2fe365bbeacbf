//go:build js

package browser

import (
	"fmt"
	"io"
	"syscall/js"
)

// IsBlob reports whether a value is a Blob or a File.
func IsBlob(value js.Value) bool { return value.InstanceOf(js.Global().Get("Blob")) }

// blockBytes is read at a time, since each read waits on the browser's main process.
const blockBytes = 4 << 20

type blob struct {
	js.Value
	block []byte
	start int64 // of the block
}

// Stream reads a Blob without holding all of it. Only a worker can read from it.
func Stream(value js.Value) *io.SectionReader {
	return io.NewSectionReader(&blob{Value: value}, 0, int64(value.Get("size").Float()))
}

// BlobOf undoes [Stream].
func BlobOf(stream *io.SectionReader) js.Value {
	inner, _, _ := stream.Outer()
	return inner.(*blob).Value
}

func (b *blob) ReadAt(buffer []byte, offset int64) (n int, err error) {
	defer func() {
		if thrown := recover(); thrown != nil { // the file was moved or changed after it was chosen
			err = fmt.Errorf("%v", thrown)
		}
	}()
	if offset < b.start || offset+int64(len(buffer)) > b.start+int64(len(b.block)) {
		part := b.Call("slice", offset, offset+int64(max(blockBytes, len(buffer))))
		read := js.Global().Get("FileReaderSync").New().Call("readAsArrayBuffer", part)
		b.block, b.start = Bytes(js.Global().Get("Uint8Array").New(read)), offset
	}
	return copy(buffer, b.block[offset-b.start:]), nil
}
