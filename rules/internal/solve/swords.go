package solve

import (
	"cmp"
	"math/bits"
	"sync"

	"duelbot/rules/swords"
)

//go:generate go run ./gen

// Plan is fighter 0's mix at every node of an exchange.
type Plan struct {
	graph *graph
	mixes []scores
}

// Mix returns a probability for each of swords.Moves, in the phase that follows these bids.
func (p *Plan) Mix(bids Bids) []float64 {
	at := p.graph.index[bids]
	mix := make([]float64, p.graph.nodes[at].moves[0])
	for i := range mix {
		mix[i] = float64(p.mixes[at][i])
	}
	return mix
}

const (
	// maxTokens is the most that the table of worths covers.
	maxTokens = 40
	// maxGain is the most that one exchange adds to a fighter's tokens.
	maxGain   = 2
	worthSpan = maxTokens - swords.TableStake + 1
)

// Worths is what fighter 0 can be sure to score, in thousandths, as a mean over
// fighter 1's blinds: by how much of that blind has been shown, and then by each
// token count less swords.TableStake.
type Worths [len(knowledge)][worthSpan][worthSpan]int16

// sureWin is a score of 1, in thousandths.
const sureWin = 1000

// knowledge divides the six blinds into the sets of suspects that remain once no part of a blind has been shown,
// one part, or all of it.
var knowledge = [...][]Suspects{
	{AnyBlind},
	{AnyBlind.Showing(swords.Rock, 0), AnyBlind.Showing(swords.Rock, 1), AnyBlind.Showing(swords.Rock, 2)},
	{1, 2, 4, 8, 16, 32},
}

// shown returns the suspects' place in knowledge.
func (s Suspects) shown() int {
	switch {
	case s == AnyBlind:
		return 0
	case bits.OnesCount8(uint8(s)) > 1:
		return 1
	}
	return 2
}

func (w *Worths) cell(shown int, tokens [2]int) *int16 {
	row := min(tokens[0], maxTokens) - swords.TableStake
	column := min(tokens[1], maxTokens) - swords.TableStake
	return &w[shown][row][column]
}

// Reduced returns an exchange with much the same stakes that the table of worths covers.
func (e Exchange) Reduced() Exchange {
	// Below two stakes the next loss may be the last, so such a count is kept as it is.
	const safe = 2*swords.TableStake + maxGain
	excess := max(e.Tokens[0], e.Tokens[1]) - (maxTokens - maxGain)
	for seat, tokens := range e.Tokens {
		e.Tokens[seat] = max(tokens-max(excess, 0), min(tokens, safe))
	}
	return e
}

// Rounded returns an exchange with up to two steps of tokens less, so that several share one plan. It does
// not change who is ahead nor, if the step divides the stake, whether a loss of the whole stake ends the match.
func (e Exchange) Rounded(step int) Exchange {
	fewest := min(e.Tokens[0], e.Tokens[1])
	for seat, tokens := range e.Tokens {
		lead := tokens - fewest
		if lead > 0 {
			lead = max(lead-lead%step, 1)
		}
		e.Tokens[seat] = fewest - fewest%step + lead
	}
	return e
}

// Swords solves an exchange that Reduced has returned.
func Swords(e Exchange) *Plan { return worths.plan(e, fullIterations) }

// SwordsRoughly is like Swords, but stops early.
func SwordsRoughly(e Exchange) *Plan { return worths.plan(e, roughIterations) }

func (w *Worths) plan(e Exchange, iterations int) *Plan {
	if !e.Opening {
		games := w.games(e)
		if len(games) == 1 {
			return games[0].solveExactly()
		}
		return minimiseRegret([][]*game{games}, 0, iterations)
	}
	// The three plans hide the blind only together, so all come from the same run.
	var games [][]*game
	own := e.Blind.Favourite()
	for _, favourite := range swords.Shapes() {
		rotated := e
		rotated.Blind = e.Blind.Rotated(3 + favourite - own)
		games = append(games, w.games(rotated))
	}
	return minimiseRegret(games, int(own), iterations)
}

func (w *Worths) games(e Exchange) []*game {
	return e.games(func(after aftermath, _ int) float32 {
		tokens := after.tokens
		if score, over := finalScore(tokens, e.Last); over {
			return score
		}
		return float32(*w.cell(after.suspects.shown(), tokens)) / sureWin
	})
}

// finalScore scores a match that ends with these tokens: however it ends, the richer fighter wins.
func finalScore(tokens [2]int, last bool) (score float32, over bool) {
	lead := cmp.Compare(tokens[0], tokens[1]) // -1, 0 or 1
	score = float32(1+lead) / 2
	over = last || min(tokens[0], tokens[1]) < swords.TableStake
	return score, over
}

// MasterBlind is the blind that the table of worths assumes, up to a rotation of the shapes.
func MasterBlind() swords.Spread { return swords.Spread{2, 1, 0} }

// worth solves one cell of the table from those with fewer tokens in all.
func (w *Worths) worth(shown int, tokens [2]int) int16 {
	var total float32
	for _, suspects := range knowledge[shown] {
		e := Exchange{Tokens: tokens, Blind: MasterBlind(), Suspects: suspects, BlindPays: true}
		plan := w.plan(e, fullIterations)
		for _, g := range w.games(e) {
			total += g.bestResponse(plan)
		}
	}
	return int16(total*sureWin/float32(len(allBlinds)) + 0.5)
}

// ComputeWorths builds the table under the default options. Every exchange
// lowers the sum of the tokens, so cells are solved in order of that sum.
func ComputeWorths() *Worths {
	w := new(Worths)
	for sum := 2 * swords.TableStake; sum <= 2*maxTokens; sum++ {
		var cells sync.WaitGroup
		for first := max(swords.TableStake, sum-maxTokens); first <= min(sum-swords.TableStake, maxTokens); first++ {
			for shown := range knowledge {
				tokens := [2]int{first, sum - first}
				cells.Go(func() { *w.cell(shown, tokens) = w.worth(shown, tokens) })
			}
		}
		cells.Wait()
	}
	return w
}
