package duel

import (
	"cmp"
	"time"

	"duelbot/rules"
	"duelbot/rules/match"
	"duelbot/rules/npc"
	"duelbot/rules/pressure"
	"duelbot/rules/swords"
)

// RuleChoices is the rule options that a command gave. A zero field was not given.
type RuleChoices struct {
	Rules           rules.Name
	MaxRounds       *int
	Bidding         swords.Bidding
	BlindPays       *bool
	Damage          pressure.Damage
	TiesAddPressure *bool
}

func (r RuleChoices) over(options match.Options) match.Options {
	return match.Options{
		MaxRounds:       *cmp.Or(r.MaxRounds, &options.MaxRounds),
		Bidding:         cmp.Or(r.Bidding, options.Bidding),
		BlindPays:       *cmp.Or(r.BlindPays, &options.BlindPays),
		Damage:          cmp.Or(r.Damage, options.Damage),
		TiesAddPressure: *cmp.Or(r.TiesAddPressure, &options.TiesAddPressure),
	}
}

// Handicap is starting numbers that replace a sheet's. A nil field was not given.
type Handicap struct {
	Health *int `json:"health,omitempty"`
	Tokens *int `json:"tokens,omitempty"`
}

func (h Handicap) over(sheet match.Sheet) match.Sheet {
	sheet.Health, sheet.Tokens = *cmp.Or(h.Health, &sheet.Health), *cmp.Or(h.Tokens, &sheet.Tokens)
	return sheet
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
	Names   string
	Style   npc.Style
	Control Control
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

// Request asks for a duel. A zero field was not given, and takes the server's default.
type Request struct {
	Opponent, Challenger *Person
	RuleChoices
	Players  Handicap
	NPCs     NPCChoices
	Stakes   string
	Surprise Ambush
	Carry    bool
	Clock    *time.Duration
	Thread   bool
}

// ruleSet returns the rule set that the request names, or that its options belong to.
func (r Request) ruleSet(fallback rules.Name) (rules.Name, error) {
	chosen, because := r.Rules, "rules"
	for _, option := range []struct {
		name  string
		given bool
		of    rules.Name
	}{
		{"bidding", r.Bidding != "", rules.Swords},
		{"blind_pays", r.BlindPays != nil, rules.Swords},
		{"tokens", r.Players.Tokens != nil, rules.Swords},
		{"npc_tokens", r.NPCs.Tokens != nil, rules.Swords},
		{"damage", r.Damage != "", rules.Pressure},
		{"ties_add_pressure", r.TiesAddPressure != nil, rules.Pressure},
		{"health", r.Players.Health != nil, rules.Pressure},
		{"npc_health", r.NPCs.Health != nil, rules.Pressure},
		{"surprise", r.Surprise != "", rules.Pressure},
		{"carry", r.Carry, rules.Pressure},
	} {
		switch {
		case !option.given:
		case chosen == "":
			chosen, because = option.of, option.name
		case chosen != option.of:
			return "", Refuse("The option %s belongs to %s, but %s asks for %s. Leave one of them out.", option.name, option.of, because, string(chosen))
		}
	}
	chosen = cmp.Or(chosen, fallback)
	return chosen, Invalid(rules.CheckOneOf("rules", chosen, match.RuleSets()))
}

func (r Request) terms(kind Kind, settings Settings) (terms, error) {
	t := terms{
		Kind: kind, Options: r.over(settings.Options), Sheet: settings.sheet(),
		Players: r.Players, Carry: r.Carry, GMPlays: r.NPCs.Control == ByMe,
	}
	if err := cmp.Or(t.Options.Check(), r.Players.over(t.Sheet).Check()); err != nil {
		return t, Invalid(err)
	}
	if r.NPCs.Names == "" && r.NPCs != (NPCChoices{}) {
		return t, Refuse("The options `style`, `control`, `npc_health` and `npc_tokens` are about an NPC. Name one too.")
	}
	if r.Surprise != "" {
		side, err := r.ambushedSide()
		if err != nil {
			return t, err
		}
		t.Ambushed = &side
	}
	return t, checkLength("stakes", r.Stakes, MaxStakesLength)
}

// ambushedSide relies on side 0 being the challenger's, or the players' against NPCs.
func (r Request) ambushedSide() (rules.Side, error) {
	withNPCs := r.NPCs.Names != ""
	npcChallenges := withNPCs && r.Opponent != nil
	switch {
	case r.Surprise == AmbushPlayers && withNPCs, r.Surprise == AmbushChallenger && !npcChallenges, r.Surprise == AmbushOpponent && npcChallenges:
		return 0, nil
	case r.Surprise == AmbushNPCs && withNPCs, r.Surprise == AmbushChallenger, r.Surprise == AmbushOpponent:
		return 1, nil
	}
	return 0, Refuse("`surprise` names the side that is ambushed: `challenger` or `opponent`, or with NPCs `players` or `npcs`.")
}
