package play

import (
	"context"

	"duelbot/bot/service/ledger"
	"duelbot/bot/service/view"
	"duelbot/rules"
	"duelbot/rules/duel"
	"duelbot/rules/quota"
	"duelbot/rules/refusal"
	"duelbot/rules/server"
	"duelbot/store"
)

// Form returns what a press on Describe asks the actor to write.
func (s *Service) Form(ctx context.Context, actor server.Actor, press duel.Press) (view.Form, error) {
	d, err := s.load(ctx, actor, press.Duel)
	if err != nil {
		return view.Form{}, err
	}
	return view.NewForm(d, actor, press)
}

// Describe seals a description of a move. Unlike a change, it notes no activity, moves no clock, and tells nobody.
func (s *Service) Describe(
	ctx context.Context, actor server.Actor, press duel.Press, move duel.MoveInRound, text string,
) (view.Panel, error) {
	d, err := ledger.Write(ctx, s.DB, func(tx *store.Tx) (ledger.Loaded, error) {
		d, err := ledger.LoadFor(tx, actor, press.Duel)
		if err != nil {
			return d, err
		}
		if err := d.Describe(actor, d.SeatMeant(press, press.Seat), move, text); err != nil {
			return d, err
		}
		// It counts now, and not when it is revealed, so that no move is refused for another's words.
		if err := ledger.ChargeOrRefuse(tx, actor.ID.Hash(), quota.Use{WordBytes: len(text)}, s.Now()); err != nil {
			return d, err
		}
		return d, ledger.SaveData(tx, d.Duel)
	})
	if err != nil {
		return view.Panel{}, err
	}
	at := d.SeatMeant(press, press.Seat)
	panel := view.NewPanel(d, d.PanelAt(actor, at))
	panel.Described = at
	return panel, nil
}

// Finish posts a winner's finishing line.
func (s *Service) Finish(ctx context.Context, actor server.Actor, press duel.Press, text string) (view.Spoken, error) {
	asked := refusingRepeats(actor, press.Duel)
	asked.words = text
	return s.changeForSpeech(ctx, asked, func(d *duel.Duel, call duel.Call) (rules.Seat, error) {
		return d.Finish(call, press.Seat, text)
	})
}

// Speak posts what a fighter says.
func (s *Service) Speak(ctx context.Context, actor server.Actor, as Target, text string) (view.Spoken, error) {
	id, err := s.duelToSpeakIn(ctx, actor, as.Duel)
	if err != nil {
		return view.Spoken{}, err
	}
	asked := refusingRepeats(actor, id)
	asked.words = text
	return s.changeForSpeech(ctx, asked, func(d *duel.Duel, call duel.Call) (rules.Seat, error) {
		return d.Speak(call, as.Fighter, text)
	})
}

// changeForSpeech is change for a decision that returns the seat of a fighter who has spoken.
func (s *Service) changeForSpeech(ctx context.Context, asked changeRequest, decide seatDecision) (view.Spoken, error) {
	d, speaker, err := s.changeAtSeat(ctx, asked, decide)
	if err != nil {
		return view.Spoken{}, err
	}
	return view.NewSpoken(d, speaker), nil
}

// Speakers returns the duel in which the actor would speak, and as whom they may.
func (s *Service) Speakers(ctx context.Context, actor server.Actor, id duel.ID) (duel.Heading, rules.Seats, error) {
	id, err := s.duelToSpeakIn(ctx, actor, id)
	if err != nil {
		return duel.Heading{}, 0, err
	}
	d, err := s.load(ctx, actor, id)
	if err != nil {
		return duel.Heading{}, 0, err
	}
	return d.Heading(), d.Speakers(actor), nil
}

// duelToSpeakIn returns the number that a command gave. For 0 it is the actor's duel here:
// the one under way, or else the last to end in this channel or its threads.
func (s *Service) duelToSpeakIn(ctx context.Context, actor server.Actor, id duel.ID) (duel.ID, error) {
	if id != 0 {
		return id, nil
	}
	ids, err := ledger.Read(ctx, s.DB, func(tx *store.Tx) ([]duel.ID, error) {
		own, err := ownDuels(tx, actor, duel.Heading.HasVoiceOf)
		if err != nil || own.here != nil {
			return own.here, err
		}
		last, err := tx.LastFinishedOf(actor.Member(), actor.Channel)
		if err != nil {
			return nil, err
		}
		return threadsOrJustEnded(tx, actor, own.inThreads, last, duel.Heading.HasVoiceOf)
	})
	if err != nil {
		return 0, err
	}
	return theOne(ids, refusal.NoDuelToSpeakIn)
}
