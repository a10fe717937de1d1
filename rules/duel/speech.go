package duel

import (
	"cmp"

	"duelbot/rules"
	"duelbot/rules/refusal"
	"duelbot/rules/server"
)

// Speakers returns the fighters as whom the actor may speak.
func (d *Duel) Speakers(actor server.Actor) rules.Seats { return d.speakers(d.participantOf(actor)) }

// Speak has a fighter say something at once, and returns their seat.
// The fighter need be named only if the actor has several.
func (d *Duel) Speak(call Call, fighter, text string) (rules.Seat, error) {
	at, err := d.speaker(call.Actor, fighter)
	if err != nil {
		return rules.NoSeat, err
	}
	text, err = cleanWords("speech", text, MaxSpeechLength)
	switch {
	case err != nil:
		return rules.NoSeat, err
	case text == "":
		return rules.NoSeat, refusal.NothingToSay
	case d.data.Seats[at].Voice.Speeches >= MaxSpeechesPerFighter:
		return rules.NoSeat, refusal.TooManySpeeches.With(MaxSpeechesPerFighter)
	}
	d.data.Seats[at].Voice.Speeches++
	if d.data.Seats[at].Member != call.Actor.ID {
		d.addParticipation(call.Actor.ID, seatless) // By a part, their words are found when they ask to be forgotten.
	}
	d.addSpeech(OpenSpeech, at, call.Actor.ID, text)
	return at, nil
}

func (d *Duel) speaker(actor server.Actor, fighter string) (rules.Seat, error) {
	if err := d.Allow(actor, ToSpeak); err != nil {
		return rules.NoSeat, err
	}
	theirs := d.Speakers(actor)
	if fighter != "" {
		at, err := d.seatNamed(fighter)
		if err == nil && !theirs.Has(at) {
			return rules.NoSeat, refusal.NotYourVoice
		}
		return at, err
	}
	if own := theirs & d.players(); own != 0 {
		theirs = own // Whoever was lent an NPC still speaks as their own fighter.
	}
	if theirs.Len() > 1 {
		return rules.NoSeat, refusal.SayAsWhom
	}
	return theirs.First(), nil
}

// Finish has a winner say their finishing line, and returns their seat.
func (d *Duel) Finish(call Call, at rules.Seat, text string) (rules.Seat, error) {
	at, err := d.finisher(call.Actor, at)
	if err != nil {
		return rules.NoSeat, err
	}
	text, err = cleanWords("a finishing line", text, MaxDescriptionLength)
	if err != nil {
		return rules.NoSeat, err
	}
	if text == "" {
		return rules.NoSeat, refusal.NothingToSay
	}
	d.data.Seats[at].Voice.Finished = true
	d.addSpeech(FinishingLine, at, call.Actor.ID, text)
	return at, nil
}

// finisher returns the seat, if its finishing line is the actor's to write. For rules.NoSeat it is their first such.
func (d *Duel) finisher(actor server.Actor, at rules.Seat) (rules.Seat, error) {
	if err := d.Allow(actor, ToFinish); err != nil {
		return rules.NoSeat, err
	}
	owed := d.finishersOf(actor.ID)
	if at == rules.NoSeat {
		standing := owed & d.match.Lineup().InFight()
		at = cmp.Or(standing, owed).First()
	}
	if !owed.Has(at) {
		return rules.NoSeat, refusal.AlreadyFinished
	}
	return at, nil
}

// finishersOf returns the winners for whom a member can still write a finishing line.
func (d *Duel) finishersOf(member server.MemberID) rules.Seats {
	return d.seatsWrittenBy(member) & d.seatsWhere(func(s *Seat) bool { return s.Result == Won && !s.Voice.Finished })
}
