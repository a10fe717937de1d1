package duel

import (
	"cmp"
	"time"

	"duelbot/rules"
	"duelbot/rules/match"
	"duelbot/rules/npc"
	"duelbot/rules/refusal"
	"duelbot/rules/server"
	"duelbot/rules/sim"
)

// Request asks for a duel. A zero field was not given, and takes the server's default.
type Request struct {
	// Skirmish asks for a lobby, with the actor as its GM.
	Skirmish             bool
	Opponent, Challenger *server.Person
	server.RuleChoices
	Players  server.Handicap
	NPCs     NPCChoices
	Stakes   string
	Surprise Ambush
	Carry    *bool
	Clock    *time.Duration
	Thread   bool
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
	server.Handicap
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
func (r Request) People(actor server.Actor) []server.Person {
	challenger := rules.GivenOr(r.Challenger, actor.Person)
	switch {
	case r.Skirmish:
		return nil
	case r.Opponent == nil:
		return []server.Person{challenger}
	case r.hasNPCs():
		return []server.Person{*r.Opponent}
	}
	return []server.Person{challenger, *r.Opponent}
}

// checkPeople refuses a duel of two whose options do not name two sides.
func (r Request) checkPeople(actor server.Actor) error {
	challenger := rules.GivenOr(r.Challenger, actor.Person)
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
	case r.kind() == OpenChallenge && rules.GivenOr(r.Carry, false):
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
func (r Request) RuleSet(house server.HouseRules, others ...OwnOption) (rules.Name, error) {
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
