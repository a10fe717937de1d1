package duel

import (
	"duelbot/rules/refusal"
	"duelbot/rules/server"
)

// This file says who may have the bot post their words, and when. Whoever may not write in a channel
// must not do so through the bot.

// writePermission is what is known of a member's right to write in the duel's channel.
type writePermission int

const (
	// writingUnknown is for a member who asks elsewhere. Discord tells their permissions only where they ask.
	writingUnknown writePermission = iota
	writingAllowed
	writingDenied
)

func (d *Duel) writePermissionOf(actor server.Actor) writePermission {
	var denied bool
	switch {
	case actor.Channel == d.data.Channel:
		denied = actor.CannotWrite
	case d.data.OwnThread && actor.Channel == d.data.Home:
		denied = actor.CannotWriteInThreads // The bot's threads are public, and so go by their parent.
	default:
		return writingUnknown
	}
	if denied {
		return writingDenied
	}
	return writingAllowed
}

func (d *Duel) allowWriting(who participant) error {
	switch who.writing {
	case writingAllowed:
		return nil
	case writingDenied:
		return refusal.CannotWrite
	}
	return refusal.WriteThere.With(d.data.ID)
}

func (d *Duel) allowDescribe(who participant) error {
	if err := d.needPlaying(); err != nil {
		return err
	}
	switch {
	case who.voices == 0:
		return d.whyCannotWriteForAnyone(who)
	case who.voices&d.match.Lineup().InFight() == 0:
		return refusal.NoMoveToDescribe
	}
	return d.allowWriting(who)
}

func (d *Duel) allowSpeak(who participant) error {
	if d.data.Phase != Finished {
		if err := d.needPlaying(); err != nil {
			return err
		}
	}
	if d.speakers(who) == 0 {
		return d.whyCannotWriteForAnyone(who)
	}
	return d.allowWriting(who)
}

// whyCannotWriteForAnyone says why there is no fighter for whom a member can write.
func (d *Duel) whyCannotWriteForAnyone(who participant) error {
	switch {
	case who.gm:
		return refusal.NoNPCToVoice
	case d.noWords:
		return refusal.WordsAreOff
	}
	return d.needSeat(who)
}

func (d *Duel) allowFinish(who participant) error {
	switch {
	case d.data.Phase != Finished:
		return refusal.Reopened
	case d.noWords && !who.gm:
		return refusal.WordsAreOff
	case who.voices&d.seatsWhere(func(s *Seat) bool { return s.Result == Won }) == 0:
		return refusal.FinishIsForWinner
	}
	return d.allowWriting(who)
}
