package voxel

// A survey is what searches have worked out about one brick and its surroundings. It is
// made when first needed, and kept for later queries.
type survey struct {
	// stops is made by the first jump through the brick.
	stops *stopRows
	// open says that there is nothing solid in the halo.
	open bool
	// halo is the brick with one more voxel on every side: bit x+1 of row y+1 + 18(z+1).
	halo [haloSide * haloSide]uint32
}

const haloSide = BrickSide + 2

// maxSurveys keeps them to about 110 MB. Past it they are forgotten, and made again.
const maxSurveys = 24000

// surveyor hands out surveys. Bricks with the same 27 bricks about them share one.
type surveyor struct {
	m        *Map
	byBrick  []*survey
	distinct map[[27]*brick]*survey
	openRuns [][8]uint8 // by brick and straight direction; 0 until a jump has needed it
}

func newSurveyor(m *Map) surveyor {
	return surveyor{m: m, byBrick: make([]*survey, len(m.bricks)), distinct: map[[27]*brick]*survey{}}
}

// survey returns the survey of a brick inside the map.
func (s *surveyor) survey(index int) *survey {
	if known := s.byBrick[index]; known != nil {
		return known
	}
	return s.findSurvey(index)
}

func (s *surveyor) findSurvey(index int) *survey {
	var near [27]*brick
	for d := range near {
		near[d] = s.m.bricks[index+moves[d].dx+moves[d].dy*s.m.strideY+moves[d].dz*s.m.strideZ]
	}
	found := s.distinct[near]
	if found == nil {
		if len(s.distinct) == maxSurveys {
			clear(s.distinct)
			clear(s.byBrick)
		}
		found = newSurvey(&near)
		s.distinct[near] = found
	}
	s.byBrick[index] = found
	return found
}

func newSurvey(near *[27]*brick) *survey {
	s, solids := new(survey), uint32(0)
	for z := -1; z <= BrickSide; z++ {
		for y := -1; y <= BrickSide; y++ {
			line, row := near[3*(y>>4+1)+9*(z>>4+1):], rowOf(y, z)
			voxels := uint32(line[0][row])>>15 | uint32(line[1][row])<<1 | uint32(line[2][row])&1<<17
			s.halo[y+1+haloSide*(z+1)], solids = voxels, solids|voxels
		}
	}
	s.open = solids == 0
	return s
}

// solidsAround returns the solid voxels of the block round a voxel of the map.
func (s *surveyor) solidsAround(x, y, z int) block {
	index := s.m.brickAt(x, y, z)
	v := s.byBrick[index]
	if v == nil {
		v = s.findSurvey(index)
	}
	if v.open {
		return 0
	}
	rows, shift := (*[2*haloSide + 3]uint32)(v.halo[y&15+haloSide*(z&15):]), uint(x&15)
	return block(rows[0]>>shift&7 | rows[1]>>shift&7<<3 | rows[2]>>shift&7<<6 |
		rows[haloSide]>>shift&7<<9 | rows[haloSide+1]>>shift&7<<12 | rows[haloSide+2]>>shift&7<<15 |
		rows[2*haloSide]>>shift&7<<18 | rows[2*haloSide+1]>>shift&7<<21 | rows[2*haloSide+2]>>shift&7<<24)
}
