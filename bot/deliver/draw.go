package deliver

import (
	"cmp"

	"duelbot/bot/render"
	"duelbot/bot/render/card"
	"duelbot/bot/service/share"
	"duelbot/bot/service/tournament"
	"duelbot/bot/service/view"
	"duelbot/rules/duel"
	"duelbot/rules/server"
)

// A picture takes far more work than a card without one, so those who set them off take turns.

func newPictureLimiter(allowance share.Allowance) *share.Gate {
	return share.NewGate(share.Limits{
		PerMember: 1, PerServer: 2, Overall: 3, Queue: share.Unlimited, Allowance: allowance, WaitForAllowance: true,
	})
}

// draw renders a message in its starter's turn. Tournaments' duels have none, and a server's count as one member.
func (p *Publisher) draw(
	guild server.GuildID, starter server.MemberID, work func() (render.Message, error),
) (message render.Message, err error) {
	who := server.Member{Guild: guild, ID: cmp.Or(starter, server.MemberID(guild))}
	err = p.pictureLimiter.Do(p.ctx, who, func() (err error) {
		message, err = work()
		return err
	})
	return message, cmp.Or(p.ctx.Err(), err)
}

func (p *Publisher) renderCard(cardView view.Card) (render.Message, error) {
	if hasChart := cardView.Phase == duel.Finished; !hasChart {
		return card.Public(cardView, p.config.Paint)
	}
	return p.draw(cardView.Guild, cardView.Starter, func() (render.Message, error) {
		return card.Public(cardView, p.config.Paint)
	})
}

func (p *Publisher) renderBoard(
	board tournament.Board, as func(tournament.Board, render.Painter) (render.Message, error),
) (render.Message, error) {
	// It counts for the organiser, so that it does not queue behind the charts of all its duels.
	return p.draw(board.Guild, board.Organiser, func() (render.Message, error) {
		return as(board, p.config.Paint)
	})
}
