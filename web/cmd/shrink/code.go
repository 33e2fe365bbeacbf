package main

import (
	"errors"
	"fmt"
	"slices"
)

const (
	opUnreachable  = 0x00
	opNop          = 0x01
	opBlock        = 0x02
	opLoop         = 0x03
	opIf           = 0x04
	opElse         = 0x05
	opEnd          = 0x0b
	opBr           = 0x0c
	opBrIf         = 0x0d
	opBrTable      = 0x0e
	opReturn       = 0x0f
	opCall         = 0x10
	opCallIndirect = 0x11
	opDrop         = 0x1a
	opSelect       = 0x1b
	opLocalGet     = 0x20
	opLocalSet     = 0x21
	opLocalTee     = 0x22
	opGlobalGet    = 0x23
	opGlobalSet    = 0x24
	opI32Load      = 0x28 // the first of the loads and stores
	opI64Load32    = 0x35 // the last load
	opI64Store     = 0x37
	opI64Store32   = 0x3e // the last store
	opMemorySize   = 0x3f
	opMemoryGrow   = 0x40
	opI32Const     = 0x41
	opI64Const     = 0x42
	opF32Const     = 0x43
	opF64Const     = 0x44
	opI32Eqz       = 0x45 // the first of the arithmetic, which has no operands in the code
	opI64Eqz       = 0x50
	opI64Eq        = 0x51 // the first of the comparisons
	opI32Add       = 0x6a
	opI64Add       = 0x7c
	opWrap         = 0xa7
	opExtend       = 0xad // unsigned
	opI64Extend32  = 0xc4 // the last
	opPrefix       = 0xfc

	// These two are not WebAssembly's, and exist only in a flow.
	opJump      = 0xfe
	opSuspendIf = 0xff

	noResult = 0x40
	typeF64  = 0x7c // the lowest of the four types of number
	typeI64  = 0x7e
)

// In an instruction, a block and the branches to it share a label. The file has depths
// instead, which would change with every block added or removed.
type instruction struct {
	op      byte
	value   int64   // a constant, an index or a label
	targets []int64 // br_table's labels, the default last
	raw     []byte  // other operands, as encoded
}

func (in instruction) is(op byte, value int64) bool { return in.op == op && in.value == value }

func (in instruction) opens() bool { return in.op >= opBlock && in.op <= opIf }

type function struct {
	locals []byte // the type of each, without the parameters
	code   []instruction
	labels int64 // the highest in use; 0 is the function's own
}

func (f *function) newLabel() int64 {
	f.labels++
	return f.labels
}

// shrinkCode rewrites the functions that have Go's signature.
// On an error, it returns the section as it was.
func shrinkCode(section []byte, fromGo []bool, callees callees) ([]byte, error) {
	r := reader{rest: section}
	if r.unsigned() != int64(len(fromGo)) {
		return section, errors.New("the functions do not match their signatures")
	}
	out := appendUnsigned(nil, len(fromGo))
	for i := range fromGo {
		f, err := decode(r.sized())
		if err != nil {
			return section, fmt.Errorf("function %d: %w", i, err)
		}
		if fromGo[i] {
			f.rewrite(callees)
		}
		out = appendSized(out, f.encode())
	}
	if r.failed || r.more() {
		return section, errMalformed
	}
	return out, nil
}

// decode accepts only the kinds of instruction that Go emits.
func decode(body []byte) (*function, error) {
	const maxLocals = 50_000 // the browsers' limit
	r, f := reader{rest: body}, &function{}
	for groups := r.unsigned(); groups > 0; groups-- {
		count, kind := r.unsigned(), r.byte()
		if r.failed || count+int64(len(f.locals)) > maxLocals || kind < typeF64 {
			return nil, errMalformed
		}
		f.locals = append(f.locals, slices.Repeat([]byte{kind}, int(count))...)
	}
	open := []int64{0}
	label := func() int64 {
		if depth := r.unsigned(); depth < int64(len(open)) {
			return open[len(open)-1-int(depth)]
		}
		r.fail()
		return 0
	}
	for len(open) > 0 && !r.failed {
		in := instruction{op: r.byte()}
		operands := r.rest
		switch op := in.op; {
		case in.opens():
			if in.raw = r.take(1); !r.failed && in.raw[0] != noResult && in.raw[0] < typeF64 {
				return nil, fmt.Errorf("unknown block type %#x", in.raw[0])
			}
			in.value = f.newLabel()
			open = append(open, in.value)
		case op == opEnd:
			in.value, open = open[len(open)-1], open[:len(open)-1]
		case op == opBr, op == opBrIf:
			in.value = label()
		case op == opBrTable:
			for n := r.unsigned(); n >= 0 && !r.failed; n-- {
				in.targets = append(in.targets, label())
			}
		case op == opCall, op >= opLocalGet && op <= opGlobalSet:
			in.value = r.unsigned()
		case op == opI32Const, op == opI64Const:
			in.value = r.signed()
		case op == opCallIndirect, op >= opI32Load && op <= opI64Store32:
			if r.unsigned() >= 64 && op != opCallIndirect { // names a second memory
				r.fail()
			}
			r.unsigned()
			in.raw = operands[:len(operands)-len(r.rest)]
		case op == opMemorySize, op == opMemoryGrow:
			in.raw = r.take(1)
		case op == opF32Const:
			in.raw = r.take(4)
		case op == opF64Const:
			in.raw = r.take(8)
		case op == opPrefix:
			switch kind := r.unsigned(); {
			case kind == 10: // memory.copy
				r.take(2)
			case kind == 11: // memory.fill
				r.take(1)
			case kind > 7: // the first eight are saturating conversions
				return nil, fmt.Errorf("unknown instruction %#x %d", op, kind)
			}
			in.raw = operands[:len(operands)-len(r.rest)]
		case op <= opNop, op == opElse, op == opReturn, op == opDrop, op == opSelect, op >= opI32Eqz && op <= opI64Extend32:
		default:
			return nil, fmt.Errorf("unknown instruction %#x", op)
		}
		f.code = append(f.code, in)
	}
	if r.failed || r.more() {
		return nil, errMalformed
	}
	return f, nil
}

func (f *function) encode() []byte {
	out := appendUnsigned(nil, len(slices.Compact(slices.Clone(f.locals))))
	for first, i := 0, 1; i <= len(f.locals); i++ {
		if i == len(f.locals) || f.locals[i] != f.locals[first] {
			out = append(appendUnsigned(out, i-first), f.locals[first])
			first = i
		}
	}
	depth, depths := 0, make([]int, f.labels+1)
	for _, in := range f.code {
		out = append(append(out, in.op), in.raw...)
		switch op := in.op; {
		case in.opens():
			depth++
			depths[in.value] = depth
		case op == opEnd:
			depth--
		case op == opBr, op == opBrIf:
			out = appendUnsigned(out, depth-depths[in.value])
		case op == opBrTable:
			out = appendUnsigned(out, len(in.targets)-1)
			for _, label := range in.targets {
				out = appendUnsigned(out, depth-depths[label])
			}
		case op == opCall, op >= opLocalGet && op <= opGlobalSet:
			out = appendUnsigned(out, in.value)
		case op == opI32Const, op == opI64Const:
			out = appendSigned(out, in.value)
		}
	}
	return out
}
