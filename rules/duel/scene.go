package duel

import (
	"slices"
	"time"

	"duelbot/rules"
	"duelbot/rules/lang"
	"duelbot/rules/match"
	"duelbot/rules/npc"
	"duelbot/rules/pressure"
	"duelbot/rules/server"
	"duelbot/rules/sheet"
)

// Heading is what a duel's card tells of it, without a look at its match.
type Heading struct {
	ID       ID
	Guild    server.GuildID
	Channel  server.ChannelID
	Phase    Phase
	Rules    rules.Name
	Starter  server.MemberID
	GM       server.MemberID
	Fighters []Fighter
	// LanguageCode is that of the language in which the duel was opened.
	LanguageCode lang.Code
	// Home is the duel's channel or, if that is a thread, its parent.
	Home server.ChannelID
	// TournamentName is that of the one that has arranged the duel, if any. RoundLabel says where in it the duel is.
	TournamentName string
	RoundLabel     lang.Phrase
	// Goal is the one that the match began with, if any.
	Goal pressure.Goal
	Outcome
}

// Fighter is a seat as one audience may know it.
type Fighter struct {
	Name string
	Side rules.Side
	// Member is empty if the bot plays the seat.
	Member server.MemberID
	NPC    bool
	Result Result
	// Vital is public even of a veiled fighter, since it is what the fight is about.
	Vital bool
	// Sheet is the one that the fighter came with. It and Style are unset if they are veiled from the audience.
	Sheet *match.Sheet
	Style npc.Style
	// HitPoints is set beside Sheet, if that was scaled from them.
	HitPoints *ScaledHitPoints
	// Skill is the name of the fighter's skill. That of a veiled fighter is unset until it has shown itself.
	Skill string
	// Portrait is a link to their picture, or "".
	Portrait string
	// PlayedBy is Member's name, for an NPC in the duel's opening.
	PlayedBy string
}

// Heading returns the duel's heading, without any sheet.
func (d *Duel) Heading() Heading {
	heading := Heading{
		ID:       d.data.ID,
		Guild:    d.data.Guild,
		Channel:  d.data.Channel,
		Home:     d.data.Home,
		Phase:    d.data.Phase,
		Rules:    d.data.Rules,
		Starter:  d.data.Starter,
		GM:       d.data.GM,
		Fighters: make([]Fighter, len(d.data.Seats)),
		Outcome:  d.data.Outcome,
		Goal:     d.data.Terms.Options.Goal,

		LanguageCode:   d.data.Terms.Language,
		TournamentName: d.tournament.Name,
		RoundLabel:     d.data.Terms.roundLabel(),
	}
	for i, s := range d.data.Seats {
		heading.Fighters[i] = Fighter{
			Name:   s.Name,
			Side:   s.Side,
			Member: s.Member,
			NPC:    s.NPC,
			Result: s.Result,
			Vital:  s.Sheet.Vital && d.ruleSet().hasHealth,
		}
	}
	return heading
}

// Names lists the fighters' names, by seat.
func (h Heading) Names() []string {
	names := make([]string, len(h.Fighters))
	for at, fighter := range h.Fighters {
		names[at] = fighter.Name
	}
	return names
}

// MembersOf lists who plays the seats, each once.
func (h Heading) MembersOf(seats rules.Seats) []server.MemberID {
	var members []server.MemberID
	for at := range seats.All() {
		if member := h.Fighters[at].Member; member != "" && !slices.Contains(members, member) {
			members = append(members, member)
		}
	}
	return members
}

// HasFighterOf reports whether the member plays one of the fighters.
func (h Heading) HasFighterOf(member server.MemberID) bool {
	return slices.ContainsFunc(h.Fighters, func(f Fighter) bool { return f.Member == member })
}

// RunBy reports whether the member is the duel's GM.
func (h Heading) RunBy(member server.MemberID) bool { return h.GM == member }

// HasVoiceOf reports whether the member fights in the duel, or runs it.
func (h Heading) HasVoiceOf(member server.MemberID) bool {
	return h.HasFighterOf(member) || h.RunBy(member)
}

// Involves reports whether the member fights in the duel, runs it, or started it.
func (h Heading) Involves(member server.MemberID) bool {
	return h.HasVoiceOf(member) || h.Starter == member
}

// Scene is a duel as one audience may know it. Renderers get nothing else.
type Scene struct {
	Heading
	Kind    Kind
	Options match.Options
	Pace    server.Pace
	// GMName is set in the duel's opening, if it is known.
	GMName    string
	RematchOf ID
	// NoWords is set if players can neither describe nor speak.
	NoWords bool
	// Carries is set if the fight starts from its fighters' wounds.
	Carries  bool
	Ambushed *rules.Side
	// Scale is set if fighters have hit points, and the audience may know by what those were divided.
	Scale sheet.Scale
	Step  int
	// IsBeforePlay is set until the first step has been resolved.
	IsBeforePlay bool
	// Match is nil until the duel has begun.
	Match *match.View
	// Margin is set once somebody has won, unless it would tell of a veiled winner's health.
	Margin match.Margin
	// Awaited holds the seats whose members must act, and Idle those whose members have nothing left to choose.
	Awaited, Idle rules.Seats
	// Challenged holds the seats whose members have yet to accept. WaitsForAccept is set while moves wait for that.
	Challenged     rules.Seats
	WaitsForAccept bool
	// Invited lists the members whom a GM has asked to join. PickSides is set in a lobby whose players do.
	Invited   []Invitee
	PickSides bool
	// StrongerFoe names the ready-made foe that the winners are offered next, if any.
	StrongerFoe string
	// Offer is nil unless an offer of terms is open.
	Offer *OpenOffer

	PerStep  time.Duration
	Deadline Instant
	Stage    ClockStage
}

// PublicScene returns the duel as anyone may know it.
func (d *Duel) PublicScene() Scene { return d.scene(rules.Audience{}) }

func (d *Duel) scene(audience rules.Audience) Scene {
	scene := Scene{
		Heading:        d.Heading(),
		Kind:           d.data.Terms.Kind,
		Options:        d.options(),
		Pace:           d.data.Terms.Pace,
		GMName:         d.nameOf(d.data.GM),
		RematchOf:      d.data.Terms.RematchOf,
		Carries:        d.carries() && d.ruleSet().hasHealth,
		NoWords:        d.noWords,
		Invited:        d.invitees(),
		PickSides:      d.inLobby() && d.playersPickSides(),
		Offer:          d.publicOffer(),
		Ambushed:       d.data.Terms.Ambushed,
		Scale:          d.scaleKnownTo(audience),
		Step:           d.data.Step,
		IsBeforePlay:   d.isBeforePlay(),
		Awaited:        d.awaitedSeats(),
		Idle:           d.idleSeats(),
		Challenged:     d.challenged(),
		WaitsForAccept: d.waitsForAccept(),
		PerStep:        d.data.PerStep,
		Deadline:       d.data.Deadline,
		Stage:          d.data.Stage,
	}
	if d.begun() {
		scene.Match = new(d.match.View(audience))
		scene.Margin = d.marginSeenIn(scene.Match)
	}
	if next, exists := d.strongerFoe(); exists {
		scene.StrongerFoe = next.Name
	}
	for i, s := range d.data.Seats {
		scene.Fighters[i].Portrait = s.picture()
		scene.Fighters[i].PlayedBy = d.nameOf(s.Member)
		if !s.Veiled || audience.GM || audience.Seats.Has(rules.Seat(i)) {
			scene.Fighters[i].Sheet = new(s.Sheet)
			scene.Fighters[i].Style = s.Style
			scene.Fighters[i].HitPoints = d.hitPointsOf(rules.Seat(i))
		}
		if scene.Fighters[i].Sheet != nil || hasShownSkill(scene.Match, rules.Seat(i)) {
			scene.Fighters[i].Skill = s.Sheet.Skill.Name
		}
	}
	return scene
}

func hasShownSkill(view *match.View, at rules.Seat) bool {
	if view == nil || !view.Lineup.Has(at) {
		return false
	}
	table, hasSkills := view.Table.(pressure.View)
	return hasSkills && table.Fighters[at].Tells.Skill.Effect != ""
}

// WaitsFor reports whether the duel needs to hear from a member.
func (d *Duel) WaitsFor(member server.MemberID) bool {
	return slices.Contains(d.membersToHearFrom(), member) || d.isInvited(member)
}

// Outline is what the whole server may know of a finished duel: no more than the
// stats tell. It has no field for a fighter's name, the stakes or the channel.
type Outline struct {
	ID    ID
	Rules rules.Name
	Outcome
	Sides        []OutlineSide
	InTournament bool
	// Names is for the caller to fill in, with those that its Players go by in the server.
	Names server.MemberNames
}

// Players lists the members for whom the duel counts.
func (o *Outline) Players() []server.MemberID {
	var players []server.MemberID
	for _, side := range o.Sides {
		players = append(players, side.Players...)
	}
	return players
}

// OutlineSide is one side of an outline.
type OutlineSide struct {
	side rules.Side
	// Players are the members for whom the duel counts. Others is how many more fighters there were, beside the NPCs.
	Players      []server.MemberID
	NPCs, Others int
	Won          bool
}

// OutlineFor returns the outline of a finished duel that the actor may not read, and otherwise nil.
func (d *Duel) OutlineFor(actor server.Actor) *Outline {
	if d.data.Phase != Finished || d.Allow(actor, ToRead) == nil {
		return nil
	}
	outline := &Outline{ID: d.data.ID, Rules: d.data.Rules, Outcome: d.data.Outcome, InTournament: d.inTournament()}
	for _, s := range d.data.Seats {
		at := slices.IndexFunc(outline.Sides, func(o OutlineSide) bool { return o.side == s.Side })
		if at < 0 {
			at = len(outline.Sides)
			outline.Sides = append(outline.Sides, OutlineSide{side: s.Side, Won: s.Result == Won})
		}
		outline.Sides[at].add(s)
	}
	return outline
}

func (o *OutlineSide) add(s Seat) {
	switch {
	case s.NPC:
		o.NPCs++
	case s.Member != "" && s.Accepted:
		o.Players = append(o.Players, s.Member)
	default:
		o.Others++
	}
}
