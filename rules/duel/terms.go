package duel

import (
	"cmp"
	"time"

	"duelbot/rules"
	"duelbot/rules/lang"
	"duelbot/rules/match"
	"duelbot/rules/npc"
	"duelbot/rules/refusal"
	"duelbot/rules/server"
	"duelbot/rules/sheet"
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
	Goal     Goal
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
	// Names is one name, or a list such as "Goblin x4, Boss".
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
			return "", refusal.MixedRuleSets.With(
				lang.Text("Option", option.Name),
				lang.Text("Rules", string(option.Of)),
				lang.Text("OtherOption", because),
				lang.Text("OtherRules", string(chosen)))
		}
	}
	chosen = cmp.Or(chosen, house.Rules)
	return chosen, refusal.IfInvalid(rules.CheckOneOf("rules", chosen, match.RuleSets()))
}

// Kind is how a duel's seats are filled.
type Kind string

// The kinds.
const (
	// Challenge names everyone from the start: two players, or one player and their foes.
	Challenge Kind = "challenge"
	// OpenChallenge is taken by the first to accept.
	OpenChallenge Kind = "open"
	// Skirmish has a lobby.
	Skirmish Kind = "skirmish"
	// FromEncounter is an encounter that is being run. It names a whole party from the start.
	FromEncounter Kind = "encounter"
)

// The sides that a duel opens with. The first is the challenger's or, against NPCs, the players'.
const (
	firstSide  rules.Side = 0
	secondSide rules.Side = 1
)

// Terms is what a duel was opened with, every default spelled out.
type Terms struct {
	Kind    Kind          `json:"kind"`
	Options match.Options `json:"options"`
	Pace    server.Pace   `json:"pace,omitempty"`
	Cards   server.Cards  `json:"cards,omitempty"`
	// Language is the one that the duel is told in, whatever its server speaks later.
	Language lang.Code `json:"language,omitempty"`
	// Place says where in its tournament the duel is, if it has one. An older duel has EnglishPlace instead.
	Place        TournamentPlace `json:"place,omitzero"`
	EnglishPlace string          `json:"stage,omitempty"`
	// LeftOut has the seats that an encounter has lost before play, in order, each by the number that it had then.
	LeftOut []rules.Seat `json:"left_out,omitempty"`
	// HasOpening is set if an encounter has opening narration.
	HasOpening bool `json:"has_opening,omitempty"`
	// HasNextFoe is set if the duel follows a win, against a stronger foe. It is then no rematch.
	HasNextFoe bool `json:"has_next_foe,omitempty"`
	// RematchOf is the duel of which this is a rematch, if any.
	RematchOf ID `json:"rematch_of,omitempty"`
	// Sheet is that of a player without a character. Players overrides any player's.
	Sheet   match.Sheet     `json:"sheet"`
	Players server.Handicap `json:"players,omitzero"`
	// EqualSheets is set in the rematch of an open challenge.
	EqualSheets bool `json:"equal_sheets,omitempty"`
	// Carry is nil if neither the command nor the house rules said.
	Carry    *bool       `json:"carry,omitempty"`
	Ambushed *rules.Side `json:"ambushed,omitempty"`
	// GMPlays is set if the GM, not the bot, plays the NPCs.
	GMPlays bool `json:"gm_plays,omitempty"`
	// Goal is what was asked for. Options has it with its side and boxes, once the match begins.
	Goal Goal `json:"goal,omitempty"`
	// Fitting is how the NPCs were fitted to the Difficulty. It is set when the fight starts.
	Difficulty sim.Difficulty `json:"difficulty,omitempty"`
	Fitting    *Fitting       `json:"fitting,omitempty"`
	Given      Given          `json:"given"`
	// Scale is set once the duel has a fighter with hit points.
	Scale sheet.Scale `json:"scale,omitzero"`
	// WoundsInHealth is set if the players' sheets came with their wounds already taken off their health.
	// Only a migration sets it.
	WoundsInHealth bool `json:"wounds_in_health,omitempty"`
}

// Given is what a command said in place of the house rules. A rematch lays it over the house rules of its own day.
type Given struct {
	server.RuleChoices
	Carry *bool          `json:"carry,omitempty"`
	Clock *time.Duration `json:"clock,omitempty"`
}

func (t Terms) onEqualSheets() bool { return t.Kind == OpenChallenge || t.EqualSheets }

// under returns the terms with all that was not given taken from these house rules.
func (t Terms) under(house server.HouseRules) Terms {
	t.Pace = cmp.Or(t.Given.Pace, house.Pace)
	t.Options = t.Given.Over(house)
	t.Sheet, t.Cards = house.Sheet(), house.Cards
	t.Carry = cmp.Or(t.Given.Carry, house.Carry)
	if t.onEqualSheets() && t.asksToCarry() {
		t.Carry = nil
	}
	return t
}

func termsOf(r Request, house server.HouseRules) (Terms, error) {
	t := Terms{
		Kind:       r.kind(),
		Players:    r.Players,
		GMPlays:    r.NPCs.Control == ByMe,
		Difficulty: r.NPCs.Difficulty,
		Goal:       r.Goal,
		Given:      Given{RuleChoices: r.RuleChoices, Carry: r.Carry, Clock: r.Clock},
	}.under(house)
	if err := t.Options.Check(); err != nil {
		return t, refusal.IfInvalid(err)
	}
	if err := r.Goal.check(); err != nil {
		return t, err
	}
	t.Given.Rules = "" // The duel has its rule set beside its terms.
	if err := t.Players.Over(t.Sheet).Check(); err != nil {
		return t, refusal.IfInvalid(err)
	}
	if !r.hasNPCs() && r.NPCs != (NPCChoices{}) {
		return t, refusal.OptionsWithoutNPC
	}
	if r.Surprise != "" {
		side, named := ambushSides(r)[r.Surprise]
		if !named {
			return t, refusal.NoSuchAmbush
		}
		t.Ambushed = &side
	}
	return t, checkLength(refusal.StakesTooLong, r.Stakes, MaxStakesLength)
}

// ambushSides returns the side that each word means in a request.
func ambushSides(r Request) map[Ambush]rules.Side {
	sides := map[Ambush]rules.Side{AmbushChallenger: firstSide, AmbushOpponent: secondSide}
	if r.hasNPCs() {
		sides[AmbushPlayers], sides[AmbushNPCs] = firstSide, secondSide
	}
	if r.hasNPCs() && r.Opponent != nil {
		// A GM has set an NPC on a player, so the NPC is the challenger.
		sides[AmbushOpponent], sides[AmbushChallenger] = firstSide, secondSide
	}
	return sides
}

// ThemeID names one version of a theme. The empty one is the rule set's default.
type ThemeID string

// Theme is what a duel must know of the theme that it is told in. The zero one is the rule set's default.
type Theme struct {
	ID ThemeID
	// IsHarmless, if set, reports whether fights in the theme leave no wounds. It is a function because
	// a theme's file takes long to read, and few decisions need it.
	IsHarmless func() bool
}

func (d *Duel) setTheme(chosen Theme) { d.data.Theme, d.theme = chosen.ID, chosen }

func (t Theme) doesBodilyHarm() bool { return t.IsHarmless == nil || !t.IsHarmless() }

// AskedTheme names the theme that the duel's command gave, if it gave one.
func (d *Duel) AskedTheme() string { return d.data.Terms.Given.Theme }
