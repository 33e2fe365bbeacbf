package main

import "slices"

// Go's calling convention fixes the first two locals, and the first global.
const (
	localPlace  = 0 // the parameter: where in the function to go next
	localStack  = 1 // a copy of globalStack
	globalStack = 0
)

// rewrite changes how a function from i32 to i32 is written, but not what it does.
// One compiled from Go can be resumed in the middle, so it has this shape:
//
//	global.get stack; local.set stack
//	block                  branched to when the goroutine is suspended
//	  loop                 branched to by every jump, after setting the place
//	    block block … block
//	      local.get place; br_table
//	    end … end … end …  each end is a place to jump to, or to resume at
//	  end
//	  unreachable
//	end; i32.const 1
//
// Go leaves out the parts that a function has no use for, so each step checks for its own.
func (f *function) rewrite() {
	if !f.code[0].is(opGlobalGet, globalStack) || !f.code[1].is(opLocalSet, localStack) {
		return
	}
	f.jumpDirectly()
	f.code = push(nil, f.code...)
	f.returnDirectly()
	f.shareReturnAddress()
}

// startsWith reports whether code begins with these kinds of instruction.
func startsWith(code []instruction, ops ...byte) bool {
	return len(code) >= len(ops) && slices.EqualFunc(code[:len(ops)], ops, func(in instruction, op byte) bool { return in.op == op })
}

// dispatch returns the positions of the opening loop and its br_table.
func (f *function) dispatch() (loop, table int, ok bool) {
	loop = 2
	if f.code[loop].op == opBlock {
		loop++
	}
	if f.code[loop].op != opLoop {
		return 0, 0, false
	}
	i := loop + 1
	for f.code[i].op == opBlock && f.code[i].raw[0] == noResult {
		i++
	}
	return loop, i + 1, f.code[i].is(opLocalGet, localPlace) && f.code[i+1].op == opBrTable
}

// placeIsFresh reports whether the place is set just before each use in code: a branch back
// to the table, or an indirect call, which borrows the local.
func placeIsFresh(code []instruction, loop int64) bool {
	for i, in := range code {
		set := i
		switch {
		case in.is(opBr, loop), in.is(opBrIf, loop), slices.Contains(in.targets, loop):
			set--
		case in.is(opLocalGet, localPlace):
			set -= 2
		default:
			continue
		}
		if set < 0 || !code[set].is(opLocalSet, localPlace) || set+1 < i && code[set+1].op != opI32Const {
			return false
		}
	}
	return true
}

// jumpDirectly turns each forward jump through the table into a branch to its target.
func (f *function) jumpDirectly() {
	loop, table, ok := f.dispatch()
	start := f.code[loop].value
	if !ok || !placeIsFresh(f.code[table+1:], start) {
		return
	}
	ahead := map[int64]bool{}
	for _, block := range f.code[loop+1 : table-1] {
		ahead[block.value] = true
	}
	var out []instruction
	targets := f.code[table].targets
	for i := 0; i < len(f.code); i++ {
		in := f.code[i]
		if in.op == opEnd {
			delete(ahead, in.value)
		}
		jumps := in.op == opI32Const && f.code[i+1].is(opLocalSet, localPlace) && f.code[i+2].is(opBr, start)
		if jumps && in.value >= 0 && in.value < int64(len(targets)) && ahead[targets[in.value]] {
			in = instruction{op: opBr, value: targets[in.value]}
			i += 2
		}
		out = append(out, in)
	}
	f.code = out
}

// returnDirectly replaces the branch after each call, whose depth is different every time,
// by the return that it leads to.
func (f *function) returnDirectly() {
	tail := f.code[max(len(f.code)-3, 0):]
	if !startsWith(tail, opEnd, opI32Const, opEnd) {
		return
	}
	exit, result := tail[0].value, tail[1]
	if !slices.ContainsFunc(f.code, func(in instruction) bool { return in.is(opBlock, exit) && in.raw[0] == noResult }) {
		return
	}
	var out []instruction
	for _, in := range f.code {
		if in.is(opBrIf, exit) {
			label := f.newLabel()
			out = append(out, instruction{op: opIf, value: label, raw: []byte{noResult}}, result, instruction{op: opReturn})
			in = instruction{op: opEnd, value: label}
		}
		out = append(out, in)
	}
	f.code = out
}

// shareReturnAddress keeps in a new local the high bits of the return addresses, which name
// the calling function. Calls then look alike in all functions.
func (f *function) shareReturnAddress() {
	const localBase, placeBits = localStack + 1, 1<<16 - 1
	var base int64
	out := slices.Clone(f.code[:2])
	for i := 2; i < len(f.code); i++ {
		in := f.code[i]
		if in.op >= opLocalGet && in.op <= opLocalTee && in.value >= localBase {
			in.value++
		}
		pushed := startsWith(f.code[i-2:], opGlobalSet, opLocalGet, opI64Const, opI64Store)
		if high := in.value &^ placeBits; pushed && high != 0 && (base == 0 || base == high) {
			base = high
			out = append(out, instruction{op: opI64Const, value: in.value - base}, instruction{op: opLocalGet, value: localBase})
			in = instruction{op: opI64Add}
		}
		out = append(out, in)
	}
	if base != 0 && len(f.locals) > 0 {
		f.code = slices.Insert(out, 0, instruction{op: opI64Const, value: base}, instruction{op: opLocalSet, value: localBase})
		f.locals = slices.Insert(f.locals, 1, typeI64)
	}
}

// push appends instructions to code, replacing short runs by shorter ones.
func push(code []instruction, more ...instruction) []instruction {
	for _, in := range more {
		n := len(code)
		var a, b instruction // the two before in
		if n >= 2 {
			a, b = code[n-2], code[n-1]
		}
		switch {
		case in.op == opNop:
		case b.op == opExtend && in.op == opWrap:
			code = code[:n-1]
		case a.op == opI64Const && b.op == opI64Add && in.op == opWrap:
			code = push(code[:n-2], in, instruction{op: opI32Const, value: int64(int32(a.value))}, instruction{op: opI32Add})
		case b.op == opI64Const && in.op == opWrap:
			code[n-1] = instruction{op: opI32Const, value: int64(int32(b.value))}
		case a.op == opIf && b.op == opBr && in.op == opEnd && b.value != a.value && a.raw[0] == noResult:
			code = append(code[:n-2], instruction{op: opBrIf, value: b.value})
		// The sum would wrap at 4 GiB and an offset does not, but no stack frame reaches so far.
		case n >= 3 && code[n-3].is(opLocalGet, localStack) && a.op == opI32Const && a.value >= 0 && b.op == opI32Add &&
			in.op >= opI32Load && in.op <= opI64Load32 && in.raw[1] == 0:
			in.raw = appendUnsigned([]byte{in.raw[0]}, a.value)
			code = append(code[:n-2], in)
		default:
			code = append(code, in)
		}
	}
	return code
}
