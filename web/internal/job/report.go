package job

import (
	"slices"

	"switchback/core/lab"
)

// analyst makes the Lab's reports. It keeps a run's trials, so that each crosses from the page once.
type analyst struct {
	run    int
	trials []lab.Trial
}

func (a *analyst) analyse(request Request) (lab.Report, error) {
	e, err := lab.Parse(request.Experiment)
	if err != nil {
		return lab.Report{}, err
	}
	if request.Analyse != a.run {
		*a = analyst{run: request.Analyse}
	}
	for _, file := range request.Uploads {
		trials, err := lab.ReadCSV(file.Data)
		if err != nil {
			return lab.Report{}, err
		}
		a.trials = append(a.trials, trials...)
	}
	return lab.Analyse(e, a.trials), nil
}

// detachCharts takes the drawings out of a report, since they are too long for JSON.
func detachCharts(report lab.Report) (*lab.Report, Message) {
	var drawings Message
	report.Charts = slices.Clone(report.Charts)
	for i := range report.Charts {
		drawings = append(drawings, []byte(report.Charts[i].SVG))
		report.Charts[i].SVG = ""
	}
	return &report, drawings
}

func attachCharts(report *lab.Report, drawings Message) {
	for i := range report.Charts {
		report.Charts[i].SVG = string(drawings[i])
	}
}
