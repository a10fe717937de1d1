package tournament

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"

	"duelbot/bot/service/ledger"
	"duelbot/bot/service/play"
	"duelbot/rules/duel"
	"duelbot/rules/lang"
	"duelbot/rules/refusal"
	"duelbot/rules/server"
	"duelbot/store"
)

// Service runs the use cases of tournaments.
type Service struct {
	DB   *store.DB
	Now  func() duel.Instant
	Play *play.Service
	// Lots returns the generator that draws a tournament's seeds.
	Lots func(duel.TournamentID) *rand.Rand
	// Saved is told of each tournament whose board is behind, once that is committed.
	Saved func(duel.TournamentID)
	// AwaitBoard returns once Discord has taken or refused a tournament's messages, or that has taken too long.
	AwaitBoard func(context.Context, duel.TournamentID)
}

func load(tx *store.Tx, id duel.TournamentID) (*Tournament, error) {
	row, err := tx.Tournament(id)
	if err != nil {
		return nil, err
	}
	return decode(row)
}

// loadFor returns a tournament that the actor may see, with its latest results. For 0 it is that of their channel.
func (s *Service) loadFor(tx *store.Tx, actor server.Actor, id duel.TournamentID) (*Tournament, error) {
	id, err := find(tx, actor, id)
	if err != nil {
		return nil, err
	}
	t, err := load(tx, id)
	if errors.Is(err, store.ErrNotFound) || err == nil && t.row.Guild != actor.Guild {
		return nil, refusal.NoSuchTournament.With(lang.Number("Tournament", id))
	}
	if err != nil {
		return nil, err
	}
	if t.house, err = ledger.HouseRules(tx, actor.Guild); err != nil {
		return nil, err
	}
	if err := t.allowRead(actor); err != nil {
		return nil, err
	}
	return t, t.takeResults(tx, s.Now())
}

// find returns the number that a command gave. For 0 it is the channel's open tournament, or else its last.
func find(tx *store.Tx, actor server.Actor, id duel.TournamentID) (duel.TournamentID, error) {
	if id != 0 {
		return id, nil
	}
	// Asked in a thread that has none of its own, it means that of the thread's channel.
	for _, channel := range []server.ChannelID{actor.Channel, actor.Parent} {
		here, err := tx.CurrentTournaments(actor.Guild, channel)
		switch {
		case err != nil:
			return 0, err
		case len(here) == 1:
			return here[0], nil
		case len(here) > 1:
			return 0, refusal.SeveralTournaments.With(lang.Text("Tournaments", listOf(here)))
		}
	}
	return 0, refusal.NoTournamentHere
}

func listOf(ids []duel.TournamentID) string {
	var numbers []string
	for _, id := range ids {
		numbers = append(numbers, fmt.Sprint(id))
	}
	return strings.Join(numbers, ", ")
}

// change is the path of every change to a tournament: load, decide, advance and save, in one transaction.
// So a duel is opened together with the note that it is, or not at all.
func (s *Service) change(ctx context.Context, loadAndDecide func(*store.Tx) (*Tournament, error)) (Board, error) {
	var duels []duel.Changes
	board, err := ledger.Write(ctx, s.DB, func(tx *store.Tx) (Board, error) {
		t, err := loadAndDecide(tx)
		if err != nil {
			return Board{}, err
		}
		if duels, err = s.advance(tx, t); err != nil {
			return Board{}, err
		}
		if err := tx.SaveTournament(t.encode()); err != nil {
			return Board{}, err
		}
		return t.board(tx)
	})
	if err != nil {
		return Board{}, err
	}
	s.Saved(board.ID)
	for _, changes := range duels {
		s.Play.Saved(changes)
	}
	return board, nil
}

// loadOnce is loadFor for a request that a repeated delivery must not follow twice.
func (s *Service) loadOnce(tx *store.Tx, actor server.Actor, id duel.TournamentID) (*Tournament, error) {
	if err := ledger.Once(tx, actor.Interaction, s.Now()); err != nil {
		return nil, err
	}
	return s.loadFor(tx, actor, id)
}

// changeAsMember is change for a member's request.
func (s *Service) changeAsMember(
	ctx context.Context, actor server.Actor, id duel.TournamentID, decide func(*Tournament) error,
) (Board, error) {
	return s.change(ctx, func(tx *store.Tx) (*Tournament, error) {
		t, err := s.loadOnce(tx, actor, id)
		if err != nil {
			return nil, err
		}
		return t, decide(t)
	})
}

// consider is changeAsMember for a use case that only asks.
func (s *Service) consider(
	ctx context.Context, actor server.Actor, id duel.TournamentID, check func(*Tournament) error,
) (Board, error) {
	return ledger.Read(ctx, s.DB, func(tx *store.Tx) (Board, error) {
		t, err := s.loadFor(tx, actor, id)
		if err != nil {
			return Board{}, err
		}
		if err := check(t); err != nil {
			return Board{}, err
		}
		return t.board(tx)
	})
}

// changeAsBot is change for the bot's own work, which needs no permission.
func (s *Service) changeAsBot(ctx context.Context, id duel.TournamentID, decide func(*Tournament)) error {
	_, err := s.change(ctx, func(tx *store.Tx) (*Tournament, error) {
		t, err := load(tx, id)
		if err != nil {
			return nil, err
		}
		if err := t.takeResults(tx, s.Now()); err != nil {
			return nil, err
		}
		decide(t)
		return t, nil
	})
	return err
}
