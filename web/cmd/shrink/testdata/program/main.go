// Command program uses what depends on the layout of Go's code: resuming goroutines, moving
// stacks, collecting garbage, and recovering. It ends in a panic.
package main

import (
	"fmt"
	"iter"
	"runtime"
	"slices"
	"time"
)

type node struct {
	next  *node
	value int
}

// String has a wrapper for pointers, whose name the runtime reads if the pointer is nil.
func (n node) String() string { return fmt.Sprint(n.value) }

// deep outgrows the stack, and collects while only the stack holds the list.
func deep(n int, list *node) int {
	if n == 0 {
		runtime.GC()
		time.Sleep(time.Millisecond)
		return 0
	}
	head := &node{list, n}
	return deep(n-1, head) + head.value
}

func attempt(f func()) (caught any) {
	defer func() { caught = recover() }()
	f()
	return nil
}

// tangle has loops with two ways in, and is suspended inside each of them.
func tangle(n int) (sum int) {
	for round := range 3 {
		i := 0
		if (n+round)%2 == 0 {
			goto even
		}
	odd:
		runtime.Gosched()
		sum = sum*3 + i
	even:
		for j := range i {
			if attempt(func() { sum += 10 / (j % 3); runtime.Gosched() }) != nil {
				continue
			}
			sum ^= j
		}
		if i++; i < n {
			goto odd
		}
	}
	return sum
}

//go:noinline
func pick(values []int, i int) int { return values[i] }

func main() {
	sums := make(chan int)
	for range 4 {
		go func() { sums <- deep(5000, nil) }()
	}
	fmt.Println(<-sums + <-sums + <-sums + <-sums)

	fmt.Println((*node)(nil))

	next, stop := iter.Pull(slices.Values([]float64{1.5, -2.25}))
	for value, ok := next(); ok; value, ok = next() {
		fmt.Println(value, int(value))
	}
	stop()

	fmt.Println(tangle(5), tangle(6))

	var missing *node
	fmt.Println(attempt(func() { missing.value++ }))
	fmt.Println(attempt(func() { fmt.Println(1 / len(sums)) }))
	pick([]int{1, 2, 3}, 7)
}
