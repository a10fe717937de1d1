package review

import (
	"context"

	"duelbot/rules"
	"duelbot/rules/internal/solve"
	"duelbot/rules/match"
	"duelbot/rules/pressure"
)

// pressureJudge looks every position up in the table that the odds come from.
type pressureJudge struct {
	veil veiledGuess
	// now is where the match stands, and earlier where it stood before the last observation.
	now, earlier solved
	last         observation
	// everMarked has every mark that each fighter has had, so that a game is not solved again when one wears off.
	everMarked [2]pressure.Marks
	inexact    bool
}

// solved is a position, with the game that it is in.
type solved struct {
	pair     solve.Pair
	table    *solve.Table
	position solve.Position
}

func newPressureJudge(match.View) judge { return new(pressureJudge) }

func (j *pressureJudge) watch(seen observation) {
	j.last, j.earlier = seen, j.now
	j.veil.watch(seen.events)
}

func (j *pressureJudge) score(ctx context.Context, view match.View) (float64, error) {
	pair, position := j.gameOf(view.Table.(pressure.View))
	for seat, stance := range position.Stances {
		j.everMarked[seat] = j.everMarked[seat].With(stance.Marks)
	}
	if covering := pair.Covering(j.everMarked); covering.Solvable() {
		pair = covering
	} else {
		j.inexact = true
	}
	// The game changes only with a GM's healing or stunt, or if a veiled fighter's effect shows itself.
	if pair != j.now.pair {
		if !pair.Solvable() {
			return 0, ErrTooLarge
		}
		table, err := solve.Pressure(ctx, pair)
		if err != nil {
			return 0, err
		}
		j.now.pair, j.now.table = pair, table
	}
	j.now.position = position
	return min(max(j.now.table.Round(position).Value, 0), 1), nil
}

func (j *pressureJudge) gameOf(view pressure.View) (solve.Pair, solve.Position) {
	var fighters [2]*pressure.FighterView
	for seat, f := range view.Fighters {
		if f.Veiled {
			f = j.veil.assume(rules.Seat(seat), f)
		}
		fighters[seat] = &f
	}
	position := solve.PositionOf(view, fighters)
	sheets := [2]pressure.Sheet{fighters[0].Sheet, fighters[1].Sheet}
	pair := solve.PairOf(view.Options, sheets, [2]rules.Side{fighters[0].Side, fighters[1].Side})
	for seat := range pair.Sheets {
		// A GM may have healed a fighter beyond their start. The table then lets a drain do so too, unlike the rules.
		sheet := &pair.Sheets[seat]
		if most := max(position.Health[seat], j.now.pair.Sheets[seat].Health); most > sheet.Health {
			sheet.Health = most
			j.inexact = j.inexact || sheet.CanHeal()
		}
	}
	return pair, position
}

func (j *pressureJudge) accuracy() (exact bool, assumed rules.Seats) {
	return !j.inexact && j.veil.assumed == 0, j.veil.assumed
}

func (j *pressureJudge) verdict(from, to float64) verdict {
	round := pressureRound{
		Round:   j.earlier.table.Round(j.earlier.position),
		readers: j.last.before.Table.(pressure.View).Readers,
		actions: finalActions(j.last.events),
	}
	v := round.judgeChoices(from)

	// The dice can account only for what they might have brought. An escape is no luck at all.
	a, b := round.index(0), round.index(1)
	if j.last.after.Ending != match.ByEscape {
		least, most := j.earlier.table.Span(j.earlier.position, a, b)
		v.swing.Dice = min(max(to, least), most) - round.Final[a][b]
	}
	v.swing.Other = to - from - v.swing.sum()
	return v
}

// finalActions returns those of the first round among the events. Any other has passed by itself.
func finalActions(events []rules.Event) (actions [2]pressure.Action) {
	for _, event := range events {
		if revealed, is := event.(pressure.Revealed); is {
			return [2]pressure.Action{revealed.Acts[0].Action, revealed.Acts[1].Action}
		}
	}
	return actions
}
