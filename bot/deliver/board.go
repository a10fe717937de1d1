package deliver

import (
	"context"
	"errors"

	"duelbot/bot/discord"
	"duelbot/bot/render"
	"duelbot/bot/render/board"
	"duelbot/bot/service/ledger"
	"duelbot/bot/service/tournament"
	"duelbot/rules/duel"
	"duelbot/rules/lang"
	"duelbot/rules/server"
	"duelbot/store"
)

// sendBoard brings a tournament's one message up to date, and then announces its champion. An error is a retryable one.
func (p *Publisher) sendBoard(pass context.Context, id duel.TournamentID) error {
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

func (p *Publisher) showBoard(pass context.Context, boardView tournament.Board) error {
	if boardView.Message != "" {
		// A picture that was drawn now could be out of date before the channel takes another edit.
		if err := discord.Sleep(pass, p.config.Channels.EditDelay(boardView.Channel)); err != nil {
			return err
		}
	}
	rendered, err := p.renderBoard(boardView, board.Public)
	if err != nil {
		return err
	}
	var message server.MessageID
	var rev int
	err = withOrWithoutPictures(rendered, func(rendered render.Message) (err error) {
		message, rev, err = p.deliverBoard(pass, boardView, rendered)
		return err
	})
	return p.markBoard(boardView, err, func(shown *store.ShownBoard) {
		shown.Channel, shown.Message, shown.Rev = boardView.Channel, message, rev
	})
}

// renderBoard draws a board's picture in its organiser's turn. A lobby has none, and so waits for nothing.
func (p *Publisher) renderBoard(
	board tournament.Board, as func(lang.Language, tournament.Board, render.Painter) (render.Message, error),
) (render.Message, error) {
	work := func() (render.Message, error) { return as(p.config.Language(), board, p.config.Paint) }
	if board.Bracket == nil {
		return work()
	}
	return p.draw(p.ctx, board.Payer, work)
}

func placeOf(board tournament.Board) discord.Destination {
	return discord.Destination{Channel: board.Channel, Payer: board.Payer}
}

// deliverBoard edits the board's message or, if there is none that can be edited, posts one.
// It returns the message, and the rev that it is known to show.
func (p *Publisher) deliverBoard(
	pass context.Context, board tournament.Board, rendered render.Message,
) (server.MessageID, int, error) {
	if board.Message != "" {
		err := p.edit(pass, placeOf(board), board.Message, rendered.OutgoingEdit())
		if err == nil || !beyondEditing(err) {
			return board.Message, board.Rev, err
		}
		// Nothing is stored of a replaced board, so the new one is posted only once the old one has gone.
		err = p.config.Channels.Delete(p.ctx, p.ctx, placeOf(board), string(board.Message))
		if err != nil && !gone(err) {
			return "", 0, err
		}
	}
	// The nonce may find an earlier post, of any rev since the last one shown.
	message, err := p.post(placeOf(board), boardNonce(board), rendered)
	return message, board.ShownRev + 1, err
}

func (p *Publisher) announce(boardView tournament.Board) error {
	rendered, err := p.renderBoard(boardView, board.Champion)
	if err != nil {
		return err
	}
	err = withOrWithoutPictures(rendered, func(rendered render.Message) error {
		_, err := p.post(placeOf(boardView), championNonce(boardView), rendered)
		return err
	})
	return p.markBoard(boardView, err, func(shown *store.ShownBoard) { shown.Announced = true })
}

// markBoard notes how a request has gone. One that was refused waits for the tournament's next change.
func (p *Publisher) markBoard(board tournament.Board, sendErr error, ifSent func(*store.ShownBoard)) error {
	if p.count(sendErr); retryable(sendErr) {
		return sendErr
	}
	isBehind := false
	err := p.write(func(tx *store.Tx) error {
		row, err := tx.Tournament(board.ID)
		if err != nil {
			return err
		}
		shown, err := tx.ShownBoard(board.ID)
		if err != nil {
			return err
		}
		if sendErr == nil {
			ifSent(&shown)
		} else {
			p.config.Log.Warn("board refused; waiting for a change", "tournament", board.ID, "cause", sendErr)
			shown.Error, shown.ErrorRev = deliveryErrorOf(discord.FailureOf(sendErr)), board.Rev
			if row.Channel != row.Home {
				shown.Error = asPrivateThreadError(shown.Error)
			}
		}
		isBehind = row.Rev > shown.Rev && row.Rev != shown.ErrorRev
		return tx.PutShownBoard(board.ID, shown)
	})
	p.wakeWaiters(subject{tournament: board.ID})
	if err == nil && isBehind {
		p.WakeBoard(board.ID)
	}
	return err
}
