package state

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"switchback/core/scenario"
	"switchback/core/search"
	"switchback/web/internal/job"
	"switchback/web/internal/scene"
)

// page is a session with a real worker and a mock browser. Nothing happens until settle.
type page struct {
	*Session
	t       *testing.T
	worker  job.Worker
	pool    [2]*job.Worker
	queue   []func()
	files   map[string]string
	fetched []string
	history []string
	kept    string
	pointer Pointer
}

func open(t *testing.T, link string) *page {
	p := &page{t: t, files: map[string]string{}, history: []string{link}}
	p.Session = New(p)
	p.pointer.Session, p.Scene.Stage = p.Session, scene.Rect{Width: 800, Height: 600}
	p.worker.Listen = func() {}
	p.worker.Send = func(reply job.Reply) {
		var message job.Message
		for _, buffer := range reply.Encode() {
			message = append(message, slices.Clone(buffer))
		}
		p.queue = append(p.queue, func() { p.Receive(job.DecodeReply(message)) })
	}
	p.Visit(link)
	return p.settle()
}

func (p *page) Send(request job.Request) {
	p.worker.Receive(job.DecodeRequest(request.Encode()))
	p.queue = append(p.queue, p.worker.Work)
}

func (p *page) Fetch(address string, done func([]byte, error)) {
	p.fetched = append(p.fetched, address)
	p.queue = append(p.queue, func() {
		if content, ok := p.files[address]; ok {
			done([]byte(content), nil)
		} else {
			done(nil, errors.New("the server answered 404"))
		}
	})
}

func (p *page) SetAddress(fragment, link string, push bool) {
	if !push {
		p.history = p.history[:len(p.history)-1]
	}
	p.history, p.kept = append(p.history, fragment), link
}

func (p *page) Changed() {}

func (p *page) Cores() int { return 2 }

func (p *page) SendJob(number int, request job.Request) {
	if p.pool[number] == nil {
		p.pool[number] = &job.Worker{Send: func(reply job.Reply) { p.Lab.Receive(number, job.DecodeReply(reply.Encode())) }}
	}
	worker, message := p.pool[number], request.Encode()
	p.queue = append(p.queue, func() {
		if p.pool[number] == worker {
			worker.Receive(job.DecodeRequest(message))
			worker.Work()
		}
	})
}

func (p *page) ClosePool() { p.pool = [2]*job.Worker{} }

func (p *page) Save(name string, data []byte) { p.files[name] = string(data) }

func (p *page) settle() *page {
	for len(p.queue) > 0 {
		next := p.queue[0]
		p.queue = p.queue[1:]
		next()
	}
	return p
}

func (p *page) address() string { return p.history[len(p.history)-1] }

func (p *page) expectAddress(part string) {
	p.t.Helper()
	if p.settle(); !strings.Contains(p.address(), part) || p.Problem != "" {
		p.t.Fatalf("the address is %s, without %q; the problem is %q", p.address(), part, p.Problem)
	}
}

// expectFreshResult checks the page's result against a new run of the link that it keeps.
func (p *page) expectFreshResult() {
	p.t.Helper()
	s, err := scenario.Parse(p.settle().kept)
	if err != nil {
		p.t.Fatal(err)
	}
	runner := scenario.Runner{Load: func(_ context.Context, r scenario.Remote) ([]byte, error) { return []byte(p.files[r.URL()]), nil }}
	report, err := runner.Run(p.t.Context(), s)
	if err != nil {
		p.t.Fatal(err)
	}
	want, _ := json.Marshal(report)
	got := "no answer"
	p.Result(func(result []byte, err error) { got = fmt.Sprint(string(result), err) })
	if got != string(want)+"<nil>" {
		p.t.Fatalf("the page has %.200s\nthe link gives %.200s", got, want)
	}
}

// expectRefusal checks that an action gets a message and changes nothing.
func (p *page) expectRefusal(message string, action func()) {
	p.t.Helper()
	history, undo := slices.Clone(p.history), p.trail.position
	if action(); !strings.Contains(p.settle().Problem, message) || !slices.Equal(p.history, history) || p.trail.position != undo {
		p.t.Fatalf("expected %q and no change, but got %q at %s", message, p.Problem, p.address())
	}
	p.expectFreshResult()
}

func (p *page) at(x, y int) scene.Vec {
	return p.Scene.Lenses()[0].Locate(p.Scene.World, search.Point{X: x, Y: y})
}

func (p *page) drag(positions ...scene.Vec) {
	p.pointer.Down(Press{Position: positions[0]})
	for _, position := range positions[1:] {
		p.pointer.Move(0, position)
	}
	p.pointer.Up(0, true)
}
