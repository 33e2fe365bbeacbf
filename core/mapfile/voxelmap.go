package mapfile

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"math/bits"
	"strconv"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"switchback/core/search"
	"switchback/core/voxel"
)

// ReadVoxels reads a .3dmap file: "voxel X Y Z" and then a solid voxel "x y z" to a line, or
// "rev_voxel X Y Z" and then the free ones. It also takes whatever [Load] does, and returns.
func ReadVoxels(data []byte) (*voxel.Map, error) {
	if archived(data) {
		var err error
		if data, err = Content(data, nil); err != nil {
			return nil, err
		}
	}
	if isVoxelBinary(data) {
		return voxel.FromBinary(data)
	}
	return readVoxelText(bytes.NewReader(data))
}

func isVoxelBinary(data []byte) bool { return bytes.HasPrefix(data, []byte(voxel.BinaryMagic)) }

func isVoxelText(head []byte) bool {
	for _, line := range lines(head) {
		word := firstWord(line)
		return word == "voxel" || word == "rev_voxel"
	}
	return false
}

// maxVoxelLine is far more than three numbers need.
const maxVoxelLine = 4096

// voxelLines splits at any kind of line end, and fails rather than yield the broken last
// line of a damaged archive.
type voxelLines struct {
	*bufio.Scanner
	number, bytes int
}

func (l *voxelLines) split(data []byte, atEnd bool) (advance int, line []byte, err error) {
	for i, c := range data {
		if c > '\r' || c != '\n' && c != '\r' {
			continue
		}
		if advance = i + 1; c == '\r' && advance == len(data) && !atEnd {
			return 0, nil, nil
		}
		if c == '\r' && advance < len(data) && data[advance] == '\n' {
			advance++
		}
		l.number, l.bytes = l.number+1, l.bytes+advance
		return advance, data[:i], nil
	}
	if !atEnd || len(data) == 0 || l.Err() != nil {
		return 0, nil, l.Err()
	}
	l.number++
	return len(data), data, nil
}

func readVoxelText(file io.Reader) (*voxel.Map, error) {
	l := &voxelLines{Scanner: bufio.NewScanner(transform.NewReader(file, unicode.BOMOverride(transform.Nop)))}
	l.Buffer(nil, maxVoxelLine)
	l.Split(l.split)
	var b *voxel.Builder
	var size search.Point // which holds no voxel until the header is read
	var listsFree bool
	for l.Scan() {
		var err error
		p, ok := parseVoxel(l.Bytes())
		if !ok { // it may still be one, with a sign or an odd kind of space
			p, ok = wholeNumbers(strings.Fields(l.Text()))
		}
		switch {
		case l.bytes > MaxVoxelBytes:
			err = errVoxelTextTooLarge
		case ok && uint(p.X) < uint(size.X) && uint(p.Y) < uint(size.Y) && uint(p.Z) < uint(size.Z):
			b.Set(p, !listsFree)
			err = b.Err()
		case strings.TrimSpace(l.Text()) == "":
		case b == nil:
			if size, listsFree, err = readVoxelHeader(l.Text()); err == nil {
				b, err = voxel.NewBuilder(size.X, size.Y, size.Z, listsFree)
			}
		default:
			err = badVoxel(l.Text(), size)
		}
		if err != nil {
			return nil, errorAt(l.number, "%v", err)
		}
	}
	switch err := l.Err(); {
	case errors.Is(err, bufio.ErrTooLong):
		return nil, errorAt(l.number+1, "the line is over %d characters long, but should be one voxel", maxVoxelLine)
	case err != nil:
		return nil, damaged(l.number+1, err)
	case b == nil:
		return nil, errorAt(0, "the file is empty")
	}
	return b.Map()
}

// parseVoxel reads three numbers, none negative. A map has up to fifty million such lines,
// so it makes no strings.
func parseVoxel(line []byte) (search.Point, bool) {
	var values [4]int
	count, inNumber := 0, false
	for _, c := range line {
		switch digit := int(c) - '0'; {
		case uint(digit) <= 9 && count < 3:
			values[count&3], inNumber = min(10*values[count&3]+digit, voxel.MaxSide), true
		case c != ' ' && c != '\t':
			return search.Point{}, false
		case inNumber:
			count, inNumber = count+1, false
		}
	}
	return search.Point{X: values[0], Y: values[1], Z: values[2]}, count == 3 || count == 2 && inNumber
}

func wholeNumbers(fields []string) (p search.Point, ok bool) {
	if len(fields) != 3 {
		return p, false
	}
	x, errX := strconv.Atoi(fields[0])
	y, errY := strconv.Atoi(fields[1])
	z, errZ := strconv.Atoi(fields[2])
	return search.Point{X: x, Y: y, Z: z}, cmp.Or(errX, errY, errZ) == nil
}

func readVoxelHeader(line string) (size search.Point, listsFree bool, err error) {
	fields := strings.Fields(strings.ToLower(line))
	size, ok := wholeNumbers(fields[1:])
	if listsFree = fields[0] == "rev_voxel"; !ok || !listsFree && fields[0] != "voxel" {
		err = fmt.Errorf(`expected "voxel" or "rev_voxel" and three sides from 1 to %d, but found %.60q`, voxel.MaxSide, line)
	}
	return size, listsFree, err
}

func badVoxel(line string, size search.Point) error {
	if p, ok := wholeNumbers(strings.Fields(line)); ok {
		return fmt.Errorf("voxel %s is outside the stated size of %d × %d × %d, which is counted from 0", p.XYZ(), size.X, size.Y, size.Z)
	}
	return fmt.Errorf(`expected a voxel as three whole numbers "x y z", but found %.40q`, line)
}

// WriteVoxels writes m as a .3dmap file: as "rev_voxel" if listFree is set, and otherwise as "voxel".
func WriteVoxels(file io.Writer, m *voxel.Map, listFree bool, checkpoint search.Checkpoint) error {
	width, height := m.Size()
	kind, flip := "voxel", uint16(0)
	if listFree {
		kind, flip = "rev_voxel", 1<<voxel.BrickSide-1
	}
	out := bufio.NewWriterSize(file, 1<<16) // it keeps its first error for Flush
	_, _ = fmt.Fprintf(out, "%s %d %d %d\n", kind, width, height, m.Depth())
	for z := range m.Depth() {
		for y := range height {
			rest := " " + strconv.Itoa(y) + " " + strconv.Itoa(z) + "\n"
			for x := 0; x < width; x += voxel.BrickSide {
				for listed := m.Row(x, y, z) ^ flip; listed != 0 && x+bits.TrailingZeros16(listed) < width; listed &= listed - 1 {
					_, _ = out.Write(append(strconv.AppendInt(out.AvailableBuffer(), int64(x+bits.TrailingZeros16(listed)), 10), rest...))
				}
			}
		}
		if err := checkpoint.Reach(z+1, m.Depth()); err != nil {
			return err
		}
	}
	return out.Flush()
}
