package scenario

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"switchback/core/grid"
	"switchback/core/internal/plane"
	"switchback/core/search"
	"switchback/core/terrain"
)

// Tool is what a brush does.
type Tool string

// The tools. The last three are for terrain, and take an amount.
const (
	Wall  Tool = "wall"
	Erase Tool = "erase" // removes walls
	Raise Tool = "raise"
	Lower Tool = "lower"
	Speed Tool = "speed"
)

const (
	// MaxRadius is the radius of the widest brush.
	MaxRadius = 32
	// maxPainted bounds the cells that a scenario's strokes may pass over in all.
	maxPainted = 1 << 26
)

// Stroke is one drag of a round brush along straight lines from point to point.
type Stroke struct {
	Tool Tool
	// Amount is a number of levels, or a speed in voxels per millisecond.
	Amount float64
	Radius int // 0 paints a single cell
	Points []search.Point
}

// Equal reports whether two strokes are the same.
func (s Stroke) Equal(other Stroke) bool {
	return s.Tool == other.Tool && s.Amount == other.Amount && s.Radius == other.Radius && slices.Equal(s.Points, other.Points)
}

// formatStrokes writes tool[@amount]:radius:x,y:x,y… for each stroke, with semicolons between.
func formatStrokes(strokes []Stroke) string {
	var text strings.Builder
	for i, stroke := range strokes {
		if i > 0 {
			text.WriteByte(';')
		}
		text.WriteString(string(stroke.Tool))
		if stroke.Tool != Wall && stroke.Tool != Erase {
			text.WriteString("@" + formatNumber(stroke.Amount))
		}
		text.WriteString(":" + strconv.Itoa(stroke.Radius))
		for _, p := range stroke.Points {
			text.WriteString(":" + p.String())
		}
	}
	return text.String()
}

func parseStrokes(text string, world Kind) (strokes []Stroke, err error) {
	if text == "" {
		return nil, nil
	}
	painted := 0
	for part := range strings.SplitSeq(text, ";") {
		stroke, err := parseStroke(part, world)
		if err != nil {
			return nil, fmt.Errorf("stroke %d: %w", len(strokes)+1, err)
		}
		width, from := 2*stroke.Radius+1, stroke.Points[0]
		painted += width * width
		for _, to := range stroke.Points {
			painted += width * (plane.Abs(to.X-from.X) + plane.Abs(to.Y-from.Y))
			from = to
		}
		if painted > maxPainted {
			return nil, fmt.Errorf("the strokes pass over more than the limit of %d cells", maxPainted)
		}
		strokes = append(strokes, stroke)
	}
	return strokes, nil
}

func parseStroke(text string, world Kind) (stroke Stroke, err error) {
	parts := strings.Split(text, ":")
	if len(parts) < 3 {
		return stroke, fmt.Errorf("%.40q is not tool:radius:x,y", text)
	}
	tool, amount, hasAmount := strings.Cut(parts[0], "@")
	switch stroke.Tool = Tool(tool); {
	case stroke.Tool == Wall || stroke.Tool == Erase:
		if hasAmount {
			err = fmt.Errorf("%s takes no amount", tool)
		}
	case world == Terrain && stroke.Tool == Speed:
		stroke.Amount, err = parseDecimal(amount, terrain.MinSpeed/100.0, terrain.MaxSpeed/100.0, 2)
	case world == Terrain && (stroke.Tool == Raise || stroke.Tool == Lower):
		stroke.Amount, err = parseDecimal(amount, 1, terrain.Levels-1, 0)
	default:
		err = fmt.Errorf("%.40q is not a brush for the %s world", tool, world)
	}
	if err != nil {
		return stroke, err
	}
	if stroke.Radius, err = parseWhole(parts[1], 0, MaxRadius); err != nil {
		return stroke, fmt.Errorf("radius: %w", err)
	}
	for _, part := range parts[2:] {
		p, err := search.ParsePoint(part)
		if err != nil {
			return stroke, err
		}
		if min(p.X, p.Y) < 0 || max(p.X, p.Y) >= grid.MaxSide {
			return stroke, errors.New(p.String() + " is outside any map")
		}
		stroke.Points = append(stroke.Points, p)
	}
	return stroke, nil
}

// Paint applies valid strokes to w, in place. A stroke changes each cell at most once.
func (w World) Paint(strokes ...Stroke) {
	width, height := w.Size()
	var lastStroke []int32 // by cell, for the tools that add up
	for i, stroke := range strokes {
		adds := stroke.Tool == Raise || stroke.Tool == Lower
		if adds && lastStroke == nil {
			lastStroke = make([]int32, width*height)
		}
		stroke.cover(func(x, y int) {
			cell := y*width + x
			if x < 0 || y < 0 || x >= width || y >= height || adds && lastStroke[cell] == int32(i+1) {
				return
			}
			if adds {
				lastStroke[cell] = int32(i + 1)
			}
			switch {
			case w.Terrain != nil:
				stroke.paintColumn(&w.Terrain.Columns[cell])
			case stroke.Tool == Wall:
				w.Grid.Tiles[cell] = grid.Wall
			default:
				w.Grid.Tiles[cell] = grid.Ground
			}
		})
	}
}

func (s Stroke) paintColumn(column *terrain.Column) {
	switch s.Tool {
	case Wall:
		column.Marks |= terrain.Walled
	case Erase:
		column.Marks &^= terrain.Walled
	case Raise:
		column.Level = min(column.Level+uint8(s.Amount), terrain.Levels-1)
	case Lower:
		column.Level -= min(column.Level, uint8(s.Amount))
	case Speed:
		column.Speed = uint16(math.Round(s.Amount * 100))
		column.Marks |= terrain.Pinned
	}
}

// cover visits every cell under the brush, some more than once. The brush moves one
// straight step at a time, so a thin wall has no diagonal gap, and after the first
// dab only its leading edge is new.
func (s Stroke) cover(visit func(x, y int)) {
	r, p := s.Radius, s.Points[0]
	reach := make([]int, 2*r+1) // half the brush's width, at each offset across it
	for i := range reach {
		across := i - r
		reach[i] = int(math.Sqrt(float64(r*r + r - across*across)))
		for along := -reach[i]; along <= reach[i]; along++ {
			visit(p.X+along, p.Y+across)
		}
	}
	for _, to := range s.Points {
		dx, dy := plane.Abs(to.X-p.X), plane.Abs(to.Y-p.Y)
		for lead := dx - dy; p != to; {
			stepX, stepY := plane.Sign(to.X-p.X), 0
			if lead >= 0 && stepX != 0 {
				lead -= 2 * dy
			} else {
				stepX, stepY, lead = 0, plane.Sign(to.Y-p.Y), lead+2*dx
			}
			p.X, p.Y = p.X+stepX, p.Y+stepY
			for i, along := range reach {
				visit(p.X+stepX*along+stepY*(i-r), p.Y+stepY*along+stepX*(i-r))
			}
		}
	}
}
