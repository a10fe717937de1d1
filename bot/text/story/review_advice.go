package story

import (
	"cmp"
	"slices"
	"strings"

	"duelbot/bot/text/grammar"
	"duelbot/rules"
	"duelbot/rules/lang"
	"duelbot/rules/review"
	"duelbot/rules/sim"
)

// advice judges the move that a turning point's heading names. It returns nil if there is none.
func (t reviewTeller) advice(point review.TurningPoint) []string {
	d, isOwn := point.Decision, point.Against == t.review.Seat
	switch mistake := t.mistakeBesideLuck(point); {
	case mistake != nil && isOwn:
		return t.judge("review.verdict.mistake", t.review.Seat, mistake)
	case mistake != nil:
		return t.judge("review.verdict.unpunished", t.review.Seat, mistake)
	case point.Cause == review.Mistake && d.IsSlight():
		return t.judge("review.verdict.slight_mistake", point.Against, d)
	case point.Cause == review.Mistake:
		return t.judge("review.verdict.mistake", point.Against, d)
	case point.Cause != review.Guess || !isOwn:
		return nil
	case slices.ContainsFunc(d.Best, func(share sim.Share) bool { return share.Move == d.Move }):
		return t.judge("review.verdict.sound", point.Against, d)
	}
	return t.judge("review.verdict.as_good", point.Against, d)
}

// judge gives a verdict with its reason and its rule, and below them what best play does.
func (t reviewTeller) judge(verdict lang.Key, seat rules.Seat, d *review.Decision) []string {
	t.coach = t.coachOf(seat)
	said := t.Say(verdict, lang.Text("Fighter", t.Names[seat]), lang.Text("Move", t.coach.DecisionName(d)))
	if why := t.coach.Explain(d); why != "" {
		return []string{grammar.Sentences(said, why)}
	}
	if d.Read && !d.FoeRead {
		return []string{grammar.Sentences(said, t.explainAnswerToRead(d))}
	}
	if d.Cost == 0 {
		return []string{grammar.Sentences(said, t.explainSoundGuess(d)), t.bestPlay(d)}
	}
	return []string{grammar.Sentences(said, t.explainMistakenGuess(d)), t.bestPlay(d)}
}

// explainAnswerToRead is for a fighter who knew the foe's move for certain.
func (t reviewTeller) explainAnswerToRead(d *review.Decision) string {
	if d.Cost == 0 {
		return t.coach.Matchup(d.Move, d.Met).ruleInFavour()
	}
	key := lang.Key("review.reason.answer_to_seen")
	if !t.rulesPreferAnswer(d) {
		key = "review.reason.as_things_stand"
	}
	return t.recommend(key, d)
}

// explainSoundGuess names a move of a good foe's that this one beats, or else one that it does not lose to.
func (t reviewTeller) explainSoundGuess(d *review.Decision) string {
	outcome := func(foes sim.Share) Outcome { return t.coach.Matchup(d.Move, foes.Move).Outcome }
	// Of equals, MaxFunc returns the first: the solver's own reason, and then the likeliest move.
	likely := slices.MaxFunc(append([]sim.Share{d.Reason}, d.FoeBest...),
		func(a, b sim.Share) int { return cmp.Compare(outcome(a), outcome(b)) })
	matchup, name := t.coach.Matchup(d.Move, likely.Move), lang.Text("Likely", t.coach.MoveName(likely.Move))
	switch matchup.Outcome {
	case Wins:
		return grammar.Sentences(t.Say("review.reason.aimed_at", name), matchup.Rule)
	case Even:
		return grammar.Sentences(t.Say("review.reason.guards_against", name), matchup.Rule)
	}
	return grammar.Sentences(t.Say("review.reason.least_bad", name), matchup.ruleInFavour())
}

// explainMistakenGuess says what the move runs into, or else what it misses.
func (t reviewTeller) explainMistakenGuess(d *review.Decision) string {
	if d.IfRead != "" {
		answer := t.Say("review.reason.if_read", lang.Text("Answer", t.coach.MoveName(d.IfRead)))
		return grammar.Sentences(answer, t.coach.Matchup(d.Move, d.IfRead).Rule)
	}
	if d.Reason.Chance < d.FoeBest[0].Chance {
		return t.explainByLessLikelyMove(d)
	}
	likely := t.Say("review.reason.likely",
		lang.Text("Likely", t.coach.MoveName(d.Reason.Move)), lang.Text("Chance", t.chance(d.Reason.Chance)))
	switch made := t.coach.Matchup(d.Move, d.Reason.Move); {
	case !t.rulesPreferAnswer(d):
		return grammar.Sentences(likely, t.recommend("review.reason.as_things_stand", d))
	case made.Outcome == Loses:
		return grammar.Sentences(likely, made.Rule)
	}
	return grammar.Sentences(likely, t.recommend("review.reason.does_better", d))
}

// explainByLessLikelyMove leads with the better move, since a small chance of the foe's would not sound like a reason.
func (t reviewTeller) explainByLessLikelyMove(d *review.Decision) string {
	answer, foes := lang.Text("Answer", t.coach.MoveName(d.Answer)), lang.Text("Likely", t.coach.MoveName(d.Reason.Move))
	rule := t.coach.Matchup(d.Answer, d.Reason.Move).ruleInFavour()
	if !t.rulesPreferAnswer(d) {
		return grammar.Sentences(t.Say("review.reason.better_bet_as_things_stand", answer, foes), rule)
	}
	if made := t.coach.Matchup(d.Move, d.Reason.Move); made.Outcome == Loses {
		return grammar.Sentences(t.Say("review.reason.needless_risk", answer, foes), made.Rule)
	}
	return grammar.Sentences(t.Say("review.reason.better_bet", answer, foes), rule)
}

// rulesPreferAnswer reports whether what beats what is enough to show that best play's answer is the better move.
// If it is not, the fighters' numbers make it so.
func (t reviewTeller) rulesPreferAnswer(d *review.Decision) bool {
	return t.coach.Matchup(d.Answer, d.Reason.Move).Outcome > t.coach.Matchup(d.Move, d.Reason.Move).Outcome
}

// recommend names best play's answer, and gives its rule.
func (t reviewTeller) recommend(reason lang.Key, d *review.Decision) string {
	answer := t.Say(reason, lang.Text("Answer", t.coach.MoveName(d.Answer)))
	return grammar.Sentences(answer, t.coach.Matchup(d.Answer, d.Reason.Move).ruleInFavour())
}

func (t reviewTeller) bestPlay(d *review.Decision) string {
	var shares []string
	for _, share := range d.Best {
		shares = append(shares, t.Say("review.share",
			lang.Text("Move", t.coach.MoveName(share.Move)), lang.Text("Chance", t.chance(share.Chance))))
	}
	line := t.Say("review.best_play", lang.Text("Shares", strings.Join(shares, " · ")))
	if t.SmallPrint == nil {
		return line
	}
	return t.SmallPrint(line)
}
