package scene

import (
	"math"
	"slices"

	"switchback/core/search"
)

// Lifetime is a node of a volume, and the steps from which it is on the frontier and expanded.
// The shader reads it as it lies, and shows any step without replaying the trace.
type Lifetime struct {
	search.Cube
	From, Until uint32
}

// These flags are added to a lifetime's Side. A node that is expanded and later forgotten has two
// lifetimes, one for each state.
const (
	// vanishes says that the node is gone from Until on, not expanded.
	vanishes = 1 << 15
	// wasExpanded says that it is expanded from the first.
	wasExpanded = 1 << 14
)

const forever = math.MaxUint32

// Lifetimes returns those of a trace's nodes. Without events, every node is on the frontier.
func Lifetimes(trace *search.Trace) []Lifetime {
	lives := make([]Lifetime, 0, len(trace.Nodes))
	if len(trace.Events) == 0 {
		for _, cube := range trace.Nodes {
			lives = append(lives, Lifetime{Cube: cube, Until: forever})
		}
	}
	const none = -1
	current := slices.Repeat([]int32{none}, len(trace.Nodes)) // each node's place in lives
	step := uint32(0)
	for _, event := range trace.Events {
		node := event.Cell()
		if current[node] == none {
			current[node] = int32(len(lives))
			lives = append(lives, Lifetime{Cube: trace.Nodes[node], From: step, Until: forever})
		}
		life := &lives[current[node]]
		switch event.Kind() {
		case search.Expanded:
			step++
			life.Until = min(life.Until, step)
		case search.Forgotten:
			current[node] = none
			expanded := life.Until
			life.Until = min(life.Until, step)
			life.Side |= vanishes
			if expanded < step {
				after := Lifetime{Cube: life.Cube, From: expanded, Until: step}
				after.Side |= wasExpanded
				lives = append(lives, after)
			}
		}
	}
	return lives
}
