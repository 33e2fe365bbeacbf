package state

import (
	"switchback/core/lab"
	"switchback/web/internal/history"
)

// The tests use every world, and so are outside this package. This is what they see of its insides.

func (s *Session) Trail() *history.Trail[place] { return s.trail }

func (s *Session) LinkFault() string { return s.linkFault }

func (l *Lab) Begun() bool { return l.run != nil }

func (l *Lab) Trials() []lab.Trial { return l.run.trials }
