package pressure

import (
	"duelbot/bot/text/grammar"
	"duelbot/bot/text/story"
	"duelbot/bot/text/theme"
	"duelbot/rules"
	"duelbot/rules/lang"
	"duelbot/rules/match"
	"duelbot/rules/pressure"
	"duelbot/rules/review"
)

// coach implements story.Coach.
type coach struct {
	story.Narrator
	options match.Options
}

func (n teller) Coach(options match.Options) story.Coach { return coach{n.Narrator, options} }

func (c coach) MoveName(verb rules.Verb) string { return c.Theme.Word(theme.Word(verb)) }

func (c coach) DecisionName(d *review.Decision) string { return c.MoveName(d.Move) }

// winningRules has the rule for each action that beats another, by the winner and the loser.
var winningRules = map[[2]pressure.Action]lang.Key{
	{pressure.Light, pressure.Counter}:  "review.pressure.rule.light_beats_counter",
	{pressure.Counter, pressure.Heavy}:  "review.pressure.rule.counter_beats_heavy",
	{pressure.Heavy, pressure.Defend}:   "review.pressure.rule.heavy_beats_defend",
	{pressure.Defend, pressure.Light}:   "review.pressure.rule.block",
	{pressure.Light, pressure.NoAction}: "review.pressure.rule.staggered",
	{pressure.Heavy, pressure.NoAction}: "review.pressure.rule.staggered",
}

func (c coach) Matchup(move, other rules.Verb) story.Matchup {
	own, foes := pressure.ActionOf(move), pressure.ActionOf(other)
	if rule, wins := winningRules[[2]pressure.Action{own, foes}]; wins {
		return story.Matchup{Rule: c.Say(rule), Outcome: story.Wins}
	}
	if rule, loses := winningRules[[2]pressure.Action{foes, own}]; loses {
		return story.Matchup{Rule: c.Say(rule), Outcome: story.Loses}
	}
	// An attack risks nothing against a dodge, and most often lands.
	switch {
	case isAttack(own) && isDodge(foes):
		return story.Matchup{Rule: c.dodgeRule("review.pressure.rule.attack_on_dodge", foes), Outcome: story.Wins}
	case isDodge(own) && isAttack(foes):
		return story.Matchup{
			Rule:    c.dodgeRule("review.pressure.rule.dodge_fails", own),
			Outcome: story.Loses,
			Upside:  c.dodgeRule("review.pressure.rule.dodge_softens", own),
		}
	}
	return story.Matchup{Rule: c.evenRule(own, foes), Outcome: story.Even}
}

func (c coach) evenRule(own, foes pressure.Action) string {
	switch {
	case isDodge(own):
		return c.dodgeRule("review.pressure.rule.nothing_to_dodge", own)
	case isDodge(foes):
		return c.dodgeRule("review.pressure.rule.nothing_to_dodge", foes)
	case foes == pressure.NoAction:
		return c.Say("review.pressure.rule.nothing_to_stop")
	case foes == pressure.Heavy:
		return c.Say("review.pressure.rule.clash_stops_heavy")
	case isAttack(own):
		return c.Say("review.pressure.rule.clash")
	case c.options.TiesAddPressure:
		return c.Say("review.pressure.rule.tense_standoff")
	}
	return c.Say("review.pressure.rule.standoff")
}

func (c coach) dodgeRule(rule lang.Key, dodge pressure.Action) string {
	return c.Say(rule, lang.Text("Dodge", c.MoveName(dodge.Verb())))
}

func isDodge(action pressure.Action) bool {
	return action == pressure.Evade || action == pressure.Escape
}

// Explain is for a move against a foe who is staggered.
func (c coach) Explain(d *review.Decision) string {
	switch {
	case d.Met != "":
		return ""
	case d.Cost == 0:
		return c.Matchup(d.Move, d.Met).Rule
	}
	best := d.Best[0].Move
	reason := c.Say("review.pressure.reason.free_round", lang.Text("Answer", c.MoveName(best)))
	return grammar.Sentences(reason, c.Matchup(best, d.Met).Rule)
}

func (c coach) WhyInexact() string { return c.Say("review.pressure.inexact") }
