package textbook

// stack gives out its nodes last in, first out, each with its number of moves from the start.
type stack struct {
	run     *run
	entries []stackEntry
	// last is the node given out last, and depth is its depth.
	last  Node
	depth int
}

type stackEntry struct{ node, depth int32 }

// newStack returns an empty one.
func (r *run) newStack() *stack {
	r.stack = &stack{run: r, last: r.problem.Start()}
	return r.stack
}

// push puts n on top. Any earlier entry of n is skipped when it surfaces, since n is closed by then.
func (s *stack) push(n Node, depth int) {
	s.entries = append(s.entries, stackEntry{node: int32(n), depth: int32(depth)})
}

func (s *stack) pop() (n Node, depth int, ok bool) {
	for len(s.entries) > 0 {
		top := s.entries[len(s.entries)-1]
		s.entries = s.entries[:len(s.entries)-1]
		n = Node(top.node)
		if !s.run.closed(n) {
			s.backUpTo(s.run.nodes.Parent(n))
			s.last, s.depth = n, int(top.depth)
			return n, s.depth, true
		}
	}
	return 0, 0, false
}

// backUpTo frees the branch that a tree search has finished with. That is why a depth-first tree
// search needs so little memory.
func (s *stack) backUpTo(ancestor Node) {
	r := s.run
	if !r.repeats {
		return
	}
	for n := s.last; n != ancestor; n = r.nodes.Parent(n) {
		r.nodes.Forget(n)
		r.unfolded.release(n)
	}
}

const (
	// entryBytes allows for the copy that a growing slice leaves behind.
	entryBytes = 16
	// moveBytes is for the path, which can wind through most of a map, and for its copies in a result.
	moveBytes = 128
)

func (s *stack) bytes() int { return entryBytes*len(s.entries) + moveBytes*s.depth }
