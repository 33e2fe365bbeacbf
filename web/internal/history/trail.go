// Package history makes Undo and the browser's Back move along the same steps.
//
// The trail is the authority, and moves at once. The browser's history follows it, entry n
// for step n, as soon as the browser allows. After a reload only the browser has the other
// steps, so the trail asks it for them.
package history

// MaxSteps is how far back the trail goes.
const MaxSteps = 200

// Page is what a step shows.
type Page interface {
	Address() Address
}

// Address is a page as the browser keeps it.
type Address struct {
	// Fragment is for the address bar. It stands in for a Link that is too long for that.
	Fragment, Link string
	// Notes are whatever else should outlast a reload.
	Notes string
}

// Trail is the steps that the user has taken.
type Trail[P Page] struct {
	pages map[int]P // by step; a reload leaves gaps
	// Undo can reach first, and Redo last.
	first, position, last int

	bar addressBar
}

// New returns a trail that waits for its first [Trail.Arrive]. An isolated one adds no
// entries to the browser's history, which a frame shares with the page round it.
func New[P Page](browser Browser, isolated bool) *Trail[P] {
	return &Trail[P]{pages: map[int]P{}, bar: addressBar{browser: browser, isolated: isolated}}
}

// Position is the step that is shown.
func (t *Trail[P]) Position() int { return t.position }

// Has reports whether Undo or Redo can reach a step.
func (t *Trail[P]) Has(step int) bool { return t.first <= step && step <= t.last }

// Page returns a step's page, unless only the browser has it.
func (t *Trail[P]) Page(step int) (page P, known bool) {
	page, known = t.pages[step]
	return page, known
}

// Add puts a page after the one shown, in place of any that were undone.
func (t *Trail[P]) Add(page P) {
	t.cutAfter(t.position)
	t.Show(t.position+1, page)
}

// Show makes a step the one shown, and gives it its page.
func (t *Trail[P]) Show(step int, page P) {
	if t.bar.isBranch(step) {
		t.cutAfter(t.bar.lastOurs)
		t.bar.lastOurs = step
	}
	t.pages[step] = page
	t.position = step
	t.last = max(t.last, step)
	for t.first < step-MaxSteps {
		delete(t.pages, t.first)
		t.first++
	}
	t.first = min(t.first, step)
	t.Stay()
}

// Stand puts a page on the step that is shown, but leaves the address bar as it is.
func (t *Trail[P]) Stand(page P) {
	t.pages[t.position] = page
	t.bar.outdated = true
}

// Stay brings the browser back to the step that is shown, if it has gone elsewhere.
func (t *Trail[P]) Stay() {
	t.bar.visiting = false
	t.bar.goal = t.position
	t.follow()
}

// Fetch has the browser go to a step that only it has. The page comes to [Trail.Arrive].
func (t *Trail[P]) Fetch(step int) {
	if step > t.bar.lastOurs { // a link has taken its entry
		t.cutAfter(max(step-1, t.position))
		t.Stay()
		return
	}
	t.bar.visiting = false
	t.bar.goal = step
	t.follow()
}

// Goal is the step that is shown, or the one being fetched.
func (t *Trail[P]) Goal() int { return t.bar.goal }

func (t *Trail[P]) cutAfter(step int) {
	for ; t.last > step; t.last-- {
		delete(t.pages, t.last)
	}
	t.bar.lastOurs = min(t.bar.lastOurs, step)
}
