package scenario

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"switchback/core/grid"
	"switchback/core/internal/plane"
	"switchback/core/search"
	"switchback/core/terrain"
	"switchback/core/voxel"
)

// Tool is what a brush does.
type Tool string

// The tools. Raise, Lower and Speed are for terrain, the next three for the guards world,
// and a race has only Obstacle and Erase.
const (
	Wall Tool = "wall"
	// Erase removes walls, and makes the cells of a grid or a weighted map plain ground. In a race
	// it removes the seeded obstacle whose centre is at its point.
	Erase Tool = "erase"
	// Restore takes back whatever was painted on a flat map, and clears the map's own walls.
	Restore Tool = "restore"

	Raise Tool = "raise"
	Lower Tool = "lower"
	Speed Tool = "speed"
	Cost  Tool = "cost"
	// Guard and Unguard add and remove a guard at each point, and ignore the radius.
	Guard   Tool = "guard"
	Unguard Tool = "unguard"
	// Obstacle drops a disc at one point of a track. Its amount is the frame when it appears.
	Obstacle Tool = "obstacle"
)

func (t Tool) takesAmount() bool {
	return t == Raise || t == Lower || t == Speed || t == Cost || t == Obstacle
}

const (
	// MaxRadius is the radius of the widest brush.
	MaxRadius = 32
	// maxPainted bounds the cells that a scenario's strokes may pass over in all.
	maxPainted = 1 << 26
)

// Stroke is one drag of a round brush, or among voxels a ball, along straight lines from point to point.
type Stroke struct {
	Tool Tool
	// Amount is a number of levels, a speed in voxels per millisecond, a weight, or a frame.
	Amount float64
	Radius int // 0 paints a single cell
	Points []search.Point
}

// Equal reports whether two strokes are the same.
func (s Stroke) Equal(other Stroke) bool {
	return s.Tool == other.Tool && s.Amount == other.Amount && s.Radius == other.Radius && slices.Equal(s.Points, other.Points)
}

// WithoutGuards returns the strokes that neither add nor remove a guard.
func WithoutGuards(strokes []Stroke) []Stroke {
	return slices.DeleteFunc(slices.Clone(strokes), func(s Stroke) bool { return s.Tool == Guard || s.Tool == Unguard })
}

// formatStrokes writes tool[@amount]:radius:x,y:x,y… for each stroke, with semicolons between.
func formatStrokes(strokes []Stroke, world Kind) string {
	var text strings.Builder
	for i, stroke := range strokes {
		if i > 0 {
			text.WriteByte(';')
		}
		text.WriteString(string(stroke.Tool))
		if stroke.Tool.takesAmount() {
			text.WriteString("@" + formatNumber(stroke.Amount))
		}
		text.WriteString(":" + strconv.Itoa(stroke.Radius))
		for _, p := range stroke.Points {
			text.WriteString(":" + world.Format(p))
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
			steps := plane.Abs(to.X-from.X) + plane.Abs(to.Y-from.Y) + plane.Abs(to.Z-from.Z)
			if world == Voxel {
				steps *= width // a ball is painted a row at a time, at every step
			}
			painted += width * steps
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
	if world == Race {
		return parseRaceEdit(parts)
	}
	tool, amount, hasAmount := strings.Cut(parts[0], "@")
	switch stroke.Tool = Tool(tool); {
	case stroke.Tool == Wall || stroke.Tool == Erase || stroke.Tool == Restore && world != Voxel ||
		world == Guards && (stroke.Tool == Guard || stroke.Tool == Unguard):
		if hasAmount {
			err = fmt.Errorf("%s takes no amount", tool)
		}
	case world == Guards && stroke.Tool == Cost:
		stroke.Amount, err = parseDecimal(amount, grid.MinCellWeight, grid.MaxCellWeight, 4)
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
		p, err := world.parsePoint(part)
		if err != nil {
			return stroke, err
		}
		if side := max(p.X, p.Y, p.Z); min(p.X, p.Y, p.Z) < 0 || side >= voxel.MaxSide || side >= grid.MaxSide && world != Voxel {
			return stroke, errors.New(world.Format(p) + " is outside any map")
		}
		stroke.Points = append(stroke.Points, p)
	}
	return stroke, nil
}
