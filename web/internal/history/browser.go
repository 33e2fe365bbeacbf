package history

import "time"

// Entry is one place in the browser's history.
type Entry struct {
	Address
	// Shown is in the address bar. It is another step's fragment once Undo has left the entry.
	Shown string
	// Numbered is false for an entry that the browser made, for a link that was typed or followed.
	Numbered bool
	Step     int
}

// Browser is the browser's history.
type Browser interface {
	// Write replaces the current entry, or pushes another. It reports false if the browser
	// refused, as it does after many calls in a short time.
	Write(entry Entry, push bool) bool
	// Go moves by one entry, and soon calls [Trail.Arrive]. If there is no entry, nothing happens.
	Go(direction int)
	// Later calls a function after a time.
	Later(delay time.Duration, call func())
}

// patience is the wait for a move to end, and before a refused write is tried again.
const patience = time.Second

// addressBar is what the trail knows of the browser.
type addressBar struct {
	browser  Browser
	isolated bool
	started  bool

	entry Entry // the current one
	goal  int   // the step that the browser should be at
	// lastOurs is the furthest entry that belongs to its step. Any beyond it are left over.
	lastOurs int

	visiting  bool // the browser has brought a page, which has yet to be shown or refused
	outdated  bool // the current entry no longer holds its step's page
	cut       bool // the current entry lacks its link, which was too long for the browser
	direction int  // of a move that is under way, or 0
	resting   bool // until a refused write is tried again
	waits     int  // numbers the timers, so that only the latest counts
}

// isBranch reports whether the browser has come to a step by a link, not along the trail.
func (b *addressBar) isBranch(step int) bool {
	return b.visiting && step == b.entry.Step && step > b.lastOurs
}

// Furthest is the last step that the browser's Forward leads to.
func (t *Trail[P]) Furthest() int { return t.bar.lastOurs }

// Reloaded is told what [Trail.Furthest] was before a reload, so that Redo still gets there.
func (t *Trail[P]) Reloaded(furthest int) {
	t.last, t.bar.lastOurs = max(t.last, furthest), max(t.bar.lastOurs, furthest)
}

// Unsaved reports whether a reload would lose the page that is shown.
func (t *Trail[P]) Unsaved() bool { return t.bar.resting || t.bar.cut }

// Interrupt is told that another site has had the tab, and may hold the entries after this one.
func (t *Trail[P]) Interrupt() { t.bar.lastOurs = min(t.bar.lastOurs, t.bar.entry.Step) }

// Arrive is told of the entry that the browser has come to. If that is news, it returns the
// step, and the caller must go on to [Trail.Show] it or to [Trail.Stay].
func (t *Trail[P]) Arrive(entry Entry) (step int, news bool) {
	b := &t.bar
	asked := b.direction != 0 && entry.Numbered && entry.Step == b.entry.Step+b.direction
	b.direction, b.outdated, b.cut = 0, false, false
	switch {
	case !b.started:
		b.started = true
		t.start(&entry)
	case !entry.Numbered && entry.Shown == b.entry.Shown: // a link to the address shown replaces its entry
		entry.Step = b.entry.Step
	case !entry.Numbered || b.isolated:
		b.lastOurs = min(b.lastOurs, b.entry.Step)
		entry.Step = b.entry.Step + 1
	}
	b.entry = entry

	_, known := t.pages[b.goal]
	if asked && (known || entry.Step != b.goal) {
		t.follow()
		return 0, false
	}
	b.visiting = true
	entry.Numbered, entry.Shown = true, entry.Fragment
	b.put(entry, false)
	return entry.Step, true
}

func (t *Trail[P]) start(entry *Entry) {
	if !entry.Numbered || t.bar.isolated {
		entry.Step = 0
	}
	t.position, t.bar.goal = entry.Step, entry.Step
	t.last, t.bar.lastOurs = entry.Step, entry.Step
}

// Visited returns the page of the step that the browser has come to, if the trail has it.
func (t *Trail[P]) Visited() (page P, known bool) {
	if t.bar.isBranch(t.bar.entry.Step) {
		return page, false
	}
	return t.Page(t.bar.entry.Step)
}

// follow takes the browser to the goal, as far as it can go without waiting.
func (t *Trail[P]) follow() {
	b := &t.bar
	if b.isolated {
		b.entry.Step, b.lastOurs = b.goal, b.goal
	}
	for !b.visiting && b.direction == 0 {
		at, reachable := b.entry.Step, min(b.goal, b.lastOurs)
		switch {
		case at < reachable:
			t.move(+1)
		case at > reachable:
			t.move(-1)
		case at == b.goal:
			t.write(at, false)
			return
		case b.outdated && !t.write(at, false):
			return
		case !t.write(at+1, true):
			return
		case at+1 == b.goal:
			return
		}
	}
}

// write puts a step in the current entry, or in a new one, and reports whether it could.
func (t *Trail[P]) write(step int, push bool) bool {
	b := &t.bar
	page, known := t.pages[step]
	if !known { // it was never shown, or is too old to be kept
		page, known = t.pages[t.position]
	}
	if !known {
		return false
	}
	address := page.Address()
	entry := Entry{Address: address, Shown: address.Fragment, Numbered: true, Step: step}
	written, cut := b.put(entry, push), false
	if !written && entry.Link != entry.Fragment { // some browsers limit an entry's size
		entry.Link = entry.Fragment
		written, cut = b.put(entry, push), true
	}
	b.resting = !written
	if !written {
		b.outdated = b.outdated || !push
		t.wait(t.follow)
		return false
	}
	b.outdated, b.cut = false, cut
	if push {
		b.lastOurs = step
	}
	return true
}

// put spares the browser's ration of writes if the entry is there already.
func (b *addressBar) put(entry Entry, push bool) bool {
	if entry != b.entry && !b.browser.Write(entry, push) {
		return false
	}
	b.entry = entry
	return true
}

// move starts towards the goal, whose address is shown at once.
func (t *Trail[P]) move(direction int) {
	b := &t.bar
	if page, known := t.pages[b.goal]; known {
		leaving := b.entry
		leaving.Shown = page.Address().Fragment
		b.put(leaving, false)
	}
	b.direction = direction
	b.browser.Go(direction)
	t.wait(func() {
		if b.direction != 0 {
			t.stall()
		}
	})
}

// stall ends a move that led nowhere: browsers keep only fifty entries or so. The current
// entry takes the place of the missing one.
func (t *Trail[P]) stall() {
	b := &t.bar
	if _, known := t.pages[b.goal]; !known {
		if b.direction < 0 {
			t.first = t.position
		} else {
			t.last = t.position
		}
		b.goal = t.position
	}
	if b.direction < 0 && b.goal < b.entry.Step {
		b.entry.Step, b.entry.Numbered = b.goal, false
	}
	b.lastOurs = min(b.lastOurs, b.entry.Step)
	b.direction = 0
	t.follow()
}

func (t *Trail[P]) wait(then func()) {
	t.bar.waits++
	number := t.bar.waits
	t.bar.browser.Later(patience, func() {
		if number == t.bar.waits {
			then()
		}
	})
}
