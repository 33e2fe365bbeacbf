package mapfile

import (
	"archive/zip"
	"bufio"
	"bytes"
	"cmp"
	"compress/gzip"
	"errors"
	"io"
	"path"
	"slices"
	"strings"
	"time"

	"switchback/core/search"
)

// MaxVoxelBytes is the size of the largest voxel map as text. It is read as it streams by,
// so it may be far larger than [MaxBytes].
const MaxVoxelBytes = 1 << 30

// HeadBytes is as much of a file's beginning as [Detect] needs, if it is a voxel map.
const HeadBytes = 1 << 16

// Source is a file that has not been read yet.
type Source struct {
	Name    string
	Content *io.SectionReader
}

// InMemory returns a source that reads data.
func InMemory(name string, data []byte) Source {
	return Source{name, io.NewSectionReader(bytes.NewReader(data), 0, int64(len(data)))}
}

// member is a file, as it reads once out of any archive.
type member struct {
	name string
	open func() (io.Reader, error)
}

// Load returns a file's content, taken out of any gzip or zip. A voxel map comes back in its
// binary form, which [ReadVoxels] takes, and so do several images, as the layers of one. The
// checkpoint counts bytes.
func Load(checkpoint search.Checkpoint, sources ...Source) ([]byte, error) {
	gauge := &gauge{checkpoint: checkpoint}
	var members []member
	for _, source := range sources {
		gauge.total += int(source.Content.Size())
		found, err := membersOf(source.Name, io.NewSectionReader(gauged{source.Content, gauge}, 0, source.Content.Size()))
		if err != nil {
			return nil, cmp.Or(gauge.stopped, err)
		}
		members = append(members, found...)
	}
	data, err := load(members)
	if gauge.stopped != nil {
		return nil, gauge.stopped
	}
	return data, err
}

// Content is [Load] for one file in memory. It returns a plain file as it is.
func Content(data []byte, checkpoint search.Checkpoint) ([]byte, error) {
	if archived(data) || isVoxelText(data[:min(len(data), HeadBytes)]) {
		return Load(checkpoint, InMemory("", data))
	}
	return data, CheckSize(int64(len(data)))
}

func load(members []member) ([]byte, error) {
	if len(members) != 1 {
		m, err := readStack(members)
		if err != nil {
			return nil, err
		}
		return m.Binary(), nil
	}
	content, err := members[0].open()
	if err != nil {
		return nil, damaged(0, err)
	}
	buffered := bufio.NewReaderSize(content, HeadBytes)
	head, _ := buffered.Peek(HeadBytes) // a fault shows again on reading
	if bytes.HasPrefix(head[min(len(head), tarMagicAt):], []byte("ustar")) {
		return nil, errorAt(0, "this is a tar archive: unpack it, and open the map inside")
	}
	if isVoxelText(head) {
		m, err := readVoxelText(buffered)
		if err != nil {
			return nil, err
		}
		return m.Binary(), nil
	}
	return readAll(buffered)
}

func readAll(content io.Reader) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(content, MaxBytes+1))
	if err != nil {
		return nil, damaged(0, err)
	}
	return data, CheckSize(int64(len(data)))
}

func damaged(line int, err error) error {
	if errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, io.EOF) {
		return errorAt(line, "the archive is cut short")
	}
	return errorAt(line, "the file is damaged (%v)", err)
}

const tarMagicAt = 257

const gzipMagic, zipMagic = "\x1f\x8b", "PK\x03\x04"

func archived(data []byte) bool {
	return bytes.HasPrefix(data, []byte(gzipMagic)) || bytes.HasPrefix(data, []byte(zipMagic))
}

func membersOf(name string, file *io.SectionReader) ([]member, error) {
	magic := make([]byte, len(zipMagic))
	_, _ = file.ReadAt(magic, 0) // a shorter file is no archive
	switch {
	case string(magic) == zipMagic:
		return unzip(file)
	case archived(magic):
		return []member{{name, func() (io.Reader, error) { return gzip.NewReader(file) }}}, nil
	}
	return []member{{name, func() (io.Reader, error) { return file, nil }}}, nil
}

// unzip returns the map or the images in a zip, without the notes and queries beside them.
func unzip(file *io.SectionReader) (members []member, err error) {
	archive, err := zip.NewReader(file, file.Size())
	if err != nil {
		return nil, errorAt(0, "the zip is cut short or damaged: its list of files cannot be read")
	}
	for _, entry := range archive.File {
		if !strings.HasSuffix(entry.Name, "/") && !strings.HasPrefix(path.Base(entry.Name), ".") {
			members = append(members, member{entry.Name, func() (io.Reader, error) { return entry.Open() }})
		}
	}
	for _, extension := range []string{".3dmap", ".map", ".png"} {
		chosen := slices.DeleteFunc(slices.Clone(members), func(m member) bool { return !strings.EqualFold(path.Ext(m.name), extension) })
		if len(chosen) == 1 || len(chosen) > 1 && extension == ".png" {
			return chosen, nil
		} else if len(chosen) > 1 {
			members = chosen
			break
		}
	}
	if len(members) != 1 {
		return nil, errorAt(0, "the zip holds %d files, but should hold one map or a stack of PNG images", len(members))
	}
	return members, nil
}

// detectArchived looks at the beginning of what an archive holds.
func detectArchived(data []byte) Format {
	members, _ := membersOf("", InMemory("", data).Content)
	if len(members) != 1 {
		return VoxelMap // a stack, or else damage that reading will report
	}
	var head []byte
	content, err := members[0].open()
	if err == nil {
		head, err = io.ReadAll(io.LimitReader(content, HeadBytes))
	}
	if format := detectPlain(head); format != Unknown || err == nil && len(head) > 0 {
		return format
	}
	return VoxelMap // cut too short to tell
}

// gauge reports how much of some files has been read.
type gauge struct {
	checkpoint  search.Checkpoint
	done, total int
	stopped     error // by the checkpoint; decoders do not all pass errors on
}

type gauged struct {
	io.ReaderAt
	*gauge
}

func (g gauged) ReadAt(buffer []byte, offset int64) (int, error) {
	if g.stopped == nil {
		g.stopped = g.checkpoint.Reach(min(g.done, g.total), g.total)
	}
	if g.stopped != nil {
		return 0, g.stopped
	}
	n, err := g.ReaderAt.ReadAt(buffer, offset)
	g.done += n
	return n, err
}

// Compress returns a writer for a file that is gzipped or zipped if its name ends in .gz or
// .zip. Calling finish completes the archive.
func Compress(file io.Writer, name string) (content io.Writer, finish func() error, err error) {
	switch extension := path.Ext(name); strings.ToLower(extension) {
	case ".gz":
		writer := gzip.NewWriter(file)
		return writer, writer.Close, nil
	case ".zip":
		archive := zip.NewWriter(file)
		content, err = archive.CreateHeader(&zip.FileHeader{Name: strings.TrimSuffix(name, extension), Method: zip.Deflate, Modified: time.Now()})
		return content, archive.Close, err
	}
	return file, func() error { return nil }, nil
}
