package duel

import (
	"time"

	"duelbot/rules"
	"duelbot/rules/match"
	"duelbot/rules/server"
)

// Clock is a duel's deadlines.
type Clock struct {
	// PerStep is 0 without a clock.
	PerStep   time.Duration
	Deadline  Instant
	Stage     ClockStage
	TouchedAt Instant
	// NudgeAt is when those awaited are pinged, if the card has asked them without a ping.
	NudgeAt Instant
	// DueAt is when the sweeper must next look at the duel.
	DueAt Instant
}

// ClockStage is how far a step's clock has run.
type ClockStage string

// The stages.
const (
	Running  ClockStage = ""
	Reminded ClockStage = "reminded"
	Expired  ClockStage = "expired"
)

// restartClock stops the step's clock. It starts anew when the next card is shown.
func (d *Duel) restartClock() { d.data.Deadline, d.data.Stage = 0, Running }

// ClockWaits reports whether the step has a clock that has yet to start. It starts once the step's card is up.
func (d *Data) ClockWaits() bool { return d.PerStep > 0 && d.Phase == Live && d.Deadline == 0 }

// NegligibleDelay is too short a wait or outage to be worth moving a deadline, which takes an edit of its card.
const NegligibleDelay = 3 * time.Second

// StartClock starts the step's clock with the deadline that its card shows, unless that card was long on its way.
func (d *Data) StartClock(onCard, now Instant) {
	d.Deadline = onCard
	if fair := now.Add(d.PerStep); fair > onCard.Add(NegligibleDelay) {
		d.Deadline = fair
		d.Rev++
	}
	d.DueAt = min(d.DueAt, nextAlarm(d.Clock))
}

// nextAlarm returns when the step's reminder or its expiry is due, or 0.
func nextAlarm(clock Clock) Instant {
	switch {
	case clock.Deadline == 0 || clock.Stage == Expired:
		return 0
	case clock.Stage == Running:
		return clock.Deadline.Add(-clock.PerStep / 5) // The reminder comes with a fifth of the time left.
	}
	return clock.Deadline
}

// A challenge lapses, and a fight is abandoned, if nobody touches it for so long.
const (
	lapseAfter   = 7 * 24 * time.Hour
	abandonAfter = 30 * 24 * time.Hour
)

// closesAt returns when the duel is closed if nobody touches it.
func (d *Duel) closesAt() Instant {
	if d.data.Phase == Pending {
		return d.data.TouchedAt.Add(lapseAfter)
	}
	return d.data.TouchedAt.Add(abandonAfter)
}

// Schedule sets when the sweeper must next look at the duel. It comes last, before the duel is stored.
func (d *Duel) Schedule(now Instant) {
	next := earliest(d.closesAt(), nextAlarm(d.data.Clock), d.data.NudgeAt)
	switch {
	case d.Ended():
		d.data.DueAt, d.data.ForgottenStarter = 0, 0
	case d.botSeats() != 0:
		d.data.DueAt = now // It queues behind those that have waited longer.
	case d.data.DueAt > now:
		// Looking too early is harmless, and keeping the time spares each press a write to its index.
		d.data.DueAt = min(next, d.data.DueAt)
	default:
		d.data.DueAt = next
	}
}

// earliest passes over the times that are none.
func earliest(first Instant, others ...Instant) Instant {
	for _, other := range others {
		if other != 0 {
			first = min(first, other)
		}
	}
	return first
}

// runDeadlines does whatever the passing of time has made due.
func (d *Duel) runDeadlines(call Call) error {
	alarm := nextAlarm(d.data.Clock)
	switch {
	case d.Ended():
		return nil
	case call.Now >= d.closesAt():
		return d.closeUntouched(call)
	case alarm == 0 || call.Now < alarm:
		d.nudgeIfDue(call)
	case call.Now < d.data.Deadline:
		d.announce(call, Reminded)
	case d.inTournament():
		return d.forfeitUnasked(call)
	case d.data.GM == "" && d.onTime() == 0:
		// Everyone is late, so there is nobody to decide what happens.
		return d.apply(call, match.Entry{GM: match.Time})
	default:
		d.announce(call, Expired)
	}
	return nil
}

func (d *Duel) closeUntouched(call Call) error {
	if d.data.Phase == Pending {
		d.lapse(call, Unanswered)
		return nil
	}
	if d.inTournament() {
		return d.forfeitUnasked(call) // Even without a clock, stalling must not pay.
	}
	return d.apply(call, match.Entry{GM: match.Abandon})
}

// announce moves the clock to a stage, and tells those whom that concerns.
func (d *Duel) announce(call Call, stage ClockStage) {
	d.data.Stage = stage
	d.pingEveryoneNeeded(call)
}

// pingEveryoneNeeded pings even whoever acted last.
func (d *Duel) pingEveryoneNeeded(call Call) {
	d.data.LastActor = ""
	d.postAndPingCard(call)
}

// onTime returns the seats in the fight whose members are not awaited.
func (d *Duel) onTime() rules.Seats { return d.match.Lineup().InFight() & d.idleSeats() }

// membersToHearFrom returns whom the duel needs to hear from: once time is out, also those who decide what happens.
func (d *Duel) membersToHearFrom() []server.MemberID {
	awaited := d.awaitedMembers()
	switch {
	case d.data.Ending == Declined:
		return d.challengers()
	case !d.playing() || d.data.Stage != Expired:
		return awaited
	case d.data.GM != "":
		return append(awaited, d.data.GM)
	}
	return append(awaited, d.membersOf(d.onTime())...)
}

// Extend gives the overdue the step's whole time again.
func (d *Duel) Extend(call Call, press Press) error {
	if err := d.checkStep(call.Actor, press); err != nil {
		return err
	}
	if err := d.Allow(call.Actor, ToExtend); err != nil {
		return err
	}
	d.restartClock()
	d.data.TouchedAt = call.Now
	d.postAndPingCard(call)
	return nil
}

// Claim has the overdue forfeit.
func (d *Duel) Claim(call Call, press Press) error {
	if err := d.checkStep(call.Actor, press); err != nil {
		return err
	}
	if err := d.Allow(call.Actor, ToClaim); err != nil {
		return err
	}
	return d.forfeitOverdue(call)
}
