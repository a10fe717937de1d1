package servicetest

import (
	"context"

	"duelbot/bot/service/ledger"
	"duelbot/bot/service/tournament"
	"duelbot/rules/duel"
	"duelbot/rules/server"
	"duelbot/store"
)

// OpenTournament posts a lobby.
func (m Member) OpenTournament(request tournament.Request) tournament.Board {
	m.table.Helper()
	return Do(m, func(ctx context.Context, actor server.Actor) (tournament.Board, error) {
		board, _, err := m.table.Tournaments.Open(ctx, actor, request)
		return board, err
	})
}

// JoinTournament enters the member.
func (m Member) JoinTournament() tournament.Board {
	m.table.Helper()
	return Do(m, func(ctx context.Context, actor server.Actor) (tournament.Board, error) {
		return m.table.Tournaments.Join(ctx, actor, m.tournament())
	})
}

// StartTournament closes the lobby.
func (m Member) StartTournament() tournament.Board {
	m.table.Helper()
	return Do(m, func(ctx context.Context, actor server.Actor) (tournament.Board, error) {
		return m.table.Tournaments.Start(ctx, actor, m.tournament())
	})
}

// CallOffTournament ends it without a champion.
func (m Member) CallOffTournament() tournament.Board {
	m.table.Helper()
	return Do(m, func(ctx context.Context, actor server.Actor) (tournament.Board, error) {
		return m.table.Tournaments.CallOff(ctx, actor, m.tournament())
	})
}

// TournamentStatus has the board sent again.
func (m Member) TournamentStatus() tournament.Board {
	m.table.Helper()
	return Do(m, func(ctx context.Context, actor server.Actor) (tournament.Board, error) {
		return m.table.Tournaments.Status(ctx, actor, m.tournament())
	})
}

// Strike takes an entrant out of a lobby. The empty name is the member's own.
func (m Member) Strike(name string) tournament.Board {
	m.table.Helper()
	return Do(m, func(ctx context.Context, actor server.Actor) (tournament.Board, error) {
		return m.table.Tournaments.Strike(ctx, actor, m.tournament(), name)
	})
}

// Drop takes an entrant out of a running tournament, and confirms that. The empty name is the member's own.
func (m Member) Drop(name string) tournament.Board {
	m.table.Helper()
	return Do(m, func(ctx context.Context, actor server.Actor) (tournament.Board, error) {
		asked, seed, err := m.table.Tournaments.ConsiderDrop(ctx, actor, m.tournament(), name)
		if err != nil {
			return asked, err
		}
		return m.table.Tournaments.Drop(ctx, actor, asked.ID, seed)
	})
}

// RuleFor gives an entrant their latest pairing, and confirms that.
func (m Member) RuleFor(winner string) tournament.Board {
	m.table.Helper()
	return Do(m, func(ctx context.Context, actor server.Actor) (tournament.Board, error) {
		asked, ruling, err := m.table.Tournaments.ConsiderRuling(ctx, actor, m.tournament(), winner, 0)
		if err != nil {
			return asked, err
		}
		return m.table.Tournaments.Rule(ctx, actor, asked.ID, ruling)
	})
}

func (m Member) tournament() duel.TournamentID { return duel.TournamentID(m.number) }

// Board returns a tournament as it is stored.
func (t *Table) Board(id duel.TournamentID) tournament.Board {
	t.Helper()
	board, err := ledger.Read(t.Context(), t.DB, func(tx *store.Tx) (tournament.Board, error) {
		return tournament.LoadBoard(tx, id)
	})
	t.Must(err)
	return board
}

// Fighters returns the members in the two seats of a duel, in its channel and with its card before them.
func (t *Table) Fighters(id duel.ID) (first, second Member) {
	t.Helper()
	data := t.Load(id).Data()
	seated := func(seat duel.Seat) Member {
		m := t.Member(string(seat.Member)).On(id).In(data.Channel)
		if data.Channel != data.Home {
			m = m.InThread(data.Channel)
		}
		return m
	}
	return seated(data.Seats[0]), seated(data.Seats[1])
}
