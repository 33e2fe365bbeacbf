package world

import (
	"strconv"

	"switchback/core/internal/linkvalue"
)

// Own is the value of an option that only one algorithm takes, such as a depth limit. It carries
// its key, so that such an option needs nothing but its algorithm's row. The zero value is the default.
type Own struct {
	Key   string
	Value int
}

// maxOwn is the highest value of such an option.
const maxOwn = 1_000_000

// OwnOption declares one, which is a whole number from 1. A default of 0 is written "none".
func OwnOption(key, label string, byDefault int) Option {
	const none = "none"
	return Option{
		Key: key, Label: label,
		get: func(c *Choice) string {
			if c.Own.Or(byDefault) == 0 {
				return none
			}
			return strconv.Itoa(c.Own.Or(byDefault))
		},
		set: func(c *Choice, text string) error {
			c.Own = Own{}
			if text == none && byDefault == 0 {
				return nil
			}
			value, err := linkvalue.Whole(text, 1, maxOwn)
			if value != byDefault { // so that equal choices compare equal
				c.Own = Own{Key: key, Value: value}
			}
			return err
		},
	}
}

// Or returns the value, or else a default.
func (o Own) Or(byDefault int) int {
	if o.Key == "" {
		return byDefault
	}
	return o.Value
}
