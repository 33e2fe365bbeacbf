package lab

// job is a piece of work that depends on no other.
type job struct {
	// input is a position among the maps, and level a terrain's size or a number of guards.
	input, level int
	// The job takes every query whose position, modulo parts, is part. With no parts, it
	// measures the map itself.
	part, parts int
	effort      float64
}

// Jobs returns a rough measure of the effort of each job, for estimating the time left. A
// job's number is its position. Taken in order, they fill the charts evenly and seldom change map.
func (e Experiment) Jobs() []float64 {
	jobs := designs[e.kind].plan(e)
	efforts := make([]float64, len(jobs))
	for i := range jobs {
		efforts[i] = jobs[i].effort
	}
	return efforts
}

// Shard returns the numbers of the jobs in one of count parts of about equal effort. Parts
// are counted from 1.
func (e Experiment) Shard(part, count int) (jobs []int) {
	efforts := e.Jobs()
	loads := make([]float64, max(min(count, len(efforts)), 1))
	for number, effort := range efforts {
		lightest := 0
		for i, load := range loads {
			if load < loads[lightest] {
				lightest = i
			}
		}
		if loads[lightest] += effort; lightest == part-1 {
			jobs = append(jobs, number)
		}
	}
	return jobs
}

// partsOfAll is the jobs for a scenario file whose length is not known until it is read.
const partsOfAll = 200

// parts is the number of jobs among which a map's queries are shared, about so many to each.
func (e Experiment) parts(each int) int {
	if queries := e.number("queries"); queries > 0 {
		return min((queries+each-1)/each, 10*partsOfAll)
	}
	return partsOfAll
}

// planMaps takes the maps in turn, with so many jobs on each.
func (e Experiment) planMaps(parts int) (jobs []job) {
	for input := range e.inputs() {
		for part := range parts {
			jobs = append(jobs, job{input: input, part: part, parts: parts, effort: 1})
		}
	}
	return jobs
}
