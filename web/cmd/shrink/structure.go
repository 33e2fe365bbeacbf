package main

import "slices"

// writer turns a flow into plain loops and branches, which a browser compiles far better than
// jumps through one table. Only resuming still needs a table: at the start of the function, and
// of each loop that it has to get into.
type writer struct {
	flow
	newLabel func() int64
	code     []instruction
	routes   []route // to each segment, from where the code has got to
}

// route is how to jump to a segment: set the place, unless it is -1, and branch.
type route struct{ label, place int64 }

func structure(f flow, newLabel func() int64) []instruction {
	f.inlineDeadEnds()
	w := writer{flow: f, newLabel: newLabel, routes: make([]route, len(f.segments))}
	parts := f.arrange(f.reachable(), -1)
	w.markSideDoors(parts)
	w.writeParts(parts, -1)
	return withoutIdleBlocks(append(w.code, instruction{op: opUnreachable}, instruction{op: opEnd}))
}

// markSideDoors treats a jump into the middle of a loop as resuming there.
func (w *writer) markSideDoors(parts []part) {
	headOf := map[int]int{}
	for _, p := range parts {
		w.markSideDoors(p.body)
		for _, i := range p.members {
			headOf[i] = p.head
		}
	}
	for i, from := range headOf {
		for _, j := range w.segments[i].successors() {
			if to, ok := headOf[j]; ok && to != from && to != j {
				w.segments[j].resumed = true
			}
		}
	}
}

// toHead is the route to a part's head, by a label at its start. A loop that has a table must
// not be left to read a stale place.
func (w *writer) toHead(p part, label int64) route {
	if slices.ContainsFunc(p.members, func(i int) bool { return i != p.head && w.segments[i].resumed }) {
		return route{label, 0}
	}
	return route{label, -1}
}

// writeParts writes a function's body, or that of the loop with this head. A block ends before
// each part.
func (w *writer) writeParts(parts []part, head int) {
	labels, doors := make([]int64, len(parts)), map[int]int64{}
	for n, p := range slices.Backward(parts) {
		labels[n] = w.newLabel()
		w.code = append(w.code, instruction{op: opBlock, value: labels[n], raw: []byte{noResult}})
		if p.head == head {
			continue
		}
		for _, i := range p.members {
			if w.segments[i].resumed {
				doors[i], w.routes[i] = labels[n], route{labels[n], int64(slices.Index(w.places, i))}
			}
		}
		w.routes[p.head] = w.toHead(p, labels[n])
	}
	w.writeTable(doors, labels[0], head >= 0)
	for n, p := range parts {
		if last := len(w.code) - 1; w.code[last].is(opBr, labels[n]) {
			w.code = w.code[:last]
		}
		w.code = append(w.code, instruction{op: opEnd, value: labels[n]})
		if p.body == nil {
			w.writeSegment(p.head)
			continue
		}
		loop := w.newLabel()
		w.routes[p.head] = w.toHead(p, loop)
		w.code = append(w.code, instruction{op: opLoop, value: loop, raw: []byte{noResult}})
		w.writeParts(p.body, p.head)
		w.code = append(w.code, instruction{op: opEnd, value: loop})
	}
}

// writeTable branches by the place to the label of its segment, if that is a door, and otherwise
// to first.
func (w *writer) writeTable(doors map[int]int64, first int64, inLoop bool) {
	var targets []int64
	skipped := 0
	for _, segment := range w.places {
		if label, ok := doors[segment]; ok && label != first {
			targets = append(targets, label)
		} else if inLoop && targets == nil {
			skipped++
		} else {
			targets = append(targets, first)
		}
	}
	for len(targets) > 0 && targets[len(targets)-1] == first {
		targets = targets[:len(targets)-1]
	}
	if len(targets) == 0 {
		return
	}
	// The usual place is 0, and a test is quicker than a table.
	place := instruction{op: opLocalGet, value: localPlace}
	if doors[w.places[0]] == first || inLoop {
		w.code = append(w.code, place, instruction{op: opI32Eqz}, instruction{op: opBrIf, value: first})
	}
	if w.code = append(w.code, place); skipped > 0 {
		w.code = append(w.code, instruction{op: opI32Const, value: int64(-skipped)}, instruction{op: opI32Add})
	}
	w.code = append(w.code, instruction{op: opBrTable, targets: append(targets, first)})
}

func (w *writer) writeSegment(i int) {
	for _, in := range w.segments[i].code {
		switch in.op {
		case opJump:
			route := w.routes[in.value]
			if route.place >= 0 {
				w.code = append(w.code, instruction{op: opI32Const, value: route.place}, instruction{op: opLocalSet, value: localPlace})
			}
			w.code = append(w.code, instruction{op: opBr, value: route.label})
		case opSuspendIf: // a branch to one shared return would have a new depth each time
			label := w.newLabel()
			w.code = append(w.code, instruction{op: opIf, value: label, raw: []byte{noResult}},
				instruction{op: opI32Const, value: 1}, instruction{op: opReturn}, instruction{op: opEnd, value: label})
		default:
			w.code = append(w.code, in)
		}
	}
}

// withoutIdleBlocks drops the blocks that nothing branches to.
func withoutIdleBlocks(code []instruction) []instruction {
	idle := map[int64]bool{}
	for _, in := range code {
		switch in.op {
		case opBlock:
			idle[in.value] = true
		case opBr, opBrIf:
			delete(idle, in.value)
		}
		for _, label := range in.targets {
			delete(idle, label)
		}
	}
	return slices.DeleteFunc(code, func(in instruction) bool { return (in.op == opBlock || in.op == opEnd) && idle[in.value] })
}
