package main

import "slices"

// Go's calling convention fixes the first two locals, and the first global.
const (
	localPlace  = 0 // the parameter: where in the function to go next
	localStack  = 1 // a copy of globalStack
	globalStack = 0
)

// A function compiled from Go can be resumed in the middle, so it has this shape:
//
//	global.get stack; local.set stack
//	block                  branched to when the goroutine is suspended
//	  loop                 branched to by every jump, after setting the place
//	    block block … block
//	      local.get place; br_table
//	    end … end … end …  each end starts a segment
//	  end
//	  unreachable
//	end; i32.const 1
//
// Go leaves out the parts that a function has no use for. flow is such a function taken apart.
type flow struct {
	segments []segment
	places   []int // the segment that each place is in
}

// segment is entered only at its start. Its jumps are opJump, with a segment's number, and it
// never runs off its end.
type segment struct {
	code []instruction
	// resumed says that the runtime may enter the function here.
	resumed bool
}

func (s *segment) successors() (next []int) {
	for _, in := range s.code {
		if in.op == opJump {
			next = append(next, int(in.value))
		}
	}
	return next
}

// startsWith reports whether code begins with these kinds of instruction.
func startsWith(code []instruction, ops ...byte) bool {
	return len(code) >= len(ops) && slices.EqualFunc(code[:len(ops)], ops, func(in instruction, op byte) bool { return in.op == op })
}

// frame is the labels of what a function opens with. Those that it lacks are -1.
type frame struct {
	suspend, jump int64
	blocks        []int64 // in the order in which they end
}

// readFlow takes apart the code that follows a function's first two instructions.
func readFlow(code []instruction, callees callees) (f flow, ok bool) {
	around := frame{suspend: -1, jump: -1}
	if tail := code[max(len(code)-4, 0):]; startsWith(tail, opUnreachable, opEnd, opI32Const, opEnd) && code[0].is(opBlock, tail[1].value) && tail[2].value == 1 {
		around.suspend, code = code[0].value, code[1:len(code)-3]
	} else {
		code = code[:len(code)-1]
	}
	if n := len(code); n >= 3 && code[0].op == opLoop && code[n-2].is(opEnd, code[0].value) && code[n-1].op == opUnreachable {
		around.jump, code = code[0].value, append(slices.Clone(code[1:n-2]), code[n-1])
	}
	for ; len(code) > 0 && code[0].op == opBlock && code[0].raw[0] == noResult; code = code[1:] {
		around.blocks = append(around.blocks, code[0].value)
	}
	slices.Reverse(around.blocks)
	if !startsWith(code, opLocalGet, opBrTable, opEnd) || code[0].value != localPlace || len(around.blocks) == 0 {
		return f, false
	}
	numbers := map[int64]int{}
	for i, label := range around.blocks {
		numbers[label] = i
	}
	for _, label := range code[1].targets {
		number, known := numbers[label]
		if !known {
			return f, false
		}
		f.places = append(f.places, number)
	}
	f.segments, code = make([]segment, len(around.blocks)), code[3:]
	f.segments[f.places[0]].resumed = true
	for i := range f.segments {
		end := len(code)
		if i+1 < len(f.segments) {
			end = slices.IndexFunc(code, func(in instruction) bool { return in.is(opEnd, around.blocks[i+1]) })
		}
		if !f.readSegment(i, code[:end], around, callees) {
			return f, false
		}
		code = code[min(end+1, len(code)):]
	}
	return f, true
}

// readSegment fills in segment i. It fails on anything that Go's compiler would not write.
func (f *flow) readSegment(i int, code []instruction, around frame, callees callees) bool {
	s, open := &f.segments[i], []int64{}
	for ; len(code) > 0; code = code[1:] {
		in := code[0]
		switch {
		case startsWith(code, opI32Const, opLocalSet, opBr) && code[1].value == localPlace && code[2].value == around.jump:
			if uint64(in.value) >= uint64(len(f.places)) {
				return false
			}
			in, code = instruction{op: opJump, value: int64(f.places[in.value])}, code[2:]
		case startsWith(code, opCall, opGlobalGet, opLocalSet, opBrIf) && code[3].value == around.suspend && callees.neverReturns[in.value]:
			s.code, code = append(s.code, in), code[3:]
			in = instruction{op: opReturn} // with its result, which says that the stack is unwinding
		case in.is(opBrIf, around.suspend):
			if len(open) == 0 && i+1 < len(f.segments) {
				f.segments[i+1].resumed = true
			}
			in = instruction{op: opSuspendIf}
		case in.op == opCall && callees.afterRecover[in.value]:
			s.resumed = true
		case in.opens():
			open = append(open, in.value)
		case in.op == opEnd:
			open = open[:len(open)-1]
		case in.op == opBrTable, (in.op == opBr || in.op == opBrIf) && !slices.Contains(open, in.value):
			return false
		case in.is(opLocalGet, localPlace) && (len(s.code) < 2 || !s.code[len(s.code)-2].is(opLocalSet, localPlace)):
			return false // only an indirect call reads it, having borrowed it just before
		}
		if s.code = append(s.code, in); len(open) == 0 && (in.op == opJump || in.op == opReturn || in.op == opUnreachable) {
			return true
		}
	}
	s.code = append(s.code, instruction{op: opJump, value: int64(i + 1)})
	return i+1 < len(f.segments)
}

// inlineDeadEnds moves each segment that leads nowhere, such as a failed bounds check, to the
// one jump that leads to it.
func (f *flow) inlineDeadEnds() {
	jumpsTo := make([]int, len(f.segments))
	for _, i := range f.reachable() {
		for _, next := range f.segments[i].successors() {
			jumpsTo[next]++
		}
	}
	for i := range slices.Backward(f.segments) {
		var code []instruction
		for _, in := range f.segments[i].code {
			if in.op == opJump && jumpsTo[in.value] == 1 && !f.segments[in.value].resumed && f.segments[in.value].successors() == nil {
				code = append(code, f.segments[in.value].code...)
			} else {
				code = append(code, in)
			}
		}
		f.segments[i].code = code
	}
}

// reachable lists in order the segments that can ever run.
func (f *flow) reachable() (found []int) {
	seen := make([]bool, len(f.segments))
	var visit func(int)
	visit = func(i int) {
		if !seen[i] {
			seen[i], found = true, append(found, i)
			for _, next := range f.segments[i].successors() {
				visit(next)
			}
		}
	}
	for i, s := range f.segments {
		if s.resumed {
			visit(i)
		}
	}
	slices.Sort(found)
	return found
}
