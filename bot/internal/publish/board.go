package publish

import (
	"context"
	"errors"
	"fmt"

	"duelbot/bot/internal/discord"
	"duelbot/bot/internal/ledger"
	"duelbot/bot/internal/render"
	"duelbot/bot/internal/tournament"
	"duelbot/store"
)

// sendBoard brings a tournament's one message up to date, and then announces its champion. An error is a retryable one.
func (p *Publisher) sendBoard(pass context.Context, id store.TournamentID) error {
	board, err := ledger.Read(p.ctx, p.config.DB, func(tx *store.Tx) (tournament.Board, error) {
		return tournament.LoadBoard(tx, id)
	})
	if errors.Is(err, store.ErrNotFound) {
		return nil // Its server's data has been deleted.
	}
	if err == nil && board.IsBehind() {
		err = p.showBoard(pass, board)
	}
	if err == nil && board.OwesAnnouncement() {
		err = p.announce(board)
	}
	return err
}

func (p *Publisher) showBoard(pass context.Context, board tournament.Board) error {
	rendered, err := render.Board(board)
	if err != nil {
		return err
	}
	var message store.MessageID
	err = withOrWithoutPictures(rendered, func(rendered render.Message) (err error) {
		message, err = p.deliverBoard(pass, board, rendered)
		return err
	})
	return p.markBoard(board.ID, err, func(shown *store.Board) { shown.Message, shown.ShownRev = message, board.Rev })
}

// deliverBoard edits the board's message or, if there is none that can be edited, posts one.
func (p *Publisher) deliverBoard(
	pass context.Context, board tournament.Board, rendered render.Message,
) (store.MessageID, error) {
	channel := string(board.Channel)
	if board.Message != "" {
		err := p.config.Channels.Edit(p.ctx, pass, channel, string(board.Message), rendered.OutgoingEdit())
		if err == nil || !beyondEditing(err) {
			return board.Message, err
		}
		// A board that is out of date is worse than none. If it cannot go, the new one still must come.
		err = p.config.Channels.Delete(p.ctx, p.ctx, channel, string(board.Message))
		if retryable(err) && !beyondEditing(err) {
			return "", err
		}
	}
	// The nonce does not change with the rev, so a post whose answer was lost is found again, and not doubled.
	// It may be that of an earlier rev, which the edit puts right.
	message, err := p.post(board.Channel, fmt.Sprintf("t%d-%d", board.ID, board.ShownRev), rendered)
	if isFirstRev := board.Rev == board.ShownRev+1; err != nil || isFirstRev {
		return message, err
	}
	return message, p.config.Channels.Edit(p.ctx, p.ctx, channel, string(message), rendered.OutgoingEdit())
}

func (p *Publisher) announce(board tournament.Board) error {
	rendered, err := render.Champion(board)
	if err != nil {
		return err
	}
	err = withOrWithoutPictures(rendered, func(rendered render.Message) error {
		_, err := p.post(board.Channel, fmt.Sprintf("t%d-won", board.ID), rendered)
		return err
	})
	return p.markBoard(board.ID, err, func(shown *store.Board) { shown.Announced = true })
}

// markBoard notes how a request has gone. One that was refused waits for the tournament's next change.
func (p *Publisher) markBoard(id store.TournamentID, sendErr error, ifSent func(*store.Board)) error {
	if p.count(sendErr); retryable(sendErr) {
		return sendErr
	}
	return p.record(func(tx *store.Tx) error {
		row, err := tx.Tournament(id)
		if err != nil {
			return err
		}
		if sendErr == nil {
			ifSent(&row.Board)
		} else {
			p.config.Log.Warn("board refused; waiting for a change", "tournament", id, "cause", sendErr)
			row.Trouble = troubleOf(discord.FailureOf(sendErr))
		}
		return tx.SaveTournament(row)
	})
}
