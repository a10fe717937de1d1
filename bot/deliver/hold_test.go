package deliver

import (
	"testing"
	"testing/synctest"
	"time"
)

func TestWorkWaitsForEveryAnswerButOnlyOnceAndNotForLong(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := New(Config{})
		defer p.Drain(0)
		defer p.HoldFor(1)()
		p.HoldFor(1)() // A second press is answered before the first.
		began := time.Now()
		p.awaitAnswer(1)
		p.awaitAnswer(1)
		if waited := time.Since(began); waited != longestHold {
			t.Error("it waited", waited)
		}
	})
}
