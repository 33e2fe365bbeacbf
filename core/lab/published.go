package lab

import (
	"strconv"

	"switchback/core/mapfile"
)

// publishedQuery stands for the scenario file's query. A trial keeps no endpoints, but they are one
// cell only if its path costs nothing.
func (t *Trial) publishedQuery() mapfile.Query {
	q := mapfile.Query{Optimum: mapfile.Cost(t.Published)}
	if !t.Found || t.Cost > 0 {
		q.To.X = 1
	}
	return q
}

// agreement is about this algorithm's own answer, where Mismatch is about the optimum.
func (t *Trial) agreement() mapfile.Agreement {
	q := t.publishedQuery()
	switch {
	case !t.stopped():
		return q.Compare(t.Found, t.Cost)
	case q.GivesCost():
		return mapfile.Differs
	}
	return mapfile.NotCompared
}

func (t *Trial) asPublished() bool { return t.agreement() == mapfile.Agrees }

func (g group) published() group {
	return g.where(func(t *Trial) bool { return t.agreement() != mapfile.NotCompared })
}

// mismatched asks again whether there was a cost, since a CSV may mark a published 0 as a mismatch.
func (g group) mismatched() group {
	return g.where(func(t *Trial) bool { return t.Mismatch && t.publishedQuery().GivesCost() })
}

// againstPublished returns two cells: how many of an algorithm's paths have the published cost,
// and on how many queries the optimum does not.
func (g group) againstPublished() (asPublished, mismatches string) {
	const notCompared = "not compared"
	published := g.published()
	if len(published) == 0 {
		return notCompared, notCompared
	}
	asPublished = sprintf("%d of %d", len(published.where((*Trial).asPublished)), len(published))
	withOptimum := published.where((*Trial).knowsOptimum)
	if len(withOptimum) == 0 {
		return asPublished, notCompared
	}
	return asPublished, sprintf("%d of %d", len(withOptimum.mismatched()), len(withOptimum))
}

func explainMismatches(a *analysis) {
	maps := a.searches.mismatched().byMap()
	for _, name := range maps.names {
		g := maps.groups[name]
		reason := "The scenario file may be for another edition of the map."
		undercut := g.where(func(t *Trial) bool { return mapfile.Cost(t.Published).Value() < t.optimum() })
		if g[0].World.Traits().Layered && len(undercut) == len(g) {
			reason = mapfile.CornerCuttingEdition
		}
		queries := g.by(func(t *Trial) string { return strconv.Itoa(t.Query) }).names
		a.Mismatches = append(a.Mismatches, sprintf("%s: the optimum differs from the published cost on %d of its queries, such as number %s. %s", name, len(queries), queries[0], reason))
	}
}
