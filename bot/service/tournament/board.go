package tournament

import (
	"context"

	"duelbot/rules/bracket"
	"duelbot/rules/duel"
	"duelbot/rules/server"
	"duelbot/store"
)

// Board is a tournament as the public may know it, at one rev.
type Board struct {
	ID        duel.TournamentID
	Guild     server.GuildID
	Channel   server.ChannelID
	Phase     duel.Phase
	Name      string
	Organiser server.MemberID
	Payer     server.Payer
	EndedAt   duel.Instant
	Terms
	// Entrants has no NPC's numbers. It is by seed, once there is a Bracket.
	Entrants []Entrant
	Bracket  *bracket.Bracket
	Duels    map[duel.ID]store.TournamentDuel

	// Rev rises with each change, and Message shows ShownRev. It is "" if no board is up in Channel.
	Rev, ShownRev int
	Message       server.MessageID
	// Announced is set once the champion's own message has been dealt with.
	Announced bool
	// DeliveryError is why Discord has refused this revision.
	DeliveryError store.DeliveryError
}

// LoadBoard returns a tournament's board, for the bot's own work.
func LoadBoard(tx *store.Tx, id duel.TournamentID) (Board, error) {
	t, err := load(tx, id)
	if err != nil {
		return Board{}, err
	}
	return t.board(tx)
}

func (t *Tournament) board(tx *store.Tx) (Board, error) {
	board := Board{
		ID: t.row.ID, Guild: t.row.Guild, Channel: t.row.Channel, Phase: t.row.Phase,
		Name: t.row.Name, Organiser: t.row.Organiser, EndedAt: t.row.EndedAt, Terms: t.terms, Bracket: t.bracket,
		Payer: t.row.Payer(), Rev: t.row.Rev, Duels: map[duel.ID]store.TournamentDuel{},
	}
	for _, e := range t.entrants {
		if e.NPC {
			e.Avatar, e.Sheet = e.Portrait(), nil
		}
		board.Entrants = append(board.Entrants, e)
	}
	shown, err := tx.ShownBoard(t.row.ID)
	if err != nil {
		return Board{}, err
	}
	board.noteShown(shown)
	duels, err := tx.TournamentDuels(t.row.ID)
	for _, d := range duels {
		board.Duels[d.ID] = d
	}
	return board, err
}

func (b *Board) noteShown(shown store.ShownBoard) {
	b.ShownRev, b.Announced = shown.Rev, shown.Announced
	if shown.Channel == b.Channel {
		b.Message = shown.Message
	}
	if shown.ErrorRev == b.Rev {
		b.DeliveryError = shown.Error
	}
}

// IsBehind reports whether the board's message must be sent.
func (b Board) IsBehind() bool { return b.DeliveryError == "" && b.Rev > b.ShownRev }

// OwesAnnouncement reports whether the champion, or that there is none, has yet to be announced.
func (b Board) OwesAnnouncement() bool {
	return b.DeliveryError == "" && b.Phase == duel.Finished && !b.Announced
}

// Look returns a tournament's board.
func (s *Service) Look(ctx context.Context, actor server.Actor, id duel.TournamentID) (Board, error) {
	return s.consider(ctx, actor, id, func(*Tournament) error { return nil })
}

// Status is Look, and has the public board sent again in case it was deleted or refused.
// The board that it returns says how that has gone. If its channel is gone, an organiser brings it to their own.
func (s *Service) Status(ctx context.Context, actor server.Actor, id duel.TournamentID) (Board, error) {
	mayMove := false
	board, err := s.changeAsMember(ctx, actor, id, func(t *Tournament) error {
		mayMove = t.mayOrganise(actor)
		t.touch()
		return nil
	})
	if err != nil {
		return Board{}, err
	}
	if board = s.onceShown(ctx, actor, board); board.DeliveryError != store.ChannelGone || !mayMove {
		return board, nil
	}
	err = s.changeAsBot(ctx, board.ID, func(t *Tournament) {
		t.row.Channel, t.row.Home = actor.Channel, actor.Home()
		t.touch()
	})
	if err != nil {
		return Board{}, err
	}
	return s.onceShown(ctx, actor, board), nil
}

// onceShown waits for a saved board's message, and loads the board again. The change stands even if that fails.
func (s *Service) onceShown(ctx context.Context, actor server.Actor, saved Board) Board {
	s.AwaitBoard(ctx, saved.ID)
	if board, err := s.Look(ctx, actor, saved.ID); err == nil {
		return board
	}
	return saved
}
