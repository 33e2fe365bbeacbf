package job

import (
	"switchback/core/scenario"
)

// encodeWorld returns a world's small parts as JSON, and then its slices.
func encodeWorld(w scenario.World) Message {
	shell, buffers := w.Model().Detach()
	return append(Message{marshal(shell)}, buffers...)
}

func decodeWorld(message Message) *scenario.World {
	var w scenario.World
	unmarshal(message[0], &w)
	w.Model().Attach(message[1:])
	return &w
}
