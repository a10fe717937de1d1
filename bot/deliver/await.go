package deliver

import (
	"context"

	"duelbot/bot/service/ledger"
	"duelbot/bot/service/tournament"
	"duelbot/bot/share"
	"duelbot/rules/duel"
	"duelbot/store"
)

// AwaitCard returns once Discord has taken or refused a duel's new card, or that has taken too long.
func (p *Publisher) AwaitCard(ctx context.Context, id duel.ID) {
	p.await(ctx, subject{duel: id}, func(tx *store.Tx) (bool, error) {
		row, err := tx.DuelWithoutSeats(id)
		if err != nil {
			return false, err
		}
		shown, err := tx.ShownCard(id)
		isFirst := shown.Rev == 0
		return shown.Error == "" && (isFirst || mustPost(row, shown)), err
	})
}

// AwaitBoard is AwaitCard for a tournament's board and its champion.
func (p *Publisher) AwaitBoard(ctx context.Context, id duel.TournamentID) {
	p.await(ctx, subject{tournament: id}, func(tx *store.Tx) (bool, error) {
		board, err := tournament.LoadBoard(tx, id)
		return board.IsBehind() || board.OwesAnnouncement(), err
	})
}

// await reports nothing, since the database says how it has gone.
func (p *Publisher) await(ctx context.Context, id subject, isOnItsWay func(*store.Tx) (bool, error)) {
	share.Outside(ctx, func(ctx context.Context) { p.awaitMark(ctx, id, isOnItsWay) })
}

func (p *Publisher) awaitMark(ctx context.Context, id subject, isOnItsWay func(*store.Tx) (bool, error)) {
	ctx, cancel := context.WithTimeout(ctx, p.config.EditPatience)
	defer cancel()
	defer p.wakeWaiters(id) // This leaves no channel behind. Any others who wait just look again.
	for {
		mark := p.nextMark(id)
		if onItsWay, err := ledger.Read(ctx, p.config.DB, isOnItsWay); err != nil || !onItsWay {
			return
		}
		select {
		case <-mark:
		case <-ctx.Done():
			return
		case <-p.ctx.Done():
			return
		}
	}
}

// nextMark returns a channel that is closed when the publisher has next written to the subject's row.
func (p *Publisher) nextMark(id subject) <-chan struct{} {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.awaited[id] == nil {
		p.awaited[id] = make(chan struct{})
	}
	return p.awaited[id]
}

func (p *Publisher) wakeWaiters(id subject) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if mark := p.awaited[id]; mark != nil {
		close(mark)
		delete(p.awaited, id)
	}
}
