package servicetest

import (
	"cmp"
	"context"
	"errors"
	"strconv"
	"time"

	gocmp "github.com/google/go-cmp/cmp"

	"duelbot/rules/duel"
	"duelbot/rules/refusal"
	"duelbot/rules/server"
)

// Member is somebody at a table. Their id is their name. Each of their acts must succeed, unless it follows Refused.
// The methods in this file return a changed copy, so that they can come before one act:
//
//	ayla.In("market").Refused(refusal.OnlyElsewhere).AskToYield()
type Member struct {
	server.Actor
	table *Table
	// number is the duel or the tournament that they name, and card a button that was drawn earlier.
	number int64
	card   *duel.Press
	// gap is the time since the table's last interaction.
	gap         time.Duration
	wantRefusal *refusal.Refusal
}

// Member returns somebody in the Tavern.
func (t *Table) Member(name string) Member {
	person := server.Person{ID: server.MemberID(name), Name: name}
	return Member{Actor: server.Actor{Person: person, Guild: Guild, Channel: Tavern}, table: t, gap: time.Second}
}

// Manager returns a member who has Manage Server.
func (t *Table) Manager(name string) Member {
	m := t.Member(name)
	m.ManagesServer = true
	return m
}

// In puts the member in another channel.
func (m Member) In(channel server.ChannelID) Member {
	m.Channel, m.Parent, m.OutsideTextChannel = channel, "", false
	return m
}

// InThread puts the member in a thread of the Tavern.
func (m Member) InThread(thread server.ChannelID) Member {
	m.Channel, m.Parent, m.OutsideTextChannel = thread, Tavern, true
	return m
}

// On has the member name a duel. Without it, they press on the newest duel's card, and give commands no number.
func (m Member) On(id duel.ID) Member {
	m.number = int64(id)
	return m
}

// OnTournament has the member name a tournament.
func (m Member) OnTournament(id duel.TournamentID) Member {
	m.number = int64(id)
	return m
}

// OnCard has the member press a button that was drawn earlier.
func (m Member) OnCard(card duel.Press) Member {
	m.card = &card
	return m
}

// After has the member act so soon after the table's last interaction. Otherwise it is a second.
func (m Member) After(gap time.Duration) Member {
	m.gap = gap
	return m
}

// InOneInteraction makes an interaction now. Each act of the copy is a delivery of that one: a late or a repeated one.
func (m Member) InOneInteraction() Member {
	m.Interaction = m.Interact().Interaction
	return m
}

// Refused says that the member's act must be turned down for that reason, and must change no row.
func (m Member) Refused(reason *refusal.Refusal) Member {
	m.wantRefusal = reason
	return m
}

// Interact returns the member as the actor of their next interaction.
func (m Member) Interact() server.Actor {
	actor := m.Actor
	actor.LastMessage = m.table.Display.LastMessage(actor.Channel)
	if actor.Interaction == "" {
		m.table.discordTime += m.gap
		actor.Interaction = server.InteractionID(strconv.FormatInt(m.table.discordTime.Milliseconds()<<22, 10))
	}
	return actor
}

// Do has the member call a use case, checks how that has gone, and lets the table settle.
func Do[T any](m Member, useCase func(context.Context, server.Actor) (T, error)) T {
	t := m.table
	t.Helper()
	if m.wantRefusal == nil {
		result, err := useCase(t.Context(), m.Interact())
		t.Must(err)
		t.Settle()
		return result
	}
	before := t.Rows()
	result, err := useCase(t.Context(), m.Interact())
	if !errors.Is(err, m.wantRefusal) {
		t.Fatalf("%s got %v, want the refusal %s", m.Name, err, m.wantRefusal.Key)
	}
	if diff := gocmp.Diff(before, t.Rows()); diff != "" {
		t.Errorf("the refusal %s changed the database:\n%s", m.wantRefusal.Key, diff)
	}
	return result
}

// named returns the duel whose number the member gives with a command, or 0.
func (m Member) named() duel.ID { return duel.ID(m.number) }

// Press returns what the button says that the member presses.
func (m Member) Press() duel.Press {
	m.table.Helper()
	if m.card != nil {
		return *m.card
	}
	return m.table.Load(cmp.Or(m.named(), m.table.newestDuel)).PressNow()
}
