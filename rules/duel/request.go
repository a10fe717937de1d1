package duel

import (
	"cmp"
	"time"

	"duelbot/rules"
	"duelbot/rules/match"
	"duelbot/rules/npc"
	"duelbot/rules/pressure"
	"duelbot/rules/refusal"
	"duelbot/rules/sim"
	"duelbot/rules/swords"
)

// Request asks for a duel. A zero field was not given, and takes the server's default.
type Request struct {
	// Skirmish asks for a lobby, with the actor as its GM.
	Skirmish             bool
	Opponent, Challenger *Person
	RuleChoices
	Players  Handicap
	NPCs     NPCChoices
	Stakes   string
	Surprise Ambush
	Carry    *bool
	Clock    *time.Duration
	Thread   bool
}

// RuleChoices is the rule options that a command gave. A zero field was not given.
type RuleChoices struct {
	Rules           rules.Name      `json:"-"`
	Pace            Pace            `json:"pace,omitempty"`
	Theme           string          `json:"theme,omitempty"`
	MaxRounds       *int            `json:"max_rounds,omitempty"`
	Bidding         swords.Bidding  `json:"bidding,omitempty"`
	BlindPays       *bool           `json:"blind_pays,omitempty"`
	Damage          pressure.Damage `json:"damage,omitempty"`
	TiesAddPressure *bool           `json:"ties_add_pressure,omitempty"`
	Melee           *pressure.Melee `json:"melee,omitempty"`
	Until           *pressure.Until `json:"until,omitempty"`
}

// Over returns the options of a fight: the house rules', at its pace, with the choices laid over them.
func (r RuleChoices) Over(house HouseRules) match.Options {
	return r.overOptions(cmp.Or(r.Pace, house.Pace).Options(house.Options))
}

func (r RuleChoices) overOptions(options match.Options) match.Options {
	options.MaxRounds = givenOr(r.MaxRounds, options.MaxRounds)
	options.Bidding = cmp.Or(r.Bidding, options.Bidding)
	options.BlindPays = givenOr(r.BlindPays, options.BlindPays)
	options.Damage = cmp.Or(r.Damage, options.Damage)
	options.TiesAddPressure = givenOr(r.TiesAddPressure, options.TiesAddPressure)
	options.Melee = givenOr(r.Melee, options.Melee)
	options.Until = givenOr(r.Until, options.Until)
	return options
}

// Handicap is starting numbers that replace a sheet's. A nil field was not given.
type Handicap struct {
	Health *int `json:"health,omitempty"`
	Tokens *int `json:"tokens,omitempty"`
}

func (h Handicap) over(sheet match.Sheet) match.Sheet {
	sheet.Health = givenOr(h.Health, sheet.Health)
	sheet.Tokens = givenOr(h.Tokens, sheet.Tokens)
	return sheet
}

func givenOr[T any](given *T, otherwise T) T {
	if given == nil {
		return otherwise
	}
	return *given
}

// Control is who plays a GM's NPCs.
type Control string

// The two who can.
const (
	ByBot Control = "bot"
	ByMe  Control = "me"
)

// NPCChoices is what a command said of its NPCs. A zero field was not given.
type NPCChoices struct {
	// Names is one name for a duel, and a list such as "Goblin x4, Boss" otherwise.
	Names      string
	Style      npc.Style
	Control    Control
	Difficulty sim.Difficulty
	Handicap
}

// Ambush names the side that starts staggered.
type Ambush string

// The ways to name a side.
const (
	AmbushChallenger Ambush = "challenger"
	AmbushOpponent   Ambush = "opponent"
	AmbushPlayers    Ambush = "players"
	AmbushNPCs       Ambush = "npcs"
)

func (r Request) hasNPCs() bool { return r.NPCs.Names != "" }

func (r Request) kind() Kind {
	switch {
	case r.Skirmish:
		return Skirmish
	case r.Opponent == nil && !r.hasNPCs():
		return OpenChallenge
	}
	return Challenge
}

// People lists the members whom the request seats at once: the first on side 0, and any second on side 1.
func (r Request) People(actor Actor) []Person {
	challenger := givenOr(r.Challenger, actor.Person)
	switch {
	case r.Skirmish:
		return nil
	case r.Opponent == nil:
		return []Person{challenger}
	case r.hasNPCs():
		return []Person{*r.Opponent}
	}
	return []Person{challenger, *r.Opponent}
}

// checkPeople refuses a duel of two whose options do not name two sides.
func (r Request) checkPeople(actor Actor) error {
	challenger := givenOr(r.Challenger, actor.Person)
	switch {
	case r.Skirmish:
		return nil
	case challenger.Bot || r.Opponent != nil && r.Opponent.Bot:
		return refusal.BotAsPlayer
	case r.Challenger != nil && (r.Opponent == nil || r.hasNPCs()):
		return refusal.MisplacedChallenger
	case r.Opponent != nil && r.Opponent.ID == challenger.ID:
		return refusal.SelfChallenge
	case r.Opponent == nil && r.NPCs.Control == ByMe:
		return refusal.BothSides
	case r.kind() == OpenChallenge && givenOr(r.Carry, false):
		return refusal.NothingToCarry
	}
	return nil
}

// OwnOption is an option that was given, and the one rule set that it belongs to.
type OwnOption struct {
	Name string
	Of   rules.Name
}

// RuleSet returns the rule set that the request names, or else that its options and any
// others given with it belong to, or else the server's.
func (r Request) RuleSet(house HouseRules, others ...OwnOption) (rules.Name, error) {
	var given []OwnOption
	for _, set := range ruleSets {
		if name := set.firstOptionGiven(r); name != "" {
			given = append(given, OwnOption{Name: name, Of: set.name})
		}
	}
	chosen, because := r.Rules, "rules"
	if r.Skirmish {
		chosen = SkirmishRules
	}
	for _, option := range append(given, others...) {
		if chosen == "" {
			chosen, because = option.Of, option.Name
		}
		if option.Of != chosen {
			return "", refusal.MixedRuleSets.With(option.Name, option.Of, because, string(chosen))
		}
	}
	chosen = cmp.Or(chosen, house.Rules)
	return chosen, refusal.IfInvalid(rules.CheckOneOf("rules", chosen, match.RuleSets()))
}
