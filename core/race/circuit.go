package race

import (
	"slices"

	"switchback/core/internal/random"
)

// corner is a vertex of a circuit's outline. The road begins to turn up to sweep before it.
type corner struct {
	at    vec
	sweep int64
}

// outline is a ring of corners. Its last side, back to the first corner, is the main straight.
type outline []corner

// Circuit generates a track of [Width] × [Height] with a main straight, hairpins and S-bends.
// It starts from a sound outline and keeps only changes that leave it sound, so every seed
// gives a track that can be raced.
func Circuit(seed uint64) *Track {
	d := designer{Stream: random.Stream(seed)}
	d.begin()
	d.add(1+d.Below(2), d.inlet)
	d.add(1+d.Below(2), d.hairpin)
	d.add(1+d.Below(2), d.esses)
	d.add(2+d.Below(3), d.bend)
	centre := d.outline.centreLine().spaced(paveSpacing)
	mirror, flip := d.Below(2) == 0, d.Below(2) == 0
	for i, p := range centre {
		if mirror {
			centre[i].x = Width*px - p.x
		}
		if flip {
			centre[i].y = Height*px - p.y
		}
	}
	return pave(centre, roadWidth)
}

type designer struct {
	random.Stream
	outline outline
}

// between returns a length from low to high pixels.
func (d *designer) between(low, high int) int64 { return int64(low+d.Below(high-low+1)) * px }

// begin lays out a pentagon, clockwise. About one in a thousand has too sharp a corner, and
// is drawn again.
func (d *designer) begin() {
	// The least and greatest x, then y, of each corner.
	boxes := [...][4]int{{70, 300, 610, 730}, {45, 200, 60, 330}, {480, 800, 45, 200}, {1060, 1235, 50, 380}, {900, 1210, 620, 735}}
	for d.outline == nil || !d.outline.sound() {
		d.outline = nil
		for _, box := range boxes {
			d.outline = append(d.outline, corner{vec{d.between(box[0], box[1]), d.between(box[2], box[3])}, d.between(70, 170)})
		}
	}
}

// add puts a feature on count sides of the outline, or as many as it finds room for. A
// feature is corners placed along a side of the given length (x) and in towards the infield (y).
func (d *designer) add(count int, feature func(length int64) outline) {
	const attempts = 60
	for attempt := 0; count > 0 && attempt < attempts; attempt++ {
		side := d.Below(len(d.outline) - 1)
		from, to := d.outline[side].at, d.outline[side+1].at
		length := from.distance(to)
		if length < 200*px {
			continue
		}
		corners, along := feature(length), headingOf(to.minus(from))
		for i := range corners {
			corners[i].at = from.plus(corners[i].at.turned(along))
		}
		if changed := slices.Concat(d.outline[:side+1], corners, d.outline[side+1:]); changed.sound() {
			d.outline, count = changed, count-1
		}
	}
}

// share returns from low to high per cent of a length.
func (d *designer) share(length int64, low, high int) int64 {
	return length * d.between(low, high) / (100 * px)
}

// inlet takes the road deep into the infield and along it.
func (d *designer) inlet(length int64) outline {
	return outline{
		{vec{d.share(length, 10, 45), d.between(110, 400)}, d.between(60, 160)},
		{vec{d.share(length, 55, 100), d.between(110, 400)}, d.between(60, 160)},
	}
}

// hairpin is two near-parallel straights and a half turn.
func (d *designer) hairpin(length int64) outline {
	mouth, gap := d.share(length, 25, 65), d.between(62, 84)
	lean := heading(d.Below(int(quarterTurn))) - eighthTurn
	if d.Below(4) == 0 {
		lean, gap = lean+halfTurn, -gap // outwards
	}
	tip := vec{mouth, 0}.plus(vec{0, d.between(150, 340)}.turned(lean))
	return outline{
		{vec{mouth - d.between(0, 50), 0}, d.between(40, 90)},
		{tip, 44 * px},
		{tip.plus(vec{gap, 0}.turned(lean)), 44 * px},
		{vec{mouth + d.between(80, 150), 0}, d.between(40, 90)},
	}
}

// esses swing from side to side.
func (d *designer) esses(length int64) (corners outline) {
	pitch, swing := d.between(85, 125), d.between(32, 58)*int64(1-2*d.Below(2))
	count := max(2, min(int64(2+d.Below(3)), length/pitch-1))
	first := (length - (count-1)*pitch) / 2
	for i := range count {
		corners, swing = append(corners, corner{vec{first + i*pitch, swing}, pitch}), -swing
	}
	return corners
}

// bend turns a straight into a kink or a long sweep.
func (d *designer) bend(length int64) outline {
	return outline{{vec{d.share(length, 30, 70), d.share(length, -30, 30)}, d.between(40, 260)}}
}

// centreLine rounds each corner with a parabola, and is closed.
func (o outline) centreLine() (line polyline) {
	const steps = 12
	for i, c := range o {
		cut := func(next corner) vec {
			length := max(1, c.at.distance(next.at))
			return c.at.towards(next.at, min(c.sweep, length*c.sweep/(c.sweep+next.sweep)), length)
		}
		entry, exit := cut(o[(i+len(o)-1)%len(o)]), cut(o[(i+1)%len(o)])
		for step := range int64(steps + 1) {
			line = append(line, entry.towards(c.at, step, steps).towards(c.at.towards(exit, step, steps), step, steps))
		}
	}
	return line.closed()
}

// sound reports whether the road stays in the picture, has no bend tighter than its own
// width allows, and keeps grass between its stretches.
func (o outline) sound() bool {
	const (
		spacing          = 8 * px
		bendSteps, chord = 4, 29 * px // a radius of about 21 px
		farSteps, apart  = 9, 52 * px
	)
	ring := o.centreLine().spaced(spacing)
	if low, high := ring.bounds(); min(low.x, low.y, Width*px-high.x, Height*px-high.y) < fitMargin {
		return false
	}
	for i, p := range ring {
		if i+bendSteps < len(ring) && p.within(chord, ring[i+bendSteps]) {
			return false
		}
		for j := i + farSteps; j < min(len(ring), len(ring)+i-farSteps); j++ {
			gap := p.distance(ring[j])
			if gap < apart {
				return false
			}
			j += int((gap - apart) / spacing) // the points in between cannot be near enough
		}
	}
	return true
}
