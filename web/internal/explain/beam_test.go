package explain

import "testing"

func TestABeamIsToldByLevels(t *testing.T) {
	w := watch(t, openGround+"&alg=beam:width=2")
	_, words := w.Tell(1)
	if words != "Expanded (1, 2), which had the lowest f of its level, 6.41. Added 8 neighbours to the next level. That ends this level. Dropped 6 neighbours from the next." {
		t.Error(words)
	}
	for node, want := range map[int]string{
		2*9 + 0: "(0, 2) is not on the open list: it was dropped.",
		2*9 + 3: "(3, 2) is on the next level, which waits until this one is done.",
	} {
		got := w.Verdict(w.Judge(node, 2))
		if got != want {
			t.Error(got)
		}
	}
}
