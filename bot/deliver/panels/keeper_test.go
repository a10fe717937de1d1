package panels

import (
	"context"
	"fmt"
	"sync/atomic"
	"testing"
	"time"

	"duelbot/bot/discord"
	"duelbot/bot/render"
	"duelbot/rules/duel"
	"duelbot/rules/server"
)

// deletions is an answer that counts how often it is deleted.
type deletions struct{ atomic.Int64 }

func (*deletions) Edit(context.Context, discord.Message) error { return nil }

func (d *deletions) Delete(context.Context) error {
	d.Add(1)
	return nil
}

func TestOnlySoManyPanelsAreKeptAndOnlySoLong(t *testing.T) {
	var now time.Time
	var deleted deletions
	keeper := New(Config{Now: func() time.Time { return now }})
	show := func(member int) {
		turn := keeper.Begin(server.Actor{Person: server.Person{ID: server.MemberID(fmt.Sprint(member))}}, &deleted)
		turn.Keep(render.PanelState{Bookmark: duel.Bookmark{Duel: duel.ID(member + 1)}})
		turn.End()
	}
	for member := range mostKept + 1 {
		show(member)
	}
	show(mostKept)
	show(0)
	if len(keeper.byMember) != mostKept {
		t.Errorf("%d panels are kept", len(keeper.byMember))
	}
	now = now.Add(discord.TokenLife)
	show(0)
	keeper.Stop()
	if len(keeper.byMember) != 1 || len(keeper.byDuel) != 1 || deleted.Load() != 1 {
		t.Errorf("%d panels are kept, and %d were deleted", len(keeper.byMember), deleted.Load())
	}
}
