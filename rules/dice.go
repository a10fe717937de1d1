package rules

import (
	cryptorand "crypto/rand"
	"math/rand/v2"
)

// Die is the face of a d6.
type Die int8

// Dice is where a rule set gets its rolls.
type Dice interface {
	Roll() Die
}

// RandomDice rolls with a generator, which decides how predictable the dice are.
type RandomDice struct {
	Rand *rand.Rand
}

// Roll implements Dice.
func (d RandomDice) Roll() Die { return Die(d.Rand.IntN(6) + 1) }

// Unpredictable returns a cryptographic generator with a fresh seed from the
// operating system. It is for one goroutine.
func Unpredictable() *rand.Rand {
	var seed [32]byte
	cryptorand.Read(seed[:])
	return rand.New(rand.NewChaCha8(seed))
}

// Script is dice that show the given faces in order.
type Script struct {
	Faces []Die
	// Missing counts the rolls made after the faces ran out. Each showed 1.
	Missing int
}

// Roll implements Dice.
func (s *Script) Roll() Die {
	if len(s.Faces) == 0 {
		s.Missing++
		return 1
	}
	face := s.Faces[0]
	s.Faces = s.Faces[1:]
	return face
}
