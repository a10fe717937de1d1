package sim

import (
	"math"
	"slices"

	"duelbot/rules"
	"duelbot/rules/match"
	"duelbot/rules/npc"
)

// Report is what a run found, as `duelbot sim --json` prints it.
type Report struct {
	Matches int    `json:"matches"`
	Seed    uint64 `json:"seed"`
	// Sides lists the sides to which Wins and Intervals belong.
	Sides []rules.Side `json:"sides"`
	Wins  []int        `json:"wins"`
	// Intervals holds the 95% Wilson interval of each side's share of wins.
	Intervals [][2]float64 `json:"intervals"`
	Draws     int          `json:"draws"`
	Rounds    Lengths      `json:"rounds"`
	Seats     []SeatReport `json:"seats"`
	// Falls counts, for each of Sides, the matches in which one of that side went down or was beaten.
	Falls []int `json:"falls"`
	// FirstRoundFalls counts the matches in which anybody did so in the first round.
	FirstRoundFalls int `json:"first_round_falls"`
	// HasStaggers is set if the rule set can stagger a fighter, so that a count of 0 means something.
	HasStaggers bool `json:"-"`
}

// Lengths describes how many rounds the matches took.
type Lengths struct {
	Mean   float64 `json:"mean"`
	P10    int     `json:"p10"`
	Median int     `json:"median"`
	P90    int     `json:"p90"`
}

// SeatReport is how one seat played.
type SeatReport struct {
	Style    npc.Style      `json:"style"`
	Actions  []ActionReport `json:"actions"`
	Staggers int            `json:"staggers"`
}

// ActionReport counts an action's uses, and its wins: a hit, a block, an evasion or a throw won.
type ActionReport struct {
	Action string `json:"action"`
	Used   int    `json:"used"`
	Won    int    `json:"won"`
}

// Score returns a side's mean score: 1 for a win, a half for a draw.
func (r Report) Score(side rules.Side) float64 {
	wins := 0
	if at := slices.Index(r.Sides, side); at >= 0 {
		wins = r.Wins[at]
	}
	return (float64(wins) + float64(r.Draws)/2) / float64(r.Matches)
}

// sidesOf lists sides from 0 without gaps, so that a list by side can be indexed
// by the side. Numbers far beyond the seats' get only their own place.
func sidesOf(setup match.Setup) []rules.Side {
	var sides []rules.Side
	for _, fighter := range setup.Fighters {
		sides = append(sides, fighter.Side)
		for side := rules.Side(0); fighter.Side < 100 && side < fighter.Side; side++ {
			sides = append(sides, side)
		}
	}
	slices.Sort(sides)
	return slices.Compact(sides)
}

func (t *tally) report(run Run) Report {
	report := Report{
		Matches: run.Matches,
		Seed:    run.Seed,
		Sides:   sidesOf(run.Setup),
		Draws:   t.wins[rules.NoSide],
		Rounds:  lengthsOf(t.lengths, run.Matches),

		FirstRoundFalls: t.firstRoundFalls,
		HasStaggers:     t.ruleSet.hasStaggers,
	}
	for _, side := range report.Sides {
		report.Wins = append(report.Wins, t.wins[side])
		report.Falls = append(report.Falls, t.falls[side])
		report.Intervals = append(report.Intervals, wilson(t.wins[side], run.Matches))
	}
	for seat, style := range run.Styles {
		counts := &t.seats[seat]
		report.Seats = append(report.Seats, SeatReport{style, t.ruleSet.actions(counts), counts.staggers})
	}
	return report
}

func lengthsOf(counts []int, matches int) Lengths {
	percentile := func(percent int) int {
		seen := 0
		return slices.IndexFunc(counts, func(count int) bool {
			seen += count
			return 100*seen >= percent*matches
		})
	}
	total := 0
	for rounds, count := range counts {
		total += rounds * count
	}
	return Lengths{
		Mean:   float64(total) / float64(matches),
		P10:    percentile(10),
		Median: percentile(50),
		P90:    percentile(90),
	}
}

// z95 is the normal quantile of a 95% interval.
const z95 = 1.959964

func wilson(successes, trials int) [2]float64 {
	n := float64(trials)
	share, pad := float64(successes)/n, z95*z95/n
	centre := (share + pad/2) / (1 + pad)
	radius := z95 * math.Sqrt(share*(1-share)/n+pad/(4*n)) / (1 + pad)
	return [2]float64{max(centre-radius, 0), min(centre+radius, 1)}
}
