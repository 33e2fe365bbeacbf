package world

import "fmt"

// CheckChoice says why an algorithm, with its options, would be unsound in a scenario.
func (d *Definition) CheckChoice(c Choice, s *Setup) error {
	algorithm, err := d.FindAlgorithm(c.Name)
	switch {
	case err != nil:
		return err
	case s.ChangeEvery > 0 && d.Weighted && (c.Smooth || algorithm.AnyAngle):
		return fmt.Errorf("%v gives waypoints, but while guards patrol an agent must move cell by cell", c)
	case algorithm.Check != nil:
		return algorithm.Check(c, s)
	}
	return nil
}
