package store

import (
	_ "embed" // For the dictionary.

	"github.com/klauspost/compress/s2"
)

// States are most of the log, and each is much like any other. So they are compressed against a sample.
// A pending import is compressed the same way, so that a large one keeps the writer only briefly.

// stateSample is part of the format, and never changes.
//
//go:embed state_sample.json
var stateSample []byte

var stateDictionary = s2.MakeDict(stateSample, nil)

// compressedPrefix begins a compressed state. One from an earlier format is JSON, which never begins so.
const compressedPrefix = 0

func compress(state []byte) []byte {
	if len(state) == 0 {
		return state
	}
	// The encoder keeps 64 KB on the stack. Growing a new stack for that is far cheaper than moving a deep one.
	encoded := make(chan []byte)
	go func() { encoded <- stateDictionary.Encode(nil, state) }()
	return append([]byte{compressedPrefix}, <-encoded...)
}

func decompress(stored []byte) ([]byte, error) {
	if len(stored) == 0 || stored[0] != compressedPrefix {
		return stored, nil
	}
	return stateDictionary.Decode(nil, stored[1:])
}
