package history_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"switchback/web/internal/history"
	"switchback/web/internal/history/historytest"
)

type page string

func (p page) Address() history.Address { return history.Address{Fragment: string(p), Link: string(p)} }

// tab is a page that shows whatever it is given, except "bad".
type tab struct {
	*history.Trail[page]
	browser historytest.Browser
	events  []func()
	shown   page
}

func openTab(limit int) *tab {
	t := new(tab)
	t.browser = historytest.Browser{Limit: limit, Arrive: t.arrive, Soon: func(event func()) { t.events = append(t.events, event) }}
	t.Trail = history.New[page](&t.browser, false)
	t.browser.Type("first")
	return t
}

func (t *tab) reload() {
	furthest := t.Furthest()
	t.Trail = history.New[page](&t.browser, false)
	t.arrive(t.browser.Entries[t.browser.At])
	t.Reloaded(furthest)
}

func (t *tab) arrive(entry history.Entry) {
	step, news := t.Arrive(entry)
	switch {
	case !news:
	case entry.Link == "bad":
		t.Stay()
	default:
		t.show(step, page(entry.Link))
	}
}

func (t *tab) show(step int, p page) {
	t.shown = p
	t.Show(step, p)
}

func (t *tab) change(p page) {
	t.shown = p
	t.Add(p)
}

// undo is Redo with a direction of +1.
func (t *tab) undo(direction int) {
	step := t.Goal() + direction
	switch p, known := t.Page(step); {
	case !t.Has(step):
	case known:
		t.show(step, p)
	default:
		t.Fetch(step)
	}
}

func (t *tab) settle() {
	for len(t.events) > 0 || !t.browser.Refusing && t.browser.RunTimers() {
		events := t.events
		t.events = nil
		for _, event := range events {
			event()
		}
	}
}

func (t *tab) expect(test *testing.T, want page) {
	test.Helper()
	t.settle()
	address := t.browser.Shown[t.browser.At]
	if t.shown != want || address != string(want) || t.browser.Left {
		test.Fatalf("want %s, but %s is shown at %s; the history is %v; left the site: %v", want, t.shown, address, t.browser.Shown, t.browser.Left)
	}
}

// The model is a list and an index, which cannot tell Undo from Back.
func TestUndoAndBackAreOneHistory(t *testing.T) {
	for seed := range uint64(300) {
		random := rand.New(rand.NewPCG(seed, 0))
		tab, model, at := openTab(0), []page{"first"}, 0
		for i := range 60 {
			next, direction := page(fmt.Sprint(i)), 2*random.IntN(2)-1
			moved := min(max(at+direction, 0), len(model)-1)
			switch random.IntN(6) {
			case 0:
				tab.change(next)
				model, at = append(model[:at+1], next), at+1
			case 1:
				tab.browser.Type(string(next))
				model, at = append(model[:at+1], next), at+1
			case 2:
				if moved != at {
					tab.browser.Move(direction)
				}
				at = moved
			case 3:
				tab.reload()
			default: // several presses, before the browser has moved at all
				for range 1 + random.IntN(3) {
					tab.undo(direction)
					at = min(max(at+direction, 0), len(model)-1)
				}
			}
			tab.expect(t, model[at])
			if tab.Has(at-1) != (at > 0) || tab.Has(at+1) != (at < len(model)-1) {
				t.Fatalf("seed %d: at %d of %v, Undo is %v and Redo %v", seed, at, model, tab.Has(at-1), tab.Has(at+1))
			}
		}
	}
}

func TestAChangeRightAfterUndoReplacesTheUndoneEntry(t *testing.T) {
	tab := openTab(0)
	tab.change("a")
	tab.change("b")
	tab.undo(-1)
	if address := tab.browser.Shown[tab.browser.At]; address != "a" {
		t.Errorf("right after Undo the address is %s", address)
	}
	tab.change("c")
	tab.expect(t, "c")
	if !slices.Equal(tab.browser.Shown, []string{"first", "a", "c"}) {
		t.Errorf("the history is %v", tab.browser.Shown)
	}
}

func TestRefusedWritesAreMadeUpLater(t *testing.T) {
	tab := openTab(0)
	tab.browser.Refusing = true
	tab.show(0, "first, in 3D")
	tab.change("a")
	tab.change("b")
	tab.browser.RunTimers()
	if !tab.Unsaved() {
		t.Error("the trail does not know that the address is stale")
	}
	tab.browser.Refusing = false
	tab.expect(t, "b")
	if tab.Unsaved() || !slices.Equal(tab.browser.Shown, []string{"first, in 3D", "a", "b"}) {
		t.Errorf("the history is %v, and unsaved is %v", tab.browser.Shown, tab.Unsaved())
	}
}

func TestUndoGoesFurtherBackThanTheBrowser(t *testing.T) {
	tab := openTab(5)
	for i := range 20 {
		tab.change(page(fmt.Sprint(i)))
	}
	for i := 18; i >= 0; i-- {
		tab.undo(-1)
		tab.expect(t, page(fmt.Sprint(i)))
	}
	for i := 1; i < 20; i++ {
		tab.undo(+1)
		tab.expect(t, page(fmt.Sprint(i)))
	}
	tab.reload()
	for range 10 {
		tab.undo(-1)
		tab.settle()
	}
	tab.expect(t, "15")
	if tab.Has(tab.Position() - 1) {
		t.Error("Undo is offered, though the browser has forgotten that step")
	}
}

func TestARefusedLinkCostsNoStep(t *testing.T) {
	tab := openTab(0)
	tab.change("a")
	tab.change("b")
	tab.undo(-1)
	tab.settle()
	tab.browser.Type("bad")
	tab.expect(t, "a")
	tab.undo(+1)
	tab.expect(t, "b")
	tab.browser.Move(-1)
	tab.expect(t, "a")
}

func TestAFrameAddsNoEntries(t *testing.T) {
	tab := openTab(0)
	tab.Trail = history.New[page](&tab.browser, true)
	tab.arrive(tab.browser.Entries[0])
	tab.change("a")
	tab.change("b")
	tab.undo(-1)
	tab.expect(t, "a")
	if len(tab.browser.Entries) != 1 {
		t.Errorf("the history is %v", tab.browser.Shown)
	}
}

func TestALinkToTheAddressShownIsNoStep(t *testing.T) {
	tab := openTab(0)
	tab.browser.Type("first")
	tab.undo(-1)
	tab.expect(t, "first")
}
