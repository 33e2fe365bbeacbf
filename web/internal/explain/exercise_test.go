package explain

import (
	"fmt"
	"strings"
	"testing"
)

const openGround = "preset=empty&size=9x5&from=1,2&to=7,3"

func TestAnyTieIsRightAndAWrongGuessIsToldWhy(t *testing.T) {
	for _, c := range []struct {
		algorithm  string
		step, x, y int
		want       string
	}{
		{"astar", 1, 2, 3, "Right. Expanded (2, 3), which had the lowest f, 6.41."},
		{"astar", 1, 2, 2, "Right. (2, 2) and (2, 3) tie at f = 6.41."},
		{"astar", 1, 1, 2, "(1, 2) has been expanded already"},
		{"astar", 1, 5, 0, "(5, 0) is not on the open list: the search has not reached it yet."},
		{"astar", 1, 0, 2, "(0, 2) has f = 8.41, but (2, 3) has 6.41, which is lower."},
		{"greedy", 1, 0, 2, "(0, 2) has h = 7.41, but (2, 3) has 5.00, which is lower."},
		{"bfs", 1, 2, 2, "Right. Expanded (2, 2), which had waited longest in the queue, as #2."},
		{"bfs", 2, 3, 2, "(3, 2) joined the queue as #10, but"},
		{"bidirectional", 1, 7, 3, "Right. On the goal’s side, expanded (7, 3)"},
		{"bidirectional", 1, 2, 3, "(2, 3) is not on the open list of the goal’s side, whose turn it is."},
		{"bidirectional", 2, 1, 2, "(1, 2) has been expanded already on the start’s side, whose turn it is."},
		{"bidirectional", 2, 0, 2, "On the start’s side, (0, 2) has f = "},
	} {
		w := watch(t, openGround+"&alg="+c.algorithm)
		guess := w.Judge(c.y*w.width+c.x, c.step)
		got := w.Verdict(guess)
		if !strings.HasPrefix(got, c.want) || guess.Right != strings.HasPrefix(c.want, "Right") {
			t.Errorf("%s says %q, want %q", c.algorithm, got, c.want)
		}
	}
}

func TestKeysThatRoundToTheSameTextTie(t *testing.T) {
	w := watch(t, "preset=random&seed=3&size=24x17&alg=theta")
	cases := 0
	for step := range w.Steps() {
		head, _ := w.Open(step, 2)
		if len(head) < 2 || head[0].F == head[1].F || w.Key(head[0]) != w.Key(head[1]) {
			continue
		}
		cases++
		guess := w.Judge(int(head[1].Node), step)
		if !guess.Right || !strings.Contains(w.Verdict(guess), "both round to f = "+w.Key(head[0])) {
			t.Errorf("after step %d: %s", step, w.Verdict(guess))
		}
	}
	if cases == 0 {
		t.Fatal("no two keys of this search differ by less than the rounding")
	}
}

func TestATwoWaySearchAlwaysNamesItsSide(t *testing.T) {
	w := watch(t, openGround+"&alg=bidirectional")
	for step := range w.Steps() {
		turn := [2]string{"the start’s side", "the goal’s side"}[step%2]
		_, words := w.Tell(step + 1)
		node := int(w.Expansion(step + 1).Taken.Node)
		description, _ := w.Describe(node, step)
		for _, text := range []string{words, description, w.OpenTitle(step), w.Question("it", step), w.Verdict(w.Judge(node, step))} {
			if !strings.Contains(text, turn) {
				t.Errorf("step %d is of %s, but the text is %q", step+1, turn, text)
			}
		}
	}
}

func TestTheQueueOfBreadthFirstSearchIsNumberedInOrder(t *testing.T) {
	w := watch(t, openGround+"&alg=bfs")
	for step := range w.Steps() {
		head, _ := w.Open(step, 1)
		want := fmt.Sprint("#", step+1)
		if w.Key(head[0]) != want || w.Row(head[0])[3] != want {
			t.Errorf("the node of expansion %d shows %q, in the row %q", step+1, w.Key(head[0]), w.Row(head[0]))
		}
	}
}
