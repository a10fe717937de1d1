package solve

import (
	"flag"
	"slices"
	"testing"

	"duelbot/rules/swords"
)

var proofs = flag.Bool("proofs", false, "also run the long proofs")

func TestWorthsAgreeWithTheSolver(t *testing.T) {
	samples := [][2]int{{9, 9}, {21, 27}}
	if *proofs {
		samples = append(samples, [][2]int{{12, 17}, {21, 12}, {30, 30}, {31, 21}, {40, 36}}...)
	}
	// Regret minimisation magnifies the rounding that differs between processors.
	for shown, slack := range [len(knowledge)]int16{10, 10, 1} {
		for _, tokens := range samples {
			if stored, solved := *worths.cell(shown, tokens), worths.worth(shown, tokens); max(stored-solved, solved-stored) > slack {
				t.Errorf("%v tokens, knowledge %d: the table has %d, the solver finds %d; run go generate", tokens, shown, stored, solved)
			}
		}
	}
}

// exploiter is a perfect opponent who has been told master's blind.
type exploiter map[aftermath]*[len(allBlinds)]float32

// score is what master then scores, with MasterBlind, against a blind.
func (x exploiter) score(after aftermath, blind int) float32 {
	if final, over := finalScore(after.tokens, false); over {
		return final
	}
	if x[after] == nil {
		e := Exchange{Tokens: after.tokens, Blind: MasterBlind(), Suspects: after.suspects, BlindPays: true}
		plan := Swords(e.Reduced())
		x[after] = new([len(allBlinds)]float32)
		for _, game := range e.games(x.score) {
			x[after][game.blind] = game.bestResponse(plan)
		}
	}
	return x[after][blind]
}

// rotation is one of the three ways in which master may have rotated its blind.
type rotation struct {
	*game
	plan *Plan
}

// scoreAgainstInference returns master's score from a node of the first exchange on, against a perfect
// opponent who knows how likely each rotation is after these very bids in this very order.
func scoreAgainstInference(rotations *[3]rotation, at int, chances [3]float32) (least float32) {
	n := &rotations[0].nodes[at]
	for b := range n.moves[1] {
		var score float32
		for a := range n.moves[0] {
			next, after := int(n.next[a][b]), chances
			for i, t := range rotations {
				if after[i] *= t.plan.mixes[at][a]; n.throw {
					score += after[i] * t.throws[at][a][b]
				} else if next < root {
					score += after[i] * t.values[next]
				}
			}
			if next >= root {
				score += scoreAgainstInference(rotations, next, after)
			}
		}
		if b == 0 || score < least {
			least = score
		}
	}
	return least
}

// bestResponseToMaster returns what a perfect opponent scores when both start with so many tokens.
//
// In the first exchange the opponent infers master's blind by Bayes' rule, over the
// whole tree. After it they are simply told the blind, which is more than any
// inference can learn. So no real opponent scores more than this one.
func bestResponseToMaster(tokens int) float32 {
	told := exploiter{}
	var rotations [len(allBlinds)][3]rotation
	for _, by := range swords.Shapes() {
		e := Exchange{Tokens: [2]int{tokens, tokens}, Blind: MasterBlind().Rotated(by), Suspects: AnyBlind, BlindPays: true, Opening: true}
		// From the second exchange on, master rotates the shapes back to MasterBlind.
		back := func(blind int) int { return slices.Index(allBlinds[:], allBlinds[blind].Rotated(3-by)) }
		plan := Swords(e)
		for blind, g := range e.games(func(after aftermath, blind int) float32 {
			var suspects Suspects
			for suspect := range allBlinds {
				suspects |= after.suspects >> suspect & 1 << back(suspect)
			}
			return told.score(aftermath{after.tokens, suspects}, back(blind))
		}) {
			rotations[blind][by] = rotation{g, plan}
		}
	}
	var best float32
	for blind := range rotations {
		best = max(best, 1-scoreAgainstInference(&rotations[blind], root, [3]float32{1.0 / 3, 1.0 / 3, 1.0 / 3}))
	}
	return best
}

func TestBestResponseToSwordsMaster(t *testing.T) {
	if !*proofs {
		t.Skip("solves thousands of exchanges; run with -proofs")
	}
	wantBestResponse(t, swords.DefaultTokens, 0.58)
}

// With 12 tokens the loser of the first throw is down, so there are few exchanges to solve.
func TestBestResponseToSwordsMasterInAShortMatch(t *testing.T) {
	wantBestResponse(t, 12, 0.52)
}

func wantBestResponse(t *testing.T, tokens int, most float32) {
	t.Helper()
	best := bestResponseToMaster(tokens)
	t.Logf("from %d tokens each, a best response scores at most %.4f", tokens, best)
	if best < 0.5 || best > most {
		t.Errorf("a best response scores %.4f, want 0.5 to %v", best, most)
	}
}

func TestReducedStaysInTheTable(t *testing.T) {
	for tokens, want := range map[[2]int][2]int{
		{30, 30}: {30, 30}, {999, 999}: {38, 38}, {100, 95}: {38, 33}, {12, 500}: {12, 38}, {60, 500}: {20, 38},
	} {
		if got := (Exchange{Tokens: tokens}).Reduced().Tokens; got != want {
			t.Errorf("%v is reduced to %v, want %v", tokens, got, want)
		}
	}
}

func TestRoundedKeepsTheLeaderAndTheLastStake(t *testing.T) {
	for tokens, want := range map[[2]int][2]int{
		{30, 30}: {30, 30}, {32, 31}: {31, 30}, {17, 25}: {15, 21}, {18, 38}: {18, 36}, {11, 9}: {10, 9},
	} {
		if got := (Exchange{Tokens: tokens}).Rounded(3).Tokens; got != want {
			t.Errorf("%v is rounded to %v, want %v", tokens, got, want)
		}
	}
}

func BenchmarkSwordsExchange(b *testing.B) {
	for name, suspects := range map[string]Suspects{"hidden": AnyBlind, "partly shown": AnyBlind.Showing(swords.Rock, 2), "shown": 1} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				Swords(Exchange{Tokens: [2]int{30, 30}, Blind: MasterBlind(), Suspects: suspects, BlindPays: true})
			}
		})
	}
}
