package pressure

// The narrator has told what happened, so the coach's remark says what to make of it.

import (
	"duelbot/bot/game/lesson"
	"duelbot/rules"
	"duelbot/rules/lang"
	"duelbot/rules/pressure"
)

func remarkAgainstDefend(o lesson.Outcome) lang.Phrase {
	return lang.New(lang.KeyOf("lesson.pressure.against_defend", finalAction(o, lesson.Learner).Verb()))
}

func remarkAgainstHeavy(o lesson.Outcome) lang.Phrase {
	return lang.New(lang.KeyOf("lesson.pressure.against_heavy", finalAction(o, lesson.Learner).Verb()))
}

func remarkAgainstCounter(o lesson.Outcome) lang.Phrase {
	return lang.New(lang.KeyOf("lesson.pressure.against_counter", finalAction(o, lesson.Learner).Verb()))
}

func remarkAgainstLight(o lesson.Outcome) lang.Phrase {
	return lang.New(lang.KeyOf("lesson.pressure.against_light", finalAction(o, lesson.Learner).Verb()))
}

func remarkAgainstStaggered(o lesson.Outcome) lang.Phrase {
	return lang.New(lang.KeyOf("lesson.pressure.against_staggered", finalAction(o, lesson.Learner).Verb()))
}

// remarkOnGuess says how the learner's first choice would fare, if they kept it.
func remarkOnGuess(o lesson.Outcome) lang.Phrase {
	return lang.New(lang.KeyOf("lesson.pressure.first_choice", o.Verb))
}

func remarkOnLastRound(o lesson.Outcome) lang.Phrase {
	if finalAction(o, lesson.Partner) == pressure.NoAction {
		return remarkAgainstStaggered(o)
	}
	return remarkAgainstLight(o)
}

// finalAction returns what a fighter did in the round, which after a read need not be the move that was pressed.
func finalAction(o lesson.Outcome, seat rules.Seat) pressure.Action {
	revealed, _ := lesson.FirstEvent[pressure.Revealed](o.Events)
	return revealed.Acts[seat].Action
}
