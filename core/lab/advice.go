package lab

import (
	"strconv"
	"strings"

	"switchback/core/scenario"
)

// advise says for each map which algorithm is quickest at each number of guards, of those whose
// excess on that map the user accepts. It goes by the models, so that it agrees with auto.
func advise(a *analysis) {
	accepted, _ := strconv.ParseFloat(a.experiment.Get("excess"), 64)
	maps := a.searches.byMap()
	for _, name := range maps.names {
		var fits []fit
		sound := true
		for _, f := range fitAll(maps.groups[name]) {
			if sound = sound && f.sound; 100*f.excess <= accepted+1e-9 && f.name != "auto" {
				fits = append(fits, f)
			}
		}
		within := "With costs up to " + a.experiment.Get("excess") + "% above the optimum"
		switch {
		case !sound:
		case len(fits) == 0:
			a.Advice = append(a.Advice, Advice{Map: name, Text: within + ", none of these algorithms will do: add astar or jpsw."})
		default:
			a.Advice = append(a.Advice, Advice{name, within + ", use " + describeChoices(fits) + ".", autoLink(fits)})
		}
	}
}

func quickest(fits []fit, wcf float64) (best *fit) {
	for i := range fits {
		if best == nil || fits[i].model.Time(wcf) < best.model.Time(wcf) {
			best = &fits[i]
		}
	}
	return best
}

func describeChoices(fits []fit) string {
	var stretches []string
	wcfs, levels := fits[0].wcfs, fits[0].levels
	for first, i := 0, 0; i < len(wcfs); i++ {
		best := quickest(fits, wcfs[i])
		if i+1 < len(wcfs) && quickest(fits, wcfs[i+1]) == best {
			continue
		}
		where := sprintf("from %d to %d guards (WCF %v to %v)", levels[first][0].Guards, levels[i][0].Guards, wcfs[first], wcfs[i])
		if first == i {
			where = sprintf("at %d guards (WCF %v)", levels[i][0].Guards, wcfs[i])
		}
		excess := "no excess"
		if best.excess > 1e-9 {
			excess = sprintf("an excess of %v%%", 100*best.excess)
		}
		stretches, first = append(stretches, best.title+" "+where+", with "+excess), i+1
	}
	return strings.Join(stretches, "; then ")
}

// autoLink is empty if the trials' links are not the playground's.
func autoLink(fits []fit) string {
	middle := fits[0].levels[len(fits[0].levels)/2]
	s, err := scenario.Parse(middle[0].Link)
	var models []string
	for i := range fits {
		model := fits[i].name
		for _, coefficient := range [...]float64{fits[i].model.A, fits[i].model.B, fits[i].model.C} {
			model += ":" + strings.Replace(strconv.FormatFloat(coefficient, 'g', 6, 64), "+", "", 1)
		}
		models = append(models, model)
	}
	if s.From, s.To = nil, nil; err != nil || s.Set("model", strings.Join(models, ",")) != nil || s.Set("alg", "auto,astar") != nil {
		return ""
	}
	return s.Link()
}
