package story

import (
	"duelbot/bot/text/grammar"
	"duelbot/rules"
	"duelbot/rules/lang"
	"duelbot/rules/pressure"
	"duelbot/rules/review"
)

// goalCoach adds what a goal's own action is worth to a coach, for the moves of one fighter.
type goalCoach struct {
	Coach
	language lang.Language
	// ownAction ticks two boxes. hasGoal is set if it does so for this fighter, and unset if for their foe.
	ownAction rules.Verb
	hasGoal   bool
}

// coachOf returns the coach for one fighter's moves.
func (t reviewTeller) coachOf(seat rules.Seat) Coach {
	coach, goal := t.teller().Coach(t.review.Options), t.review.Options.Goal
	if !goal.IsSet() {
		return coach
	}
	return goalCoach{coach, t.Language, goal.Kind.OwnAction().Verb(), t.review.WithGoal.Has(seat)}
}

// ownActionIn reports whether the fighter with the goal plays its own action, and whether their foe attacks.
func (c goalCoach) ownActionIn(move, other rules.Verb) (isPlayed, isAttacked bool) {
	if !c.hasGoal {
		move, other = other, move
	}
	return move == c.ownAction, other == pressure.Light.Verb() || other == pressure.Heavy.Verb()
}

func ticksUnopposed(coach Coach, d *review.Decision) bool {
	withGoal, hasGoal := coach.(goalCoach)
	isPlayed, isAttacked := withGoal.ownActionIn(d.Move, d.Met)
	return hasGoal && isPlayed && !isAttacked && d.Met != ""
}

func (c goalCoach) Matchup(move, other rules.Verb) Matchup {
	matchup := c.Coach.Matchup(move, other)
	isPlayed, isAttacked := c.ownActionIn(move, other)
	if !isPlayed {
		return matchup
	}
	action := lang.Text("Action", c.MoveName(c.ownAction))
	if !isAttacked {
		matchup = Matchup{Rule: c.language.Say("goal.review.unopposed", action), Outcome: Loses}
		if c.hasGoal {
			matchup.Outcome = Wins
		}
		return matchup
	}
	ticks := c.language.Say("goal.review.opposed", action)
	matchup.Rule = grammar.Sentences(matchup.Rule, ticks)
	if matchup.Upside != "" {
		matchup.Upside = grammar.Sentences(matchup.Upside, ticks)
	}
	return matchup
}

// Explain leaves to the rule set only a move against a foe who has none. That may be best for its boxes.
func (c goalCoach) Explain(d *review.Decision) string {
	best := d.Move
	if d.Cost > 0 {
		best = d.Best[0].Move
	}
	if d.Met == "" && c.hasGoal && best == c.ownAction {
		return c.Matchup(best, d.Met).Rule
	}
	return c.Coach.Explain(d)
}
