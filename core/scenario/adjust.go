package scenario

// Adjust is [Scenario.Set] for a setting that is given beside a link, as a flag or an option.
// Edits go after the link's own, since those are part of the map that the link stands for.
func (s *Scenario) Adjust(key, value string) error {
	if key != "edits" || len(s.Edits) == 0 {
		return s.Set(key, value)
	}
	added := *s
	err := added.Set(key, value) // alone first, so that an error counts strokes as the caller does
	if err != nil || len(added.Edits) == 0 {
		return err
	}
	return s.Set(key, s.Get(key)+";"+added.Get(key))
}
