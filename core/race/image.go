package race

import (
	"errors"
	"fmt"
	"image"
	"slices"

	"switchback/core/search"
)

const (
	// maxSpans bounds the memory that a photograph or noise can take.
	maxSpans = 1 << 20
	// maxSpeck is the area of the largest hole in the road that is dirt and not an island.
	maxSpeck = 16
	// crampedWidth is the mean width of road below which an image is scaled up.
	crampedWidth = 35
	// cropMargin is left round the road of an image that is scaled up, in the image's pixels.
	cropMargin = 8
	// scaleSteps are the parts of 1 that a scale is counted in.
	scaleSteps = 20
)

var errTooDetailed = errors.New("the image is too detailed to be a track: draw the road in one flat colour")

// FromImage makes a track from a collision image, or from one that draws only the road's two
// edges. The road is the connected patch of the colour at pick, counted in the image's pixels
// from its top left (see [Fit.ImagePoint]). With no pick it is the patch most like a ring.
//
// A road too narrow for the car is cropped and scaled up, to at most [MaxSide] pixels a side.
// One that is still too narrow, is open, or offers two ways round gives a [*Fault].
func FromImage(picture image.Image, pick *search.Point, checkpoint search.Checkpoint) (*Track, error) {
	if err := checkSize(picture.Bounds().Dx(), picture.Bounds().Dy()); err != nil {
		return nil, err
	}
	p := newPainting(picture)
	road, err := p.road(pick, checkpoint)
	if err != nil {
		return nil, err
	}
	whole := newTrack(p.width, p.height)
	road.paint(whole)
	_, holes := road.surroundings(p.width, p.height)
	for _, hole := range holes {
		if hole.area() <= maxSpeck {
			hole.paint(whole)
		}
	}
	distances, err := newField(whole, checkpoint)
	if err != nil {
		return nil, err
	}
	width := distances.meanWidth()
	whole.Fit = Fit{Narrowest: width, Widest: width, Scale: 1}
	steps := scaleSteps
	if width < crampedWidth {
		steps = int(roadWidth*scaleSteps/width) + 1
	}
	t := enlarged(whole, road, steps)
	_, err = NewCourse(t, Settings{}, checkpoint)
	if fault, ok := errors.AsType[*Fault](err); ok && fault.Reason == TooNarrow {
		// The mean width can hide a tight stretch. If a little more room does not cure it,
		// it is a flaw in the drawing, best shown at the first size.
		t = enlarged(whole, road, steps*3/2)
		if _, err = NewCourse(t, Settings{}, checkpoint); errors.As(err, new(*Fault)) {
			err = fault
		}
	}
	if err != nil {
		return nil, err
	}
	return t, nil
}

func (p *painting) road(pick *search.Point, checkpoint search.Checkpoint) (road region, err error) {
	if len(p.main) < 2 {
		return nil, errors.New("the image is all one colour, so it shows no track")
	}
	if pick != nil {
		return p.patchAt(*pick, checkpoint)
	}
	const candidates = 5 // of each colour
	best := -1
	for _, c := range p.main {
		patches, err := p.patches(c, checkpoint)
		if err != nil {
			return nil, err
		}
		for _, patch := range patches[:min(candidates, len(patches))] {
			if score := p.likenessToRoad(patch); score > best {
				road, best = patch, score
			}
		}
	}
	return road, nil
}

func (p *painting) patchAt(pick search.Point, checkpoint search.Checkpoint) (region, error) {
	if pick.X < 0 || pick.Y < 0 || pick.X >= p.width || pick.Y >= p.height {
		return nil, fmt.Errorf("the picked point %v is outside the image, which runs from 0,0 to %d,%d", pick, p.width-1, p.height-1)
	}
	patches, err := p.patches(p.at(pick.X, pick.Y), checkpoint)
	if err != nil {
		return nil, err
	}
	patch := patches[slices.IndexFunc(patches, func(patch region) bool { return patch.has(pick) })]
	// The background is a ring too, but a lap of it would only go round the outside of the circuit.
	if p.isBackground(patch) {
		return nil, fmt.Errorf("the picked point %v is on the background, or on a road that leaks into it: pick a point on a road with unbroken edges", pick)
	}
	return patch, nil
}

// likenessToRoad is high for a patch that is large and also encloses much, which rules out
// the infield and a drawn edge. A broken ring scores a little, so that its gap can be shown.
func (p *painting) likenessToRoad(patch region) int {
	if p.isBackground(patch) {
		return 0
	}
	area, enclosed := patch.area(), 0
	if _, holes := patch.surroundings(p.width, p.height); len(holes) > 0 {
		enclosed = holes[0].area()
	}
	return 64*min(area, enclosed) + area
}

// isBackground looks a little way in from the corners, in case the image has a frame.
func (p *painting) isBackground(patch region) bool {
	corners := 0
	for _, x := range [...]int{p.width / 100, p.width - 1 - p.width/100} {
		for _, y := range [...]int{p.height / 100, p.height - 1 - p.height/100} {
			if patch.has(search.Point{X: x, Y: y}) {
				corners++
			}
		}
	}
	return corners >= 3
}

// enlarged crops a track to its road and scales it by steps/scaleSteps, or as far as
// [MaxSide] allows. It interpolates, so that the edges do not become stairs.
func enlarged(source *Track, road region, steps int) *Track {
	corner, width, height := road.bounds()
	origin := search.Point{X: corner.X - cropMargin, Y: corner.Y - cropMargin}
	width, height = width+2*cropMargin, height+2*cropMargin
	if steps = min(steps, MaxSide*scaleSteps/max(width, height)); steps <= scaleSteps {
		return source
	}
	t := newTrack(width*steps/scaleSteps, height*steps/scaleSteps)
	t.Fit = source.Fit
	t.Fit.Scale, t.Fit.Origin = float64(steps)/scaleSteps, origin
	// Each pixel's centre lies between two of the source's, so many 256ths past the first.
	locate := func(i int) (first, past int) {
		at := (256*i+128)*scaleSteps/steps - 128
		return at >> 8, at & 255
	}
	columns := make([][2]int, t.Width)
	for x := range columns {
		columns[x][0], columns[x][1] = locate(x)
	}
	blend := make([]int, width+2) // two rows of the source, from the column before the crop
	for y := range t.Height {
		top, down := locate(y)
		clear(blend)
		for dy, weight := range [...]int{256 - down, down} {
			if row := origin.Y + top + dy; row >= 0 && row < source.Height {
				first := max(origin.X, 0)
				for x, road := range source.Road[row*source.Width:][first:min(origin.X+width, source.Width)] {
					blend[first+x-origin.X+1] += weight * int(road)
				}
			}
		}
		row := t.Road[y*t.Width:][:t.Width]
		for x, c := range columns {
			// The sum is at most 2¹⁶, so this is 1 above half way. A tie is not road, so walls stay whole.
			row[x] = uint8((blend[c[0]+1]*(256-c[1]) + blend[c[0]+2]*c[1] + 1<<15 - 1) >> 16)
		}
	}
	return t
}
