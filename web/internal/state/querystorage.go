package state

import (
	"fmt"
	"slices"

	"switchback/core/mapfile"
	"switchback/core/scenario"
)

// queriesHeader is that of a query file in storage.
type queriesHeader struct {
	Number int
	Name   string
	Source scenario.Source
}

func (q *Queries) recordName() string { return fmt.Sprintf("%s%08d", queryRecords, q.number) }

// keepQueries remembers a few files, the newest first, so that a map which Undo or a reload
// brings back has its queries.
func (s *Session) keepQueries(q *Queries, source scenario.Source) {
	q.source = source
	if len(s.queryFiles) > 0 {
		q.number = s.queryFiles[0].number + 1
	}
	s.queryFiles = slices.Insert(s.queryFiles, 0, q)
	if len(s.queryFiles) > cachedFiles {
		s.host.Forget(s.queryFiles[cachedFiles].recordName())
		s.queryFiles = slices.Delete(s.queryFiles, cachedFiles, cachedFiles+1)
	}
	if q.file != nil {
		s.keep(q.recordName(), queriesHeader{q.number, q.Name, source}, q.file)
		q.file = nil
	}
}

func (s *Session) restoreQueries(records []record) {
	for _, r := range records {
		var header queriesHeader
		list, err := mapfile.ReadQueries(r.file)
		if err == nil && r.read(&header) {
			q := &Queries{Name: header.Name, List: list, number: header.Number, source: header.Source}
			s.queryFiles = slices.Insert(s.queryFiles, 0, q)
		}
	}
}
