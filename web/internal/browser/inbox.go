//go:build js

package browser

import "syscall/js"

// bytesPerTask keeps the page live while it takes in long traces, which can be 100 MB.
const bytesPerTask = 4 << 20

// Inbox returns a function that takes arrays of Uint8Arrays, copies them into Go a part at
// a time, and passes each on once it is whole, in the order that they came.
func Inbox(receive func([][]byte)) js.Func {
	var (
		waiting []js.Value
		buffers [][]byte // of the first message so far
		filled  int      // of the last buffer
		resume  js.Func
	)
	work := func([]js.Value) {
		for room := bytesPerTask; len(waiting) > 0; {
			last := len(buffers) - 1
			switch message := waiting[0]; {
			case room == 0:
				js.Global().Call("setTimeout", resume)
				return
			case last >= 0 && filled < len(buffers[last]):
				copied := js.CopyBytesToGo(buffers[last][filled:], message.Index(last).Call("subarray", filled, filled+room))
				filled, room = filled+copied, room-copied
			case len(buffers) < message.Length():
				buffers, filled = append(buffers, make([]byte, message.Index(last+1).Length())), 0
			default:
				whole := buffers
				waiting, buffers = waiting[1:], nil
				receive(whole)
			}
		}
	}
	resume = Callback(work)
	return Callback(func(args []js.Value) {
		if waiting = append(waiting, args[0]); len(waiting) == 1 {
			work(nil)
		}
	})
}
