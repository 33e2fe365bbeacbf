package scenario

import (
	"math"
	"strconv"
	"strings"
	"testing"

	"switchback/core/internal/oracle"
	"switchback/core/internal/shareddata"
)

func TestWeightedCostsMatchTheSamples(t *testing.T) {
	rows := strings.Split(strings.TrimSpace(string(shareddata.Read(t, "guards/weighted-costs.tsv"))), "\n")[1:]
	for _, row := range rows {
		cells := strings.Fields(row)
		s, runner := forFile(t, cells[0], shareddata.Read(t, "guards/"+cells[0]), "")
		for key, value := range map[string]string{"from": cells[1] + "," + cells[2], "to": cells[3] + "," + cells[4], "alg": "dijkstra,astar,bidirectional,jpsw"} {
			if err := s.Set(key, value); err != nil {
				t.Fatal(err)
			}
		}
		report, err := runner.Run(t.Context(), s)
		if err != nil || len(rows) != 240 {
			t.Fatal(len(rows), err)
		}
		for _, run := range report.Runs {
			if want, _ := strconv.ParseFloat(cells[5], 64); math.Abs(run.Cost-want) > 1e-6 || !run.Optimal {
				t.Errorf("%s: %v gives %v", row, run.Choice, run.Cost)
			}
		}
	}
}

func TestCheapDetourRoundACostlyPatch(t *testing.T) {
	costs := "0.25,0.25,0.25,0.25,0.25\n0.25,@,@,@,0.25\n1,9,9,9,1\n"
	for _, run := range mustRun(t, "world=guards&from=0,2&to=4,2&alg=dijkstra,astar,bidirectional,jpsw&data="+mustPack([]byte(costs))) {
		if run.Cost != 2.75 || run.Length != 8 {
			t.Errorf("%v goes %v for %v", run.Choice, run.Path, run.Cost)
		}
	}
}

func TestTheTableDecidesWhatLettersCost(t *testing.T) {
	link := strings.Replace(drawn(".TM."), "world=grid", "world=guards", 1) + "&from=0,0&to=3,0&table="
	if runs := mustRun(t, link+"M:0.5:1"); runs[0].Cost != 3.5 || mustRun(t, link+"M:3:1,T:@:0")[0].Found {
		t.Errorf("the cost is %v", runs[0].Cost)
	}
	if got := mustParse(t, link+"T:2:0.5,S:5:1,S:6:1.5").Table; got != "S:6:1.5:5eadd2" {
		t.Errorf("the table is written %s", got)
	}
}

func TestBadWeightedScenariosNameTheSetting(t *testing.T) {
	for link, want := range map[string]string{
		"world=guards&alg=jps":                            "on a weighted map use jpsw",
		"world=grid&moves=4&alg=jpsw":                     "alg: jpsw needs 8 neighbours",
		"world=guards&preset=empty&size=3&guards=10":      "guards: 10 guards need a free cell each, and the map has only 9",
		"world=guards&range=1":                            `range: "1" is not a whole number from 2 to 128`,
		"world=guards&table=T:0:1":                        "table: the weight of T is 0, but a cost must be above zero",
		"world=guards&edits=cost@-1:0:1,1":                `edits: stroke 1: "-1" is not a number from 0.0001`,
		"world=grid&data=" + mustPack([]byte("1,2\n")):    "needs world=guards",
		strings.Replace(drawn(".M"), "grid", "guards", 1): "cell 1,0 is 'M', which is not a letter of the terrain table",
	} {
		s, err := Parse(link)
		if err == nil {
			_, err = Run(t.Context(), s)
		}
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gave %v, not %q", link, err, want)
		}
	}
}

// Each step must be paid for at the costs of the draw that held when it was taken.
func TestJourneysPayTheCostsOfEachDraw(t *testing.T) {
	for _, link := range []string{
		"world=guards&preset=rooms&size=40&room=9&guards=40&range=8&patrol=3&alg=astar,jpsw",
		"preset=paper&size=24&seed=5&change=3&alg=dijkstra-time,timestar:walk&edits=speed@0.77:2:0,0",
	} {
		s, runner := mustParse(t, link), Runner{Watch: true}
		report, err := runner.Run(t.Context(), s)
		if err != nil {
			t.Fatal(err)
		}
		for _, run := range report.Runs {
			schedule, paid, unchanged := s.Schedule(runner.solver.edited), 0.0, 0.0
			for step := range len(run.Path) - 1 {
				paid += moveCostIn(s.WorldAt(runner.solver.edited, schedule.Draw(step)))(run.Path[step], run.Path[step+1])
				unchanged += moveCostIn(runner.solver.edited)(run.Path[step], run.Path[step+1])
			}
			if math.Abs(paid-run.Cost) > 1e-6 || math.Abs(paid-unchanged) < 0.1 || run.Optimal || len(run.Plans) != schedule.Draw(len(run.Path)-2)+1 {
				t.Errorf("%s, %v: cost %v in %d plans, but %v replayed", link, run.Choice, run.Cost, len(run.Plans), paid)
			}
		}
		if s.World == Terrain && s.WorldAt(runner.solver.edited, 4).Terrain.Columns[0].Speed != 77 {
			t.Error("a painted speed was redrawn")
		}
	}
}

func moveCostIn(world World) oracle.MoveCost {
	if world.Guards != nil {
		return oracle.WeightedMoves(&world.Guards.Weighted)
	}
	return oracle.TerrainMoves(world.Terrain, 2, true)
}
