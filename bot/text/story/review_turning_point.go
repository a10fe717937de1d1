package story

import (
	"cmp"

	"duelbot/bot/text/grammar"
	"duelbot/rules/lang"
	"duelbot/rules/review"
)

// causeEntries is how a cause is told.
type causeEntries struct {
	// loss labels it when the chances fell, and gain when they rose, if that differs.
	loss, gain lang.Key
	// event says what happened, where the moves do not.
	event lang.Key
}

var causes = map[review.Cause]causeEntries{
	review.Mistake:     {loss: "review.label.mistake", gain: "review.label.foes_mistake"},
	review.Guess:       {loss: "review.label.guess", gain: "review.label.foes_guess"},
	review.Read:        {loss: "review.label.unlucky_read", gain: "review.label.lucky_read"},
	review.Dice:        {loss: "review.label.unlucky_dice", gain: "review.label.lucky_dice", event: "review.event.dice"},
	review.Assumption:  {loss: "review.label.assumption", event: "review.event.assumption"},
	review.Yield:       {loss: "review.label.yield", event: "review.event.yield"},
	review.AgreedTerms: {loss: "offer.review.label", event: "offer.review.event"},
	review.Escape:      {loss: "review.label.escape", event: "review.event.escape"},
	review.Time:        {loss: "review.label.time", event: "review.event.time"},
	review.Abandoned:   {loss: "review.label.abandoned", event: "review.event.abandoned"},
	review.GMChange:    {loss: "review.label.gm", event: "review.event.gm_change"},
	review.Stunt:       {loss: "stunt.review.label", event: "stunt.review.event"},
	review.GMEnd:       {loss: "review.label.gm", event: "review.event.gm_end"},
}

// labelsWithMistake has the labels for luck in a round in which the reader also made a clear mistake.
// A guess that lost needs none, since the mistake is then its cause.
var labelsWithMistake = map[review.Cause]causeEntries{
	review.Guess: {gain: "review.label.guess_despite_mistake"},
	review.Read:  {loss: "review.label.read_and_mistake", gain: "review.label.read_despite_mistake"},
	review.Dice:  {loss: "review.label.dice_and_mistake", gain: "review.label.dice_despite_mistake"},
}

// mistakeBesideLuck returns the reader's own clear mistake in a round that luck decided, or nil.
func (t reviewTeller) mistakeBesideLuck(point review.TurningPoint) *review.Decision {
	own := point.Unpunished
	if point.Against == t.review.Seat {
		own = point.Decision
	}
	if _, isLuck := labelsWithMistake[point.Cause]; !isLuck || own == nil || own.Cost == 0 || own.IsSlight() {
		return nil
	}
	return own
}

func (t reviewTeller) entriesFor(point review.TurningPoint) causeEntries {
	entries, d := causes[point.Cause], point.Decision
	switch {
	case point.Cause == review.GMEnd && t.InTournament: // It has no GM.
		return causeEntries{loss: "review.label.stopped", event: "review.event.stopped"}
	case point.Cause == review.Mistake && point.CountsAs() == review.Guess:
		return causeEntries{loss: "review.label.guess_and_slight_mistake", gain: "review.label.foes_guess_and_slight_mistake"}
	case point.Cause == review.Mistake && d.IsSlight():
		return causeEntries{loss: "review.label.slight_mistake", gain: "review.label.foes_slight_mistake"}
	case point.Cause == review.Dice && d == nil:
		entries.event = "review.event.staggered"
	case point.Cause == review.Read && d != nil && !d.Read && !d.FoeRead:
		entries.event = "review.event.no_read"
	}
	if t.mistakeBesideLuck(point) != nil {
		entries.loss, entries.gain = labelsWithMistake[point.Cause].loss, labelsWithMistake[point.Cause].gain
	}
	return entries
}

func (t reviewTeller) heading(point review.TurningPoint) string {
	entries := t.entriesFor(point)
	label := entries.loss
	if point.Against != t.review.Seat {
		label = cmp.Or(entries.gain, entries.loss)
	}
	return t.Say("review.heading", lang.Text("Round", t.RoundName()), lang.Number("Number", point.Round),
		lang.Text("From", t.chance(point.From)), lang.Text("To", t.chance(point.To)), lang.Text("Label", t.Say(label)))
}

// lines says what happened, and then gives at most one piece of advice. Without any, it gives the rule that applied.
// So it does for boxes that were ticked unopposed, which the advice may not speak of.
func (t reviewTeller) lines(point review.TurningPoint) []string {
	var meeting, rule, event string
	advice := t.advice(point)
	if d := point.Last; d != nil {
		meeting = t.meeting(point)
		if coach := t.coachOf(point.Against); advice == nil || ticksUnopposed(coach, d) {
			rule = coach.Matchup(d.Move, d.Met).Rule
		}
	}
	if key := t.entriesFor(point).event; key != "" {
		event = t.Say(key, lang.Text("Fighter", t.Names[point.Against]))
	}
	return append([]string{grammar.Sentences(meeting, rule, event)}, advice...)
}

// meeting says which moves ended the round, and who knew of whose.
func (t reviewTeller) meeting(point review.TurningPoint) string {
	d := point.Last
	fighter, foe, move := t.Names[point.Against], t.Names[1-point.Against], t.coach.MoveName(d.Move)
	if d.Met == "" {
		return t.Say("review.chose", lang.Text("Fighter", fighter), lang.Text("Move", move))
	}
	met, key := t.coach.MoveName(d.Met), lang.Key("review.met")
	switch {
	case d.Read && d.FoeRead:
		key = "review.both_read"
	case d.Read:
		return t.Say("review.read",
			lang.Text("Reader", fighter), lang.Text("Target", foe), lang.Text("Seen", met), lang.Text("Answer", move))
	case d.FoeRead:
		return t.Say("review.read",
			lang.Text("Reader", foe), lang.Text("Target", fighter), lang.Text("Seen", move), lang.Text("Answer", met))
	}
	return t.Say(key, lang.Text("Fighter", fighter), lang.Text("Move", move), lang.Text("Foe", foe), lang.Text("Met", met))
}
