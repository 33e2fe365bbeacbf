package state

import (
	"cmp"
	"fmt"

	"switchback/core/search"
	"switchback/web/internal/scene"
)

// exerciseLength is the predictions in one round.
const exerciseLength = 10

// exercise is a student's round of predicting expansions. Only the first try at each counts.
type exercise struct {
	right, asked int
	tried        map[int]bool // by step
	feedback     string
	wrong, done  bool
	framedFor    int // the expansion that the camera last made sure could be seen
	// lastRight is the cell of the latest answer, if that was right.
	lastRight *search.Point
}

// Prompt is what the exercise says, over the map.
type Prompt struct {
	Question, Feedback, Score string
	Wrong                     bool
	Actions                   []Action
}

// Exercising reports whether clicks on the map are the student's predictions.
func (s *Session) Exercising() bool {
	return s.Current.View.Exercise && s.Scene.Focused() != nil && !s.Scene.Stale
}

func (s *Session) startExercise() {
	next := s.Wanted()
	next.View.Exercise = true
	s.Change(next)
}

// rewindExercise starts a round where the timeline stands, but not on the start, which is
// no puzzle, nor at the end.
func (s *Session) rewindExercise() {
	s.exercise, s.Scene.Missed = exercise{}, nil
	if run := s.Scene.Focused(); run != nil {
		step := s.Scene.StepOf(run)
		if step == 0 || step >= run.Teller().Steps() {
			step = 1
		}
		s.Scene.Timeline.SeekStep(step)
	}
}

// FrameExercise brings the numbers that answer the question into view, once for each question.
// The page calls it when it shows the prompt, which takes room from the stage.
func (s *Session) FrameExercise(stage scene.Rect) {
	run := s.Scene.Focused()
	step := s.Scene.StepOf(run)
	if s.exercise.framedFor == step+1 || s.Scene.Timeline.Playing {
		return
	}
	s.exercise.framedFor = step + 1
	s.Scene.Stage = stage
	s.Scene.ShowCandidates(run, step)
}

// Predict takes a cell as the student's answer.
func (s *Session) Predict(p search.Point) {
	if !s.Exercising() {
		return // the scenario changed during the click
	}
	run, e := s.Scene.Focused(), &s.exercise
	teller, step := run.Teller(), s.Scene.StepOf(run)
	if e.done || step >= teller.Steps() {
		return
	}
	guess := teller.Judge(run.NodeAt(p), step)
	if !guess.Right && e.lastRight != nil && *e.lastRight == p {
		return // a double tap, or a key held too long
	}
	e.feedback, e.wrong = teller.Verdict(guess), !guess.Right
	if !s.Scene.World.Passable(p) {
		e.feedback = teller.Name(guess.Node) + " is blocked, so it is never on the open list."
	}
	counted := e.score(step, guess.Right)
	s.Scene.Missed, e.lastRight = &p, nil
	if guess.Right {
		s.Scene.Missed, e.lastRight = nil, &p
		step++
	}
	e.done = e.asked >= exerciseLength || step >= teller.Steps()
	s.Scene.Timeline.SeekStep(step)
	if counted || e.done {
		s.ReportScore(e.right, e.asked, e.done)
	}
	s.host.Changed()
}

// score takes an answer, and reports whether it was the first try at its step.
func (e *exercise) score(step int, right bool) bool {
	if e.tried[step] {
		return false
	}
	if e.tried == nil {
		e.tried = map[int]bool{}
	}
	e.tried[step] = true
	e.asked++
	if right {
		e.right++
	}
	return true
}

// Prompt is nil unless an exercise is under way.
func (s *Session) Prompt() *Prompt {
	if !s.Exercising() {
		return nil
	}
	run, e := s.Scene.Focused(), &s.exercise
	teller := run.Teller()
	prompt := &Prompt{Question: teller.Question(run.Label(), s.Scene.StepOf(run)), Feedback: cmp.Or(e.feedback, teller.Hint()), Wrong: e.wrong}
	if e.asked > 0 {
		prompt.Score = fmt.Sprintf("%d of %d right first time", e.right, e.asked)
	}
	if e.done || s.Scene.StepOf(run) >= run.Teller().Steps() {
		prompt.Question, prompt.Actions = "That is the end of this round.", []Action{{"Another round", s.rewindExercise}}
	}
	if !s.Current.View.Embedded {
		prompt.Actions = append(prompt.Actions, Action{"Stop", func() {
			next := s.Wanted()
			next.View.Exercise, next.View.Explain, s.Scene.Missed = false, true, nil
			s.Change(next)
		}})
	}
	return prompt
}
