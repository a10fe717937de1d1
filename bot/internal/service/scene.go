package duel

import (
	"slices"
	"time"

	"duelbot/rules"
	"duelbot/rules/match"
	"duelbot/rules/npc"
	"duelbot/store"
)

// Heading is what anyone may know of a duel without a look at its match.
type Heading struct {
	ID       store.DuelID
	Guild    store.GuildID
	Channel  store.ChannelID
	Message  store.MessageID
	Phase    store.Phase
	Rules    rules.Name
	Starter  store.MemberID
	GM       store.MemberID
	Fighters []Fighter
	store.Outcome
}

// Fighter is a seat as one audience may know it.
type Fighter struct {
	Name string
	Side rules.Side
	// Member is empty if the bot plays the seat.
	Member   store.MemberID
	NPC      bool
	Accepted bool
	Result   store.Result
	// Sheet is the one that the fighter came with. It and Style are unset if they are veiled from the audience.
	Sheet *match.Sheet
	Style npc.Style
}

// Scene is a duel as one audience may know it. Renderers get nothing else.
type Scene struct {
	Heading
	Kind     Kind
	Options  match.Options
	Ambushed *rules.Side
	Step     int
	// Match is nil until the duel has begun.
	Match *match.View
	// Awaited holds the seats whose members must act.
	Awaited rules.Seats
	// Held is set while moves wait for an Accept.
	Held bool

	PerStep  time.Duration
	Deadline store.Instant
	Stage    store.ClockStage
}

func headingOf(row *store.Duel) Heading {
	heading := Heading{
		ID: row.ID, Guild: row.Guild, Channel: row.Channel, Message: row.Message, Phase: row.Phase,
		Rules: row.Rules, Starter: row.Starter, GM: row.GM, Outcome: row.Outcome,
	}
	for _, seat := range row.Seats {
		heading.Fighters = append(heading.Fighters, Fighter{
			Name: seat.Name, Side: seat.Side, Member: seat.Member, NPC: seat.NPC, Accepted: seat.Accepted, Result: seat.Result,
		})
	}
	return heading
}

// Names lists the fighters' names, by seat.
func (h Heading) Names() []string {
	names := make([]string, len(h.Fighters))
	for seat, fighter := range h.Fighters {
		names[seat] = fighter.Name
	}
	return names
}

// MembersOf lists who plays the seats, each once.
func (h Heading) MembersOf(seats rules.Seats) (members []store.MemberID) {
	for seat := range seats.All() {
		if member := h.Fighters[seat].Member; member != "" && !slices.Contains(members, member) {
			members = append(members, member)
		}
	}
	return members
}

func (d *duel) scene(audience rules.Audience) (Scene, error) {
	terms, err := d.terms()
	if err != nil {
		return Scene{}, err
	}
	scene := Scene{
		Heading: headingOf(d.Duel), Kind: terms.Kind, Options: terms.Options, Ambushed: terms.Ambushed, Step: d.Step,
		Awaited: d.awaitedSeats(), Held: d.held(), PerStep: d.PerStep, Deadline: d.Deadline, Stage: d.Stage,
	}
	for i, seat := range d.Seats {
		if seat.Veiled && !audience.GM && !audience.Seats.Has(rules.Seat(i)) {
			continue
		}
		sheet, err := decode[match.Sheet](seat.Sheet)
		if err != nil {
			return scene, err
		}
		scene.Fighters[i].Sheet, scene.Fighters[i].Style = &sheet, npc.Style(seat.Style)
	}
	if d.begun() {
		scene.Match = new(d.match.View(audience))
	}
	return scene, nil
}

// Panel is a duel as one member may know it, and what they can do in it.
type Panel struct {
	Scene
	// Mine holds the member's seats, and Seat is the one that the panel is for, or rules.NoSeat.
	Mine rules.Seats
	Seat rules.Seat
	// Moves lists the seat's legal moves, all at Target.
	Moves  []rules.Move
	Target rules.Seat
	// Played is the move that this press made, for PlayedBy. It may have ended the step.
	Played   rules.Move
	PlayedBy rules.Seat
	// Powers is set if the member may act as this duel's GM.
	Powers bool
	// Trouble is why the duel's card could not be sent.
	Trouble store.Trouble
}

// focus returns the actor's seat that most needs them.
func (d *duel) focus() rules.Seat {
	mine := d.mine()
	if d.playing() {
		for _, among := range []rules.Seats{d.awaitedSeats(), d.match.Asks(), d.match.Lineup().InFight()} {
			if mine&among != 0 {
				return (mine & among).First()
			}
		}
	}
	return mine.First()
}

func (d *duel) panel(seat rules.Seat) (Panel, error) {
	return d.panelFor(seat, d.GM != "" && d.GM == d.call.actor.ID)
}

func (d *duel) panelFor(seat rules.Seat, powers bool) (Panel, error) {
	mine := d.mine()
	scene, err := d.scene(rules.Audience{Seats: mine, GM: powers})
	panel := Panel{Scene: scene, Mine: mine, Seat: seat, Target: rules.NoSeat, Powers: powers, Trouble: d.Trouble}
	if d.playing() && !d.held() && d.match.Asks().Has(seat) {
		panel.Target = d.targetOf(seat)
		for _, move := range d.match.Sight(seat).Moves() {
			if move.Target == panel.Target {
				panel.Moves = append(panel.Moves, move)
			}
		}
	}
	return panel, err
}

// targetOf returns at whom a seat's move is aimed, in a phase in which moves have targets.
// A target carries over until it falls. The first is the foe across the line, so that a side spreads out.
func (d *duel) targetOf(seat rules.Seat) rules.Seat {
	if d.Rules != rules.Pressure || !d.match.Progress().AtRoundStart {
		return rules.NoSeat
	}
	lineup := d.match.Lineup()
	enemies := lineup.Enemies(seat)
	if target := d.Seats[seat].Target; enemies.Has(target) {
		return target
	}
	alliesBefore := lineup.OnSide(lineup[seat].Side) & lineup.InFight() & (rules.SeatsOf(seat) - 1)
	for range alliesBefore.Len() % enemies.Len() {
		enemies &^= rules.SeatsOf(enemies.First())
	}
	return enemies.First()
}
