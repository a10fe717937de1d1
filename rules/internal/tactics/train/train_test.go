package train

import (
	"flag"
	"runtime"
	"runtime/debug"
	"testing"

	"duelbot/rules/internal/tactics"
	"duelbot/rules/pressure"
)

var proofs = flag.Bool("proofs", false, "also run the long proofs")

// Training keeps little memory and allocates much, so collecting garbage less often saves a quarter of its time.
func TestMain(m *testing.M) {
	debug.SetGCPercent(1000)
	m.Run()
}

func TestTrainingIsTheSameOnAnyNumberOfCores(t *testing.T) {
	course := SelfPlay(pressure.Flank, pressure.EscapeGoal)
	course.Steps = 2
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(4))
	onFour := course.Run()
	runtime.GOMAXPROCS(1)
	if onFour == (tactics.Policy{}) || onFour != course.Run() {
		t.Error("the policy is empty, or differs with the number of cores")
	}
}

// A policy without weights picks at random.
func TestAFewStepsLearnToBeatRandomPlay(t *testing.T) {
	course := Against(&tactics.Policy{}, 2)
	course.Steps = 10
	if score := course.Score(course.Run(), 500); score < 0.7 {
		t.Errorf("the trained policy scores %.3f, want at least 0.7", score)
	}
}

func TestAPolicyTrainedAgainstTheGroupMaster(t *testing.T) {
	if !*proofs {
		t.Skip("trains on 100,000 fights; run with -proofs")
	}
	course := Against(tactics.Learned(pressure.Flank), 3)
	score := course.Score(course.Run(), 4000)
	t.Logf("3 against 3: it scores %.3f", score)
	if score < 0.5 || score > 0.6 {
		t.Errorf("it scores %.3f, want 0.5 to 0.6", score)
	}
}
