//go:build js

package ui

import (
	"fmt"
	"strings"

	"switchback/web/internal/paint"
)

// Swatch is a sample of a pen's line.
type Swatch struct {
	Pen   paint.Pen
	Theme *paint.Theme
}

func (c *Swatch) style() string {
	dashes := "none"
	if c.Pen.Dashes != nil {
		var lengths []string
		for _, dash := range c.Pen.Dashes {
			lengths = append(lengths, fmt.Sprintf("%.1f", 2.5*dash))
		}
		dashes = strings.Join(lengths, " ")
	}
	return fmt.Sprintf("stroke:%s;stroke-dasharray:%s", c.Pen.In(c.Theme).CSS(), dashes)
}
