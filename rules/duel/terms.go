package duel

import (
	"cmp"
	"time"

	"duelbot/rules"
	"duelbot/rules/match"
	"duelbot/rules/refusal"
	"duelbot/rules/server"
	"duelbot/rules/sim"
)

// Kind is how a duel's seats are filled.
type Kind string

// The kinds.
const (
	// Challenge names everyone from the start.
	Challenge Kind = "challenge"
	// OpenChallenge is taken by the first to accept.
	OpenChallenge Kind = "open"
	// Skirmish has a lobby.
	Skirmish Kind = "skirmish"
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
	// Stage is that of a Fixture.
	Stage string `json:"stage,omitempty"`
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
	// Fitting is how the NPCs were fitted to the Difficulty. It is set when the fight starts.
	Difficulty sim.Difficulty `json:"difficulty,omitempty"`
	Fitting    *Fitting       `json:"fitting,omitempty"`
	Given      Given          `json:"given"`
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
		Given:      Given{RuleChoices: r.RuleChoices, Carry: r.Carry, Clock: r.Clock},
	}.under(house)
	if err := t.Options.Check(); err != nil {
		return t, refusal.Invalid.With(err)
	}
	if err := t.Players.Over(t.Sheet).Check(); err != nil {
		return t, refusal.Invalid.With(err)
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
	return t, checkLength("stakes", r.Stakes, MaxStakesLength)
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
