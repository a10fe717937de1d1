package duel

import (
	"fmt"

	"duelbot/rules"
	"duelbot/rules/pressure"
	"duelbot/rules/swords"
)

// ruleSet is what running a duel must know of a rule set.
type ruleSet struct {
	name rules.Name
	// firstOptionGiven names one of this rule set's own options that a request gives, or returns "".
	firstOptionGiven func(Request) string
	// aimed is set if the moves that open a round have a target.
	aimed bool
	// hasReads is set if a round's later steps only revise its first.
	hasReads bool
	// endShowsBlinds is set if the end of a match shows secrets that an undo cannot hide again.
	endShowsBlinds bool
	// hasHealth is set if a fight leaves wounds, and hasGroups if it has room for more than two.
	hasHealth, hasGroups bool
	// hasEffects is set if a fighter can have lasting effects, which a GM may give and cure.
	hasEffects bool
	// sharesButton, if set, reports whether a move of one step takes the place of another on the next step's card.
	sharesButton func(first, second rules.Verb) bool
	// planning is nil unless a member can order some of a round's moves ahead.
	planning *planning
	// reveals returns the seats whose moves an event shows.
	reveals func(rules.Event) rules.Seats
	// moveIndex says which of the round's moves a seat shows next. It is nil if a round has only one.
	moveIndex func(rules.Sight) int
}

// planning describes a run of like moves in each round.
type planning struct {
	length int
	verbs  []rules.Verb
	// made counts those of the round that a seat has made. One that is only sealed does not count.
	made func(rules.Sight) int
}

var ruleSets = []ruleSet{
	{
		name:             rules.Swords,
		firstOptionGiven: swordsOptionGiven,
		endShowsBlinds:   true,
		sharesButton:     bidAndThrowOfOneShape,
		planning:         &planning{length: swords.BiddingRounds, verbs: bidVerbs(), made: bidsMade},
		reveals:          swordsReveals,
		moveIndex:        swordsMoveIndex,
	},
	{
		name:             rules.Pressure,
		firstOptionGiven: pressureOptionGiven,
		aimed:            true,
		hasReads:         true,
		hasHealth:        true,
		hasGroups:        true,
		hasEffects:       true,
		reveals:          pressureReveals,
	},
}

// bidVerbs leaves out the fold, which is nothing to decide unseen.
func bidVerbs() []rules.Verb {
	var verbs []rules.Verb
	for _, move := range swords.Moves(swords.BidPhase) {
		if move.Verb != swords.Fold {
			verbs = append(verbs, move.Verb)
		}
	}
	return verbs
}

// bidAndThrowOfOneShape holds for a whole bid on a shape and the throw of that shape, in either order.
func bidAndThrowOfOneShape(first, second rules.Verb) bool {
	bid, throw := first, second
	if swords.PhaseOf(first) == swords.ThrowPhase {
		bid, throw = second, first
	}
	if swords.PhaseOf(bid) != swords.BidPhase || swords.PhaseOf(throw) != swords.ThrowPhase {
		return false
	}
	return swords.SpreadOf(bid)[swords.SpreadOf(throw).Favourite()] == swords.BidTokens
}

func bidsMade(sight rules.Sight) int {
	return sight.View().(swords.View).Fighters[sight.Seat()].Bids.Total() / swords.BidTokens
}

// swordsMoveIndex counts the blind as 0, and then the bids and the throw.
func swordsMoveIndex(sight rules.Sight) int {
	if sight.View().(swords.View).Phase == swords.BlindPhase {
		return 0
	}
	return 1 + bidsMade(sight)
}

const everySeat = rules.Seats(1<<rules.MaxSeats - 1)

func swordsReveals(event rules.Event) rules.Seats {
	switch e := event.(type) {
	case swords.BlindsLaid, swords.Thrown:
		return everySeat
	case swords.BidMade:
		return rules.SeatsOf(e.Seat)
	case swords.Folded:
		return rules.SeatsOf(e.Seat)
	}
	return 0
}

// pressureReveals counts a staggered fighter too, who has no action but may well describe that.
func pressureReveals(event rules.Event) rules.Seats {
	if _, is := event.(pressure.Revealed); is {
		return everySeat
	}
	return 0
}

// SkirmishRules is the rule set of every group fight.
const SkirmishRules = rules.Pressure

func ruleSetNamed(name rules.Name) (ruleSet, error) {
	for _, set := range ruleSets {
		if set.name == name {
			return set, nil
		}
	}
	return ruleSet{}, fmt.Errorf("there is no rule set %q", name)
}

func (d *Duel) ruleSet() ruleSet {
	set, _ := ruleSetNamed(d.data.Rules) // The name was checked when the duel was opened or loaded.
	return set
}

func swordsOptionGiven(r Request) string {
	switch {
	case r.Bidding != "":
		return "bidding"
	case r.BlindPays != nil:
		return "blind_pays"
	case r.Players.Tokens != nil:
		return "tokens"
	case r.NPCs.Tokens != nil:
		return "npc_tokens"
	}
	return ""
}

func pressureOptionGiven(r Request) string {
	switch {
	case r.Damage != "":
		return "damage"
	case r.TiesAddPressure != nil:
		return "ties_add_pressure"
	case r.Players.Health != nil:
		return "health"
	case r.NPCs.Health != nil:
		return "npc_health"
	case r.Surprise != "":
		return "surprise"
	case rules.GivenOr(r.Carry, false):
		return "carry"
	case r.Until != nil:
		return "until"
	case r.Goal != "":
		return "goal"
	}
	return ""
}
