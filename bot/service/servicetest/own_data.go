package servicetest

import (
	"context"

	"duelbot/bot/roster"
	"duelbot/bot/service/history"
	"duelbot/bot/service/sheets"
	"duelbot/rules/server"
	"duelbot/store"
)

// SaveCharacter saves one, and puts it to use if the channel has none.
func (m Member) SaveCharacter(cells roster.Cells) sheets.Saved {
	m.table.Helper()
	return Do(m, func(ctx context.Context, actor server.Actor) (sheets.Saved, error) {
		return m.table.Sheets.Save(ctx, actor, sheets.Collection{Kind: store.Characters}, cells)
	})
}

// SaveNPC saves one in the member's roster.
func (m Member) SaveNPC(cells roster.Cells) sheets.Saved {
	m.table.Helper()
	return Do(m, func(ctx context.Context, actor server.Actor) (sheets.Saved, error) {
		return m.table.Sheets.Save(ctx, actor, sheets.Collection{Kind: store.NPCs}, cells)
	})
}

// Rest heals the channel's party.
func (m Member) Rest() []sheets.Fitness {
	m.table.Helper()
	return Do(m, func(ctx context.Context, actor server.Actor) ([]sheets.Fitness, error) {
		return m.table.Sheets.Rest(ctx, actor, sheets.RestRequest{})
	})
}

// Party returns the channel's party.
func (m Member) Party() sheets.Party {
	m.table.Helper()
	return Do(m, func(ctx context.Context, actor server.Actor) (sheets.Party, error) {
		return m.table.Sheets.Party(ctx, actor)
	})
}

// Stats returns the member's own record.
func (m Member) Stats() history.Stats {
	m.table.Helper()
	return Do(m, func(ctx context.Context, actor server.Actor) (history.Stats, error) {
		return m.table.History.Stats(ctx, actor, nil)
	})
}

// History returns a page of finished duels.
func (m Member) History(query history.Query) history.List {
	m.table.Helper()
	return Do(m, func(ctx context.Context, actor server.Actor) (history.List, error) {
		return m.table.History.List(ctx, actor, query)
	})
}

// Forget takes the member out of the server's data.
func (m Member) Forget() {
	m.table.Helper()
	m.table.Must(m.table.Guilds.Forget(m.table.Context(), m.Interact(), false))
	m.table.Settle()
}
