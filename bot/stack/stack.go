// Package stack spares a short-lived goroutine the cost of growing its stack bit by bit.
package stack

// Grow gives a new goroutine a stack on which a message can be rendered and sent. Go doubles a stack whenever
// it runs out, and moves every frame on it. Doing that once, while the stack is empty, is many times cheaper.
//
//go:noinline
func Grow() {
	var frame [20 << 10]byte
	keep(frame[:])
}

// keep stops the compiler from leaving out the frame.
//
//go:noinline
func keep([]byte) {}
