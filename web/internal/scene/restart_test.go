package scene

import (
	"image"
	"slices"
	"testing"

	"switchback/core/scenario"
)

// The player, and the lifetimes that the shader reads, must agree at every step, in either direction.
func TestARestartClearsTheMap(t *testing.T) {
	s, err := scenario.Parse("world=voxel&preset=sandstone&size=16&from=4,4,4&to=6,5,4&edits=erase:3:5,4,4&alg=iddfs")
	if err != nil {
		t.Fatal(err)
	}
	report, err := (&scenario.Runner{Watch: true}).Run(t.Context(), s)
	if err != nil {
		t.Fatal(err)
	}
	trace := report.Runs[0].Trace
	player, lives := newPlayer(trace, image.Rect(0, 0, len(trace.Nodes), 1)), Lifetimes(trace)
	const secondRestart = 1 + 1 + 26 // the start alone, and then with its neighbours
	for _, step := range []int{0, 1, 5, secondRestart - 1, secondRestart, secondRestart + 1, secondRestart - 1, 1} {
		player.seek(step, 1<<30)
		shown := make([]CellState, len(trace.Nodes))
		for _, life := range lives {
			cube, past := life.Cube, int(life.Until) <= step
			cube.Side &^= vanishes | wasExpanded
			switch {
			case int(life.From) > step || past && life.Side&vanishes != 0:
			case past || life.Side&wasExpanded != 0:
				shown[slices.Index(trace.Nodes, cube)] = Closed
			default:
				shown[slices.Index(trace.Nodes, cube)] = Frontier
			}
		}
		if !slices.Equal(shown, player.States) {
			t.Errorf("at step %d the lifetimes show %v, and the player %v", step, shown, player.States)
		}
		cleared := player.States[0] == Frontier && slices.Max(player.States[1:]) == Unseen
		if cleared != (step <= 1 || step == secondRestart) {
			t.Errorf("at step %d the map is %v", step, player.States)
		}
	}
}
