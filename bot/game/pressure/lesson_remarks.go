package pressure

import (
	"fmt"

	"duelbot/bot/game/lesson"
	"duelbot/rules"
	"duelbot/rules/pressure"
)

// remarks has what the coach says of each of the learner's actions, against one of the partner's.
// The narrator has told what happened, so a remark says what to make of it.
type remarks map[pressure.Action]string

func (r remarks) remark(o lesson.Outcome) string { return r[finalAction(o, lesson.Learner)] }

var againstDefend = remarks{
	pressure.Light:   "{defend} stops {light}, and being blocked costs you 1 {pressure}. {heavy} breaks through.",
	pressure.Heavy:   "Right. {heavy} breaks through {defend}, and only {counter} punishes it.",
	pressure.Defend:  "Safe, but two guards only watch each other. {heavy} would have broken through.",
	pressure.Counter: "{counter} catches only {heavy}, and none came. Your own {heavy} would have broken through.",
	pressure.Evade:   "There was nothing to dodge, so the bad roll cost you nothing. {heavy} would have broken through.",
}

var againstHeavy = remarks{
	pressure.Light:   "Even {light} stops {heavy}: any two attacks clash. The price is 1 {pressure} each.",
	pressure.Heavy:   "Any two attacks clash, so attacking is also a defence. The price is 1 {pressure} each.",
	pressure.Defend:  "{defend} stops only {light}. Any attack would have clashed, for 1 {pressure} each and no damage.",
	pressure.Counter: "The best answer, if you are sure. If not, any two attacks clash, for 1 {pressure} each.",
	pressure.Evade:   "Lucky: that works under one time in three. Each 6 also sheds 1 {pressure}.",
}

var againstCounter = remarks{
	pressure.Light:   "{light} does only 1 by itself, and the dice made it 3. Build up your foe's {pressure}, then hit.",
	pressure.Heavy:   "{heavy} is just what {counter} waits for. {light} would have hit, with three extra dice.",
	pressure.Defend:  "Safe, but {pressure} hurts only when a hit lands. {light} would have hit, with three extra dice.",
	pressure.Counter: "You both waited for {heavy}. {light} would have hit, with three extra dice.",
	pressure.Evade:   "No attack came, so there was nothing to dodge. {light} would have hit, with three extra dice.",
	pressure.Escape:  "On a 6 you would have left the fight, and Mook would hold the field. {light} would have hit.",
}

var againstLight = remarks{
	pressure.Light:   "The clash cost you 1 {pressure} too, but it filled Mook's, and that staggers.",
	pressure.Heavy:   "The clash cost you 1 {pressure} too, but it filled Mook's, and that staggers.",
	pressure.Defend:  "Just so. The block cost you nothing and filled Mook's {pressure}, and that staggers.",
	pressure.Counter: "{light} is too quick for {counter}. {defend} would have blocked it, and staggered Mook.",
	pressure.Evade:   "When {evade} fails, a hit only glances, with no extra dice. {defend} would have staggered Mook.",
}

var againstStaggered = remarks{
	pressure.Light:   "That is what {pressure} is for. Against the staggered, {heavy} is as sure, and does 1 more.",
	pressure.Heavy:   "That is how duels are won: build up {pressure}, then cash it in.",
	pressure.Defend:  "The staggered cannot attack, so there was nothing to block. Next time, take the free hit.",
	pressure.Counter: "The staggered cannot attack, so there was nothing to catch. Next time, take the free hit.",
	pressure.Evade:   "The staggered cannot attack, so there was nothing to dodge. Next time, take the free hit.",
}

// guessesAgainstLight says how each first choice would fare, if the learner kept it.
var guessesAgainstLight = map[pressure.Action]string{
	pressure.Light:   "clash with",
	pressure.Heavy:   "clash with",
	pressure.Defend:  "block",
	pressure.Counter: "lose to",
	pressure.Evade:   "need a 6 to dodge",
}

func remarkOnGuess(o lesson.Outcome) string {
	return fmt.Sprintf("A 6! As it stands, your {%s} would %s Mook's {light}.",
		o.Verb, guessesAgainstLight[pressure.ActionOf(o.Verb)])
}

func remarkOnLastRound(o lesson.Outcome) string {
	if finalAction(o, lesson.Partner) == pressure.NoAction {
		return againstStaggered.remark(o)
	}
	return againstLight.remark(o)
}

// finalAction returns what a fighter did in the round, which after a read need not be the move that was pressed.
func finalAction(o lesson.Outcome, seat rules.Seat) pressure.Action {
	revealed, _ := lesson.FirstEvent[pressure.Revealed](o.Events)
	return revealed.Acts[seat].Action
}
