package main

import "bytes"

// wrapperID is FuncIDWrapper in internal/abi.
const wrapperID = 23

// runtimeName stands for all the runtime's functions. None of their own names is shorter.
const runtimeName = "runtime.?\x00"

// A namer leaves functions only as much of their names as the runtime reads outside tracebacks.
type namer struct {
	names []byte
	// runtimeAt is the offset of runtimeName, once that has replaced the first such function's name.
	runtimeAt uint32
}

// leastName returns the offset of a function's new name, or 0 for none.
func (n *namer) leastName(r record) uint32 {
	rest := n.names[min(int(r.Name), len(n.names)):]
	name, _, ended := bytes.Cut(rest, []byte{0})
	switch {
	case !ended:
		return r.Name
	case r.ID == wrapperID && bytes.Contains(name, []byte("(*")): // a nil receiver's panic is worded from it
		return r.Name
	case bytes.HasPrefix(name, []byte("reflect.")): // the collector knows two of its frames by name
		return r.Name
	case bytes.HasPrefix(name, []byte("runtime.")): // the runtime knows its own goroutines by this prefix
		if n.runtimeAt == 0 {
			n.runtimeAt = r.Name
			copy(rest, runtimeName)
		}
		return n.runtimeAt
	}
	return 0
}
