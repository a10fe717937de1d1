package store

import (
	_ "embed" // For the dictionary.

	"github.com/klauspost/compress/s2"
)

// States are most of the log, and each is much like any other. So they are compressed against a sample.

// stateSample is part of the format, and never changes.
//
//go:embed state_sample.json
var stateSample []byte

var stateDictionary = s2.MakeDict(stateSample, nil)

// packedMark begins a compressed state. One from an earlier format is JSON, which never begins so.
const packedMark = 0

func pack(state []byte) []byte {
	if len(state) == 0 {
		return state
	}
	return append([]byte{packedMark}, stateDictionary.Encode(nil, state)...)
}

func unpack(stored []byte) ([]byte, error) {
	if len(stored) == 0 || stored[0] != packedMark {
		return stored, nil
	}
	return stateDictionary.Decode(nil, stored[1:])
}
