package solve

import (
	"slices"
	"testing"

	"duelbot/rules"
	"duelbot/rules/swords"
)

func TestWorthsAgreeWithTheSolver(t *testing.T) {
	for first := swords.TableStake; first <= mostTokens; first += 3 {
		for second := swords.TableStake; second <= mostTokens; second += 3 {
			tokens, blind := [2]int{first, second}, (first+second/2)%len(allBlinds)
			if stored, solved := *worths.cell(blind, tokens), worths.worth(blind, tokens); max(stored-solved, solved-stored) > 1 {
				t.Errorf("%v tokens, blind %d: the table has %d, the solver finds %d; run go generate", tokens, blind, stored, solved)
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

// turning is one of the three ways in which master may have turned its blind,
// with the opponent's blind and moves turned back to match.
type turning struct {
	*game
	at     int
	chance float32
}

// inferring returns master's score in the first exchange, summed over the turnings,
// against a perfect opponent who knows only how likely each is after the bids so far.
func inferring(plan *Plan, turnings [3]turning) float32 {
	moves, throw := turnings[0].nodes[turnings[0].at].moves[0], turnings[0].nodes[turnings[0].at].throw
	var scores []float32
	for b := range moves {
		var score float32
		for a := range moves {
			next := turnings
			for by, t := range turnings {
				first, second := turnedMove(a, by, throw), turnedMove(b, by, throw)
				next[by].chance *= plan.mixes[t.at][first]
				if next[by].at = int(t.nodes[t.at].next[first][second]); throw {
					score += next[by].chance * t.throws[t.at][first][second]
				} else if next[by].at < root {
					score += next[by].chance * t.values[next[by].at]
				}
			}
			if next[0].at >= root {
				score += inferring(plan, next)
			}
		}
		scores = append(scores, score)
	}
	return slices.Min(scores)
}

func turnedMove(move, by int, throw bool) int {
	if throw {
		return (move + by) % shapes
	}
	return turnedBids[by][move]
}

var turnedBids = func() (turned [shapes][widest]int) {
	bids := swords.Moves(swords.BidPhase)
	for by := range turned {
		for move, bid := range bids {
			turned[by][move] = slices.IndexFunc(bids, func(other rules.Move) bool {
				return swords.SpreadOf(other.Verb) == swords.SpreadOf(bid.Verb).Turned(swords.Shape(by))
			})
		}
	}
	return turned
}()

// In the first exchange the opponent infers master's blind from its bids, by Bayes'
// rule over the whole tree. After it they are simply told the blind, which is more
// than any inference can learn. So no real opponent scores more than this one.
func TestBestResponseToSwordsMaster(t *testing.T) {
	if testing.Short() {
		t.Skip("solves thousands of exchanges")
	}
	t.Parallel()
	opening := Exchange{Tokens: [2]int{30, 30}, Blind: MasterBlind(), Suspects: AnyBlind, BlindPays: true, Opening: true}
	plan, games := Swords(opening), opening.games(exploiter{}.score)
	var best float32
	for _, blind := range allBlinds {
		var turnings [3]turning
		for by := range turnings {
			turnings[by] = turning{games[slices.Index(allBlinds[:], blind.Turned(swords.Shape(by)))], root, 1.0 / 3}
		}
		best = max(best, 1-inferring(plan, turnings))
	}
	{
		og := worths.games(opening)
		var w float32
		for _, blind := range allBlinds {
			var turnings [3]turning
			for by := range turnings {
				turnings[by] = turning{og[slices.Index(allBlinds[:], blind.Turned(swords.Shape(by)))], root, 1.0 / 3}
			}
			w = max(w, 1-inferring(plan, turnings))
		}
		t.Log("first only", w)
	} //X
	for _, g := range games {
		t.Log(g.bestResponse(plan), *worths.cell(g.blind, [2]int{30, 30}))
	}
	t.Logf("a best response scores at most %.4f", best)
	if best > 0.58 || best < 0.5 {
		t.Errorf("a best response scores %.4f, want 0.5 to 0.58", best)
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

func BenchmarkSwordsExchange(b *testing.B) {
	for name, suspects := range map[string]Suspects{"hidden": AnyBlind, "partly shown": AnyBlind.Showing(swords.Rock, 2), "shown": 1} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				Swords(Exchange{Tokens: [2]int{30, 30}, Blind: MasterBlind(), Suspects: suspects, BlindPays: true})
			}
		})
	}
}
