package state

// ReportScore is a stand-in.
func (s *Session) ReportScore(int, int, bool) {}
