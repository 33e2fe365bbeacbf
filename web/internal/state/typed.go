package state

import "switchback/web/internal/form"

// typed is text from a field.
type typed struct {
	field, text string
	problem     string
	// value is the control's own when the refusal was first shown. It lasts while that does.
	value *string
}

// Typing keeps refused text in its field, so that a slip costs one correction.
type Typing struct {
	session *Session
	// now is set while a field's text is being applied, so that a refusal can find the field.
	now     *typed
	refused map[string]typed // by field
}

// Enter gives a control the user's value.
func (y *Typing) Enter(control form.Control, value string) {
	s := y.session
	y.Forget(control)
	if control.Kind == form.Text || control.Kind == form.Lines {
		y.now = &typed{field: control.ID, text: value}
	}
	control.Set(value)
	y.now = nil
	s.host.Changed()
}

// Forget forgets a control's refused text.
func (y *Typing) Forget(control form.Control) { delete(y.refused, control.ID) }

// Refused returns the text that a control refused, and why. The problem is "" if there is none.
func (y *Typing) Refused(control form.Control) (text, problem string) {
	refused, ok := y.refused[control.ID]
	if !ok {
		return "", ""
	}
	if refused.value == nil {
		refused.value = &control.Value
		y.refused[control.ID] = refused
	}
	if *refused.value != control.Value {
		y.Forget(control)
		return "", ""
	}
	return refused.text, refused.problem
}

func (y *Typing) refuseTyped(t typed, problem string) {
	s := y.session
	if y.refused == nil {
		y.refused = map[string]typed{}
	}
	t.problem = problem
	y.refused[t.field] = t
	s.Parent.tell("error", map[string]any{"message": problem})
	s.host.Changed()
}
