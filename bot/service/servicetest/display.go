package servicetest

import (
	"context"
	"fmt"

	"duelbot/rules/duel"
	"duelbot/rules/server"
	"duelbot/store"
)

// Display is what shows a table's cards and boards. All but the last two methods are the publisher's.
type Display interface {
	Wake(duel.ID)
	WakeBoard(duel.TournamentID)
	Retry(duel.ID)
	AwaitCard(context.Context, duel.ID)
	AwaitBoard(context.Context, duel.TournamentID)
	// Settle returns once all that can be shown is.
	Settle()
	// LastMessage returns the one at the foot of a channel.
	LastMessage(server.ChannelID) server.MessageID
}

// ThreadOf returns the thread that a duel gets if it asks for one.
func ThreadOf(id duel.ID) server.ChannelID { return server.ChannelID(fmt.Sprint("thread-", id)) }

// instantDisplay renders nothing. It opens the thread that a duel has asked for,
// starts the step's clock, and notes the card as shown.
type instantDisplay struct {
	table  *Table
	behind []duel.ID
}

func (d *instantDisplay) Wake(id duel.ID) { d.behind = append(d.behind, id) }

func (d *instantDisplay) AwaitCard(context.Context, duel.ID) { d.Settle() }

func (*instantDisplay) Retry(duel.ID) {}

func (*instantDisplay) WakeBoard(duel.TournamentID) {}

func (*instantDisplay) AwaitBoard(context.Context, duel.TournamentID) {}

func (*instantDisplay) LastMessage(server.ChannelID) server.MessageID { return "" }

func (d *instantDisplay) Settle() {
	for _, id := range d.behind {
		d.table.Must(d.table.DB.Write(d.table.Context(), func(tx *store.Tx) error { return d.show(tx, id) }))
	}
	d.behind = nil
}

func (d *instantDisplay) show(tx *store.Tx, id duel.ID) error {
	before, err := tx.DuelWithoutSeats(id)
	if err != nil {
		return err
	}
	after, now := *before, d.table.Now()
	if after.WantThread {
		after.WantThread = false
		after.MoveToThread(ThreadOf(id))
	}
	if after.ClockWaits() {
		after.StartClock(now.Add(after.PerStep), now)
	}
	if err := tx.SaveDuel(before, &after); err != nil {
		return err
	}
	return tx.PutShownCard(id, store.ShownCard{Rev: after.Rev, Seq: after.Seq, Speeches: after.Speeches})
}
