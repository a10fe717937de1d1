package duel

// This file says who may write for a fighter, and when.

import (
	"duelbot/bot/internal/refusal"
	"duelbot/store"
)

func (d *Duel) allowDescribe(who role) error {
	if err := d.needPlaying(); err != nil {
		return err
	}
	switch {
	case who.voices == 0 && who.gm:
		return refusal.NoNPCToVoice
	case who.voices == 0:
		return d.needSeat(who)
	case who.voices&d.match.Lineup().InFight() == 0:
		return refusal.NoMoveToDescribe
	}
	return nil
}

func (d *Duel) allowSpeak(who role) error {
	if d.row.Phase != store.Finished {
		if err := d.needPlaying(); err != nil {
			return err
		}
	}
	switch {
	case d.speakers(who) != 0 && !who.inChannel:
		// Whoever has been shut out of a channel must not write in it through the bot.
		return refusal.SpeakThere.With(d.row.ID)
	case d.speakers(who) != 0:
		return nil
	case who.gm:
		return refusal.NoNPCToVoice
	}
	return d.needSeat(who)
}

func (d *Duel) allowFinish(who role) error {
	switch {
	case d.row.Phase != store.Finished:
		return refusal.Reopened
	case who.voices&d.seatsWhere(func(s *seat) bool { return s.Result == store.Won }) == 0:
		return refusal.FinishIsForWinner
	}
	return nil
}
