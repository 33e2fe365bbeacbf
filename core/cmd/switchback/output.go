package main

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"

	"github.com/spf13/cobra"
)

// output writes all of a command's files. It replaces a file only with --force, never
// replaces an input, and leaves no file half written.
//
// A command names its inputs with protect, calls check before any slow work, and then write.
type output struct {
	// makesFolders lets a path name folders that do not exist yet.
	makesFolders bool

	force     bool
	protected []protectedFile
}

// protectedFile is one that even --force does not replace.
type protectedFile struct {
	info   fs.FileInfo
	reason string
}

// outputFile is a file to write, and the function that gives its content.
type outputFile struct {
	path  string
	write func(io.Writer) error
}

// fileOf is an [outputFile] whose content is at hand.
func fileOf(path string, data []byte) outputFile {
	return outputFile{path: path, write: func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	}}
}

func (o *output) addFlags(cmd *cobra.Command) {
	cmd.Flags().BoolVar(&o.force, "force", false, "replace files that already exist, but never an input")
}

// protect names inputs. A folder of images or a ROS map stands for all of its files, and a
// path that names nothing is ignored.
func (o *output) protect(inputs ...string) {
	for _, input := range inputs {
		for _, path := range filesOfMap(input) {
			o.keep(path, "is an input of this command, which is never replaced; name another output")
		}
	}
}

func (o *output) keep(path, reason string) {
	info, err := os.Stat(path)
	if err == nil && info.Mode().IsRegular() {
		o.protected = append(o.protected, protectedFile{info: info, reason: reason})
	}
}

// check returns an error for the first path that write would refuse. It changes nothing.
func (o *output) check(paths ...string) error {
	for _, path := range paths {
		err := o.mayReplace(path)
		if err == nil && !isStream(path) {
			err = o.tryFolder(path)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (o *output) mayReplace(path string) error {
	info, err := os.Stat(path)
	if err != nil {
		info, err = os.Lstat(path) // a link that leads nowhere is still somebody's
	}
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil {
		return cannotWrite(path, err)
	}
	for _, file := range o.protected {
		if os.SameFile(info, file.info) {
			return fmt.Errorf("%s %s", path, file.reason)
		}
	}
	if info.IsDir() {
		return cannotWrite(path, syscall.EISDIR)
	}
	if !o.force && !isStream(path) {
		return fmt.Errorf("%s already exists; pass --force to replace it", path)
	}
	return nil
}

// tryFolder finds out whether a file can be made beside path, by making one.
func (o *output) tryFolder(path string) error {
	folder := filepath.Dir(followLinks(path))
	for o.makesFolders && isMissing(folder) && folder != filepath.Dir(folder) {
		folder = filepath.Dir(folder)
	}
	file, err := createDraft(folder)
	if err != nil {
		return cannotWrite(path, err)
	}
	return errors.Join(file.Close(), os.Remove(file.Name()))
}

// write makes a draft of every file before it puts any in place, so that a refusal or a
// failed write changes none of them.
func (o *output) write(files ...outputFile) error {
	var paths []string
	for _, file := range files {
		paths = append(paths, file.path)
	}
	err := o.check(paths...)
	if err != nil {
		return err
	}

	drafts := map[string]string{} // by the path that each is to take
	defer func() {
		for _, draft := range drafts {
			_ = os.Remove(draft) // it is gone already, unless something failed
		}
	}()
	for _, file := range files {
		if isStream(file.path) {
			err = writeStream(file)
		} else {
			drafts[file.path], err = o.writeDraft(file)
		}
		if err != nil {
			return cannotWrite(file.path, err)
		}
	}

	// Writing can take minutes, in which another program may have taken a path.
	err = o.check(paths...)
	if err != nil {
		return err
	}
	for path, draft := range drafts {
		err = os.Rename(draft, followLinks(path))
		if err != nil {
			return cannotWrite(path, err)
		}
		o.keep(path, "has already been written by this command, for another input of the same name")
	}
	return nil
}

// writeDraft writes a file under another name in its folder, and returns that name.
func (o *output) writeDraft(file outputFile) (string, error) {
	folder := filepath.Dir(followLinks(file.path))
	if o.makesFolders {
		err := os.MkdirAll(folder, 0o777)
		if err != nil {
			return "", err
		}
	}
	draft, err := createDraft(folder)
	if err != nil {
		return "", err
	}
	old, err := os.Stat(file.path)
	if err == nil {
		_ = draft.Chmod(old.Mode().Perm()) // some file systems have no permissions to keep
	}
	err = file.write(draft)
	if err == nil {
		err = draft.Sync()
	}
	return draft.Name(), errors.Join(err, draft.Close())
}

// createDraft leaves the permissions to the user's umask, which os.CreateTemp would not.
func createDraft(folder string) (*os.File, error) {
	path := filepath.Join(folder, ".switchback-"+rand.Text()+".part")
	return os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
}

// isStream is true of a pipe or a device, and of standard output or error wherever they
// lead. Writing to these replaces nothing.
func isStream(path string) bool {
	info, err := os.Stat(path)
	if err != nil || info.IsDir() {
		return false
	}
	return !info.Mode().IsRegular() || standardStream(path) != nil
}

// standardStream returns standard output or error if path is one of them, and otherwise nil.
func standardStream(path string) *os.File {
	info, err := os.Stat(path)
	if err != nil {
		return nil
	}
	for _, stream := range []*os.File{os.Stdout, os.Stderr} {
		streamInfo, err := stream.Stat()
		if err == nil && os.SameFile(info, streamInfo) {
			return stream
		}
	}
	return nil
}

func writeStream(file outputFile) error {
	stream := standardStream(file.path)
	if stream != nil {
		return file.write(stream)
	}
	stream, err := os.OpenFile(file.path, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	return errors.Join(file.write(stream), stream.Close())
}

// followLinks gives the file that a symbolic link leads to, so that the link outlives a write.
func followLinks(path string) string {
	target, err := filepath.EvalSymlinks(path)
	if err != nil {
		return path
	}
	return target
}

func isMissing(path string) bool {
	_, err := os.Stat(path)
	return errors.Is(err, fs.ErrNotExist)
}

// cannotWrite names the user's path in place of any draft's.
func cannotWrite(path string, err error) error {
	fault, namesPath := errors.AsType[*fs.PathError](err)
	if namesPath {
		err = fault.Err
	}
	return fmt.Errorf("%s cannot be written: %w", path, err)
}
