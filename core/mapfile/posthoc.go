package mapfile

import (
	"fmt"

	"switchback/core/search"
)

const posthocHead = `{"version":"1.4.0",
"views":{"main":[{"$":"rect","x":"${{ $.x }}","y":"${{ $.y }}","width":1,"height":1,"fill":"${{ color[$.type] }}"}]},
"pivot":{"x":"${{ $.x + 0.5 }}","y":"${{ $.y + 0.5 }}","scale":0.3},
"events":[`

// WritePosthoc returns a labelled trace as a file for Posthoc, the search debugger, which
// wants a name that ends in .trace.json. width is that of a flat map. The file ends where the
// labels do.
func WritePosthoc(trace *search.Trace, width int, q search.Query, found bool) []byte {
	data := []byte(posthocHead)
	event := func(kind string, node int, p search.Point, more string) {
		data = fmt.Appendf(data, "\n"+`{"type":%q,"id":%d,"x":%d,"y":%d`, kind, node+1, p.X, p.Y)
		if trace.Nodes != nil {
			data = fmt.Appendf(data, `,"z":%d`, p.Z)
		}
		data = append(append(data, more...), "},"...)
	}
	latest := map[int]string{} // each node's fields, for when it is expanded
	labels, expansions, last := trace.Labels, uint32(0), 0
	writeLabels := func() {
		for ; len(labels) > 0 && labels[0].After == expansions; labels = labels[1:] {
			label, kind, node := labels[0], "generating", int(labels[0].Node)
			fields := fmt.Sprintf(`,"g":%.6f,"f":%.6f`, label.G, label.F)
			if label.Parent != label.Node {
				fields += fmt.Sprintf(`,"pId":%d`, label.Parent+1)
			}
			if _, known := latest[node]; known {
				kind = "updating"
			}
			latest[node] = fields
			event(kind, node, trace.Point(node, width), fields)
		}
	}
	goal := q.To.Y*width + q.To.X
	if trace.Nodes != nil {
		goal = trace.NodeAt(q.To)
	}
	if goal < 0 { // it was never reached, and needs an id of its own
		goal = len(trace.Nodes)
	}
	if len(labels) > 0 {
		event("source", int(labels[0].Node), q.From, "")
	}
	event("destination", goal, q.To, "")
	writeLabels()
	for _, e := range trace.Events {
		if e.Kind() != search.Expanded || int(expansions) >= trace.Labelled() {
			continue
		}
		expansions, last = expansions+1, e.Cell()
		event("expanding", last, trace.Point(last, width), latest[last])
		writeLabels()
		event("closing", last, trace.Point(last, width), latest[last])
	}
	if found && last == goal {
		event("end", goal, q.To, latest[goal])
	}
	return append(data[:len(data)-1], "\n]}\n"...)
}
