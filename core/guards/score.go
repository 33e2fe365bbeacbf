package guards

import "math"

// The dataset's mean WCF without guards, and with 2048. Scores are taken between the two.
const (
	ScoreFrom = 0.268
	ScoreTo   = 0.693
)

// RawScore is the area under the model from [ScoreFrom] to [ScoreTo]. Lower is better.
func (m Model) RawScore() float64 {
	if m.B == 0 {
		return (m.A + m.C) * (ScoreTo - ScoreFrom)
	}
	return m.A/m.B*(exp(m.B*ScoreTo)-exp(m.B*ScoreFrom)) + m.C*(ScoreTo-ScoreFrom)
}

// OverallScore is the raw score with the paper's penalty for an excess, which is the total
// cost found over the total optimal cost, less one.
func (m Model) OverallScore(excess float64) float64 {
	return m.RawScore() * math.Pow(1+excess, math.E)
}
