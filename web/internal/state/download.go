package state

import (
	"fmt"
	"path"
	"slices"

	"switchback/core/scenario"
	"switchback/web/internal/job"
)

// fileCache keeps the last few downloads, so that Undo and Back need no network.
type fileCache struct {
	recent     []cachedFile
	approved   []string // outside addresses that the user has agreed to
	withWorker scenario.Remote
}

type cachedFile struct {
	remote scenario.Remote
	data   []byte
}

const cachedFiles = 8

// attach adds a file to a request unless the worker has it already. It reports false if
// the file has yet to be downloaded.
func (c *fileCache) attach(remote scenario.Remote, request *job.Request) bool {
	if remote == c.withWorker {
		return true
	}
	data, ok := c.find(remote)
	if ok {
		request.File, c.withWorker = data, remote
	}
	return ok
}

func (c *fileCache) find(remote scenario.Remote) ([]byte, bool) {
	for _, file := range c.recent {
		if file.remote == remote {
			return file.data, true
		}
	}
	return nil, false
}

func (c *fileCache) add(remote scenario.Remote, data []byte) {
	c.recent = append(c.recent[max(0, len(c.recent)+1-cachedFiles):], cachedFile{remote, data})
}

// download fetches a scenario's map and then starts it. An outside address waits for [Session.Answer].
func (s *Session) download(remote scenario.Remote, next scenario.Scenario, autoplay bool) {
	if remote.Outside && !slices.Contains(s.files.approved, remote.Address) {
		s.stop()
		s.Asking = remote.Address
		return
	}
	s.fetch(remote, func(data []byte) {
		s.files.add(remote, data)
		s.start(next, autoplay)
	})
}

// Answer gives the user's word on fetching the address in Asking.
func (s *Session) Answer(allow bool) {
	switch {
	case s.Asking == "":
	case s.pending == nil && s.Lab.Open:
		if allow {
			s.files.approved = append(s.files.approved, s.Asking)
		}
		if s.Asking = ""; allow {
			s.Lab.Resume()
		}
		s.host.Changed()
	case allow:
		s.files.approved, s.Asking = append(s.files.approved, s.Asking), ""
		s.start(s.pending.scenario, true)
	default:
		s.Cancel()
	}
}

// fetch makes a download the request in hand: a later one supersedes it, and Cancel ends it.
func (s *Session) fetch(remote scenario.Remote, then func([]byte)) {
	s.stop()
	request := s.request
	s.working, s.Progress = true, &scenario.Progress{Task: fmt.Sprintf("Downloading %.60s", path.Base(remote.Address))}
	s.fetchVerified(remote, func(data []byte, err error) {
		switch {
		case request != s.request:
		case err != nil:
			s.fail(err.Error())
		default:
			then(data)
		}
	})
}

func (s *Session) fetchVerified(remote scenario.Remote, done func([]byte, error)) {
	s.host.Fetch(remote.URL(), func(data []byte, err error) {
		switch {
		case err != nil:
			err = fmt.Errorf("%.200s could not be fetched: %w", remote.Address, err)
		case len(data) == 0:
			err = fmt.Errorf("%.200s is empty", remote.Address)
		default:
			err = remote.Verify(data)
		}
		done(data, err)
	})
}
