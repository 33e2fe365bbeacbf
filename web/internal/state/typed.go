package state

import "switchback/web/internal/form"

// typed is text from a field.
type typed struct {
	field, text string
	problem     string
	// value is the control's own when the refusal was first shown. It lasts while that does.
	value *string
}

// typing keeps refused text in its field, so that a slip costs one correction.
type typing struct {
	// now is set while a field's text is being applied, so that a refusal can find the field.
	now     *typed
	refused map[string]typed // by field
}

// Enter gives a control the user's value.
func (s *Session) Enter(control form.Control, value string) {
	s.Abandon(control)
	if control.Kind == form.Text || control.Kind == form.Lines {
		s.typing.now = &typed{field: control.ID, text: value}
	}
	control.Set(value)
	s.typing.now = nil
	s.host.Changed()
}

// Abandon forgets a control's refused text.
func (s *Session) Abandon(control form.Control) { delete(s.typing.refused, control.ID) }

// Refused returns the text that a control refused, and why. The problem is "" if there is none.
func (s *Session) Refused(control form.Control) (text, problem string) {
	refused, ok := s.typing.refused[control.ID]
	if !ok {
		return "", ""
	}
	if refused.value == nil {
		refused.value = &control.Value
		s.typing.refused[control.ID] = refused
	}
	if *refused.value != control.Value {
		s.Abandon(control)
		return "", ""
	}
	return refused.text, refused.problem
}

func (s *Session) refuseTyped(t typed, problem string) {
	if s.typing.refused == nil {
		s.typing.refused = map[string]typed{}
	}
	t.problem = problem
	s.typing.refused[t.field] = t
	s.tell("error", map[string]any{"message": problem})
	s.host.Changed()
}
