package swords

import (
	"duelbot/bot/text/grammar"
	"duelbot/bot/text/story"
	"duelbot/bot/text/theme"
	"duelbot/rules"
	"duelbot/rules/lang"
	"duelbot/rules/match"
	"duelbot/rules/review"
	"duelbot/rules/swords"
)

// coach implements story.Coach.
type coach struct {
	story.Narrator
	options match.Options
}

func (n teller) Coach(options match.Options) story.Coach { return coach{n.Narrator, options} }

func (c coach) MoveName(verb rules.Verb) string {
	spread := swords.SpreadOf(verb)
	switch {
	case verb == swords.Fold:
		return c.Theme.Word(theme.Folding)
	case swords.PhaseOf(verb) == swords.ThrowPhase:
		return shapeName(c.Theme, spread.Favourite())
	}
	return c.Say("review.swords.bid", c.bidValue(verb))
}

var numberedBids = [swords.BiddingRounds]lang.Key{
	"review.swords.first_bid", "review.swords.second_bid", "review.swords.third_bid",
}

func (c coach) DecisionName(d *review.Decision) string {
	if d.Move == swords.Fold || swords.PhaseOf(d.Move) == swords.ThrowPhase {
		return c.MoveName(d.Move)
	}
	return c.Say(numberedBids[d.EarlierBids], c.bidValue(d.Move))
}

// bidValue spells a bid as the cards do.
func (c coach) bidValue(bid rules.Verb) lang.Value {
	return lang.Text("Bid", spreadText(c.Language, c.Theme, swords.SpreadOf(bid)))
}

func (c coach) Matchup(move, other rules.Verb) story.Matchup {
	own, foes := swords.SpreadOf(move).Favourite(), swords.SpreadOf(other).Favourite()
	switch {
	case move == swords.Fold || other == swords.Fold:
		return story.Matchup{Rule: c.foldRule("review.swords.rule.fold")}
	case swords.PhaseOf(move) != swords.ThrowPhase:
		return story.Matchup{Rule: c.Say("review.swords.rule.bids")}
	case own == foes:
		return story.Matchup{Rule: c.Say("review.swords.rule.same_shape", lang.Number("Bonus", swords.BlindTokens))}
	case own == foes.BeatenBy():
		return story.Matchup{Rule: c.beatsRule(own, foes), Outcome: story.Wins}
	}
	return story.Matchup{Rule: c.beatsRule(foes, own), Outcome: story.Loses}
}

func (c coach) beatsRule(winner, loser swords.Shape) string {
	rule := lang.Key("review.swords.rule.beats")
	if !c.options.BlindPays {
		rule = "review.swords.rule.beats_without_blind"
	}
	return c.Say(rule, lang.Text("Winner", shapeName(c.Theme, winner)), lang.Text("Loser", shapeName(c.Theme, loser)),
		lang.Number("Bonus", swords.BlindTokens))
}

func (c coach) foldRule(rule lang.Key) string {
	return c.Say(rule, lang.Number("Fold", swords.FoldCost), lang.Number("Throw", swords.TableStake))
}

// Explain judges a bid or a fold by the throw that it leads to, since no bid beats another.
func (c coach) Explain(d *review.Decision) string {
	best := d.Best[0].Move
	switch {
	case swords.PhaseOf(d.Move) == swords.ThrowPhase:
		return ""
	case d.Cost == 0:
		return c.Matchup(d.Move, "").Rule
	case d.Move == swords.Fold:
		return grammar.Sentences(c.Say("review.swords.reason.play_on"), c.foldRule("review.swords.rule.fold_never_wins"))
	case best == swords.Fold:
		return grammar.Sentences(c.Say("review.swords.reason.fold"), c.Matchup(best, "").Rule)
	}
	reason := c.Say("review.swords.reason.better_bid", c.bidValue(best))
	if isSplit(best) && !isSplit(d.Move) {
		return grammar.Sentences(reason, c.Say("review.swords.rule.split_bid"))
	}
	return grammar.Sentences(reason, c.Matchup(best, "").Rule)
}

func isSplit(bid rules.Verb) bool {
	first, second := swords.SpreadOf(bid).BidShapes()
	return first != second
}

func (c coach) WhyInexact() string { return c.Say("review.swords.inexact") }
