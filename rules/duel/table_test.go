package duel

import (
	"errors"
	"maps"
	"slices"
	"strconv"
	"testing"
	"time"

	"duelbot/rules"
	"duelbot/rules/refusal"
	"duelbot/rules/server"
)

const gmRole server.RoleID = "gm-role"

func member(name string) server.Actor {
	return server.Actor{Person: server.Person{ID: server.MemberID(name), Name: name}, Guild: "guild", Channel: "tavern"}
}

func with(actor server.Actor, change func(*server.Actor)) server.Actor {
	change(&actor)
	return actor
}

func manages(a *server.Actor)   { a.ManagesServer = true }
func elsewhere(a *server.Actor) { a.Channel = "market" }

// Ayla manages the server, so that every test shows a player's seat to outrank that.
var (
	gm       = member("GM")
	ayla     = with(member("Ayla"), manages)
	brann    = member("Brann")
	cass     = member("Cass")
	manager  = with(with(member("Manager"), manages), elsewhere)
	coGM     = with(member("CoGM"), func(a *server.Actor) { a.Roles = []server.RoleID{gmRole} })
	outsider = with(member("Outsider"), elsewhere)
)

// table keeps one duel as the store would, and loads it afresh for each decision.
type table struct {
	*testing.T
	row Data
	// shownRev is the revision of the last card.
	shownRev int
	log      []Entry
	parts    map[server.MemberID][]Participation
	now      Instant
	dice     rules.Script
	presses  int
}

// open has an actor open a duel, with a default foe for each name given.
func open(t *testing.T, actor server.Actor, request Request, foes ...string) *table {
	t.Helper()
	tb := &table{T: t, parts: map[server.MemberID][]Participation{}, now: 1_000_000}
	opening := Opening{Request: request, House: server.DefaultHouseRules()}
	for _, name := range foes {
		opening.NPCs.Names = name
		opening.Foes = append(opening.Foes, Foe{Name: name, Count: 1})
	}
	for _, person := range opening.People(actor) {
		opening.Seated = append(opening.Seated, Player{Person: person})
	}
	d, err := Open(tb.call(actor), opening)
	tb.must(err)
	tb.save(d)
	return tb
}

// refereed has the GM set Ayla against Brann.
func refereed(t *testing.T, request Request) *table {
	t.Helper()
	request.Challenger, request.Opponent = &ayla.Person, &brann.Person
	return open(t, gm, request)
}

func (t *table) must(err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func (t *table) wantRefusal(err error, reason *refusal.Refusal) {
	t.Helper()
	if !errors.Is(err, reason) {
		t.Errorf("got %v, want the refusal %s", err, reason.Key)
	}
}

func (t *table) call(actor server.Actor) Call {
	if actor.ID != "" {
		t.presses++
		actor.Interaction = server.InteractionID(strconv.Itoa(t.presses * 1000 << 22)) // A second apart, like a snowflake.
	}
	return Call{Actor: actor, Now: t.now, Dice: &t.dice}
}

func (t *table) load() *Duel {
	t.Helper()
	stepLog := slices.DeleteFunc(slices.Clone(t.log), func(row Entry) bool { return row.Seq < t.row.StepSeq })
	snapshot, err := NewSnapshot(t.row, stepLog, t.parts)
	t.must(err)
	return snapshot.Load(Surroundings{GMRole: gmRole})
}

func (t *table) save(d *Duel) {
	d.Schedule(t.now)
	changes := d.Changes()
	t.row = *changes.After
	t.log = slices.DeleteFunc(t.log, func(row Entry) bool { return slices.Contains(changes.Undone, row.Seq) })
	t.log = append(t.log, changes.Entries...)
	maps.Copy(t.parts, changes.Participations)
}

// try makes a decision, and keeps its changes unless it is refused.
func (t *table) try(actor server.Actor, decide func(*Duel, Call) error) error {
	t.Helper()
	d := t.load()
	err := decide(d, t.call(actor))
	if err == nil {
		t.save(d)
	}
	return err
}

func (t *table) do(actor server.Actor, decide func(*Duel, Call) error) *table {
	t.Helper()
	t.must(t.try(actor, decide))
	return t
}

// round has Ayla and Brann each make a move.
func (t *table) round(aylas, branns rules.Verb) *table {
	t.Helper()
	return t.do(ayla, choose(aylas)).do(brann, choose(branns))
}

// show does what showing a card does to its duel, and returns whom a new card would ping.
func (t *table) show() []server.MemberID {
	t.Helper()
	pinged := t.load().MembersToPing(t.shownRev, t.now)
	slices.Sort(pinged)
	if t.shownRev = t.row.Rev; t.row.ClockWaits() {
		t.row.StartClock(t.now.Add(t.row.PerStep), t.now)
	}
	return pinged
}

// wait lets time pass, and the sweeper look if the duel is due.
func (t *table) wait(span time.Duration) *table {
	t.Helper()
	t.now = t.now.Add(span)
	if t.row.DueAt == 0 || t.row.DueAt > t.now {
		return t
	}
	return t.do(server.Actor{}, func(d *Duel, call Call) error { return d.RunDue(call, BotTurn{}) })
}

func choose(verb rules.Verb) func(*Duel, Call) error {
	return func(d *Duel, call Call) error {
		_, err := d.Choose(call, d.PressNow(), verb)
		return err
	}
}

// pressing makes a decision of a method that takes the current card's press.
func pressing(method func(*Duel, Call, Press) error) func(*Duel, Call) error {
	return func(d *Duel, call Call) error { return method(d, call, d.PressNow()) }
}

func join(d *Duel, call Call) error {
	return d.Join(call, Player{Person: call.Actor.Person}, rules.NoSide)
}

func accept(d *Duel, call Call) error { return d.Accept(call, Player{Person: call.Actor.Person}) }

func force(d *Duel, call Call) error { return d.Force(call, d.PressNow(), rules.NoSeat) }

func addSquire(choices NPCChoices, ally string) func(*Duel, Call) error {
	return func(d *Duel, call Call) error {
		return d.Add(call, Addition{Foes: []Foe{{Name: "Squire", Count: 1}}, Choices: choices, Ally: ally})
	}
}

// rematch opens one for Ayla's stakes, in which nobody has a saved sheet.
func rematch(d *Duel, call Call) (*Duel, error) {
	cast, err := d.PlanRematch(call.Actor)
	if err != nil {
		return nil, err
	}
	cast.House, cast.Stakes = server.DefaultHouseRules(), Words{Author: ayla.ID, Text: "The crown"}
	return d.Rematch(call, cast)
}

func end(d *Duel, call Call) error { return d.End(call, d.PressNow(), firstSide) }

func assign(fighter string, to *server.Person) func(*Duel, Call) error {
	return func(d *Duel, call Call) error { return d.Assign(call, fighter, to, "") }
}

func (t *table) undo(d *Duel, call Call) error {
	plan, err := d.PlanUndo(call.Actor, t.log)
	if err != nil {
		return err
	}
	return d.Undo(call, d.PressNow(), plan, plan.Round)
}
