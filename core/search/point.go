package search

import (
	"fmt"
	"strconv"
	"strings"
)

// Point names a cell: X is the column and Y the row, from 0 at the top left.
type Point struct {
	X, Y int
}

// ParsePoint reads "x,y".
func ParsePoint(text string) (Point, error) {
	xText, yText, _ := strings.Cut(text, ",")
	x, errX := strconv.ParseInt(strings.TrimSpace(xText), 10, 32)
	y, errY := strconv.ParseInt(strings.TrimSpace(yText), 10, 32)
	if errX != nil || errY != nil {
		return Point{}, fmt.Errorf("%.40q is not a point: write x,y in whole numbers, such as 3,12", text)
	}
	return Point{X: int(x), Y: int(y)}, nil
}

// String writes "x,y".
func (p Point) String() string {
	return strconv.Itoa(p.X) + "," + strconv.Itoa(p.Y)
}

// MarshalJSON writes [x,y].
func (p Point) MarshalJSON() ([]byte, error) {
	return []byte("[" + p.String() + "]"), nil
}

// Space is a rectangle of cells, some of them passable.
type Space interface {
	Size() (width, height int)
	// Passable is false outside the rectangle.
	Passable(p Point) bool
}

// EndpointError says why a search cannot start or end at a point.
type EndpointError struct {
	Role   string // "start" or "goal"
	Point  Point
	Reason string
}

func (e *EndpointError) Error() string {
	return fmt.Sprintf("the %s %v is %s", e.Role, e.Point, e.Reason)
}

// Check returns an [*EndpointError] if an end of q is blocked or outside the space.
func (q Query) Check(space Space) error {
	if !space.Passable(q.From) {
		return endpointError(space, "start", q.From)
	}
	if !space.Passable(q.To) {
		return endpointError(space, "goal", q.To)
	}
	return nil
}

func endpointError(space Space, role string, p Point) error {
	reason := "on a blocked cell"
	if width, height := space.Size(); p.X < 0 || p.Y < 0 || p.X >= width || p.Y >= height {
		reason = fmt.Sprintf("outside the map, which runs from 0,0 to %d,%d", width-1, height-1)
	}
	return &EndpointError{Role: role, Point: p, Reason: reason}
}
