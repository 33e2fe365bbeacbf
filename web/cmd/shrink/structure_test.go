package main

import (
	"math/rand/v2"
	"slices"
	"testing"
)

// tangled returns a function of Go's shape with jumps at random, and the places where it can be
// entered. Segment i has the places 2i and 2i+1, and calls functions 100+i and 200+i.
func tangled(random *rand.Rand) (f *function, entries []int64) {
	const suspend, jump, firstBlock = 1, 2, 3
	count := 1 + random.Int64N(12)
	f, entries = &function{locals: []byte{0x7f}, labels: firstBlock + count}, []int64{0}
	add := func(op byte, value int64) {
		in := instruction{op: op, value: value}
		if in.opens() {
			in.raw = []byte{noResult}
		}
		f.code = append(f.code, in)
	}
	jumpAnywhere := func() {
		add(opI32Const, random.Int64N(2*count))
		add(opLocalSet, localPlace)
		add(opBr, jump)
	}
	add(opGlobalGet, globalStack)
	add(opLocalSet, localStack)
	add(opBlock, suspend)
	add(opLoop, jump)
	table := instruction{op: opBrTable}
	for i := range count {
		add(opBlock, firstBlock+count-1-i)
		table.targets = append(table.targets, firstBlock+i, firstBlock+i)
	}
	add(opLocalGet, localPlace)
	f.code = append(f.code, table)
	for i := range count {
		add(opEnd, firstBlock+i)
		for range random.IntN(3) {
			label := f.newLabel()
			add(opCall, 100+i)
			add(opIf, label)
			jumpAnywhere()
			add(opEnd, label)
		}
		add(opCall, 200+i)
		switch kind := random.IntN(5); {
		case kind == 0:
			add(opReturn, 0)
		case kind < 3 && i+1 < count:
			add(opBrIf, suspend)
			entries = append(entries, 2*i+2)
		default:
			add(opLocalSet, localPlace) // as an indirect call does
			if kind == 3 {
				jumpAnywhere()
			}
		}
	}
	add(opEnd, jump)
	add(opUnreachable, 0)
	add(opEnd, suspend)
	add(opI32Const, 1)
	add(opEnd, 0)
	return f, entries
}

// interpret returns the first calls that code makes, each of which gives 0 or 1 at random, and
// then its result, or -1 if it traps.
func interpret(code []instruction, place int64, seed uint64) (events []int64) {
	random, locals, stack := rand.New(rand.NewPCG(seed, 0)), map[int64]int64{localPlace: place}, []int64{}
	pop := func() (top int64) {
		top, stack = stack[len(stack)-1], stack[:len(stack)-1]
		return top
	}
	target := func(label int64) int {
		return slices.IndexFunc(code, func(in instruction) bool { return in.is(opLoop, label) || in.is(opEnd, label) })
	}
	for at, steps := 0, 0; len(events) < 60 && steps < 1e5; at, steps = at+1, steps+1 {
		if at == len(code) || code[at].op == opReturn {
			return append(events, pop())
		}
		switch in := code[at]; in.op {
		case opUnreachable:
			return append(events, -1)
		case opCall:
			events, stack = append(events, in.value), append(stack, random.Int64N(3)/2)
		case opI32Const, opGlobalGet:
			stack = append(stack, in.value)
		case opLocalGet:
			stack = append(stack, locals[in.value])
		case opLocalSet:
			locals[in.value] = pop()
		case opI32Add:
			sum := pop() + pop()
			stack = append(stack, int64(uint32(sum)))
		case opI32Eqz:
			stack[len(stack)-1] = 1 - min(stack[len(stack)-1], 1)
		case opBrTable:
			at = target(in.targets[min(pop(), int64(len(in.targets)-1))])
		case opIf, opBr, opBrIf:
			if in.op == opBr || (pop() != 0) == (in.op == opBrIf) {
				at = target(in.value)
			}
		}
	}
	return events
}

func TestAnyTangleOfJumpsDoesWhatItDid(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for round := range 3000 {
		f, entries := tangled(random)
		before := slices.Clone(f.code)
		f.rewrite(special)
		after, err := decode(f.encode())
		check(t, err)
		if slices.ContainsFunc(f.code, func(in instruction) bool { return in.is(opLoop, 2) }) {
			t.Fatalf("round %d: the function was left as it was", round)
		}
		for _, place := range entries {
			for seed := range uint64(8) {
				if got, want := interpret(after.code, place, seed), interpret(before, place, seed); !slices.Equal(got, want) {
					t.Fatalf("round %d, from place %d: got %v, want %v", round, place, got, want)
				}
			}
		}
	}
}
