package duel

import (
	"context"
	"slices"
	"time"

	"duelbot/rules"
	"duelbot/rules/match"
	"duelbot/store"
)

// atOnce is a due time that has always passed.
const atOnce store.Instant = 1

// restartClock stops the step's clock. It starts anew when the next card is shown.
func (d *duel) restartClock() { d.Deadline, d.Stage = 0, store.Running }

// clockWaits reports whether the step has a clock that has yet to start.
func (d *duel) clockWaits() bool { return d.PerStep > 0 && d.Phase == store.Live && d.Deadline == 0 }

// nextAlarm returns when the step's reminder or its expiry is due, or 0.
func (d *duel) nextAlarm() store.Instant {
	switch {
	case d.Deadline == 0 || d.Stage == store.Expired:
		return 0
	case d.Stage == store.Running:
		return d.Deadline.Add(-d.PerStep / 5)
	}
	return d.Deadline
}

// closesAt returns when the duel is closed if nobody touches it.
func (d *duel) closesAt() store.Instant {
	if d.Phase == store.Pending {
		return d.TouchedAt.Add(lapseAfter)
	}
	return d.TouchedAt.Add(abandonAfter)
}

// schedule sets when the sweeper must next look at the duel.
func (d *duel) schedule() {
	due := d.closesAt()
	switch alarm := d.nextAlarm(); {
	case d.ended():
		due = 0
	case d.botSeats() != 0:
		due = atOnce
	case alarm != 0:
		due = min(due, alarm)
	case d.DueAt > d.call.now:
		// Looking too early is harmless, and keeping the time spares each press a write to its index.
		due = min(due, d.DueAt)
	}
	d.DueAt = due
}

// ringAlarms does whatever the passing of time has made due.
func (d *duel) ringAlarms() error {
	now, alarm := d.call.now, d.nextAlarm()
	switch {
	case d.ended():
	case now >= d.closesAt() && d.Phase == store.Pending:
		d.lapse(Unanswered)
	case now >= d.closesAt():
		return d.apply(match.Entry{GM: match.Abandon})
	case alarm == 0 || now < alarm:
	case now < d.Deadline:
		d.Stage, d.LastActor = store.Reminded, ""
		d.pingCard()
	case d.GM == "" && d.onTime() == 0:
		return d.apply(match.Entry{GM: match.Time})
	default:
		d.Stage, d.LastActor = store.Expired, ""
		d.pingCard()
	}
	return nil
}

// onTime returns the seats in the fight whose members are not awaited.
func (d *duel) onTime() rules.Seats {
	overdue := d.awaited()
	return d.match.Lineup().InFight() & d.seatsWhere(func(s store.Seat) bool { return s.Member != "" && !slices.Contains(overdue, s.Member) })
}

// called returns whom the duel needs to hear from: once time is out, those who decide what happens.
func (d *duel) called() []store.MemberID {
	switch {
	case !d.playing() || d.Stage != store.Expired:
		return d.awaited()
	case d.GM != "":
		return append(d.awaited(), d.GM)
	}
	return append(d.awaited(), d.membersOf(d.onTime())...)
}

func (d *duel) checkExpired(step int) error {
	if err := d.checkStep(step); err != nil {
		return err
	}
	if d.Stage != store.Expired {
		return Refuse("The clock has not run out, or has been extended. The newest card shows the deadline.")
	}
	return nil
}

// Extend gives the overdue the step's whole time again.
func (s *Service) Extend(ctx context.Context, actor Actor, press Press) (Panel, error) {
	return on(ctx, s.write, actor, press.Duel, func(d *duel) (Panel, error) {
		if err := d.checkExpired(press.Step); err != nil {
			return Panel{}, err
		}
		powers, err := d.hasPowers()
		if err != nil {
			return Panel{}, err
		}
		if !powers && (d.GM != "" || d.mine()&d.onTime() == 0) {
			return Panel{}, Refuse("More time is for the GM to give or, without one, for a fighter who has moved. If you are awaited, just make your move.")
		}
		d.restartClock()
		d.pingCard()
		d.TouchedAt = d.call.now
		return d.panelFor(d.focus(), powers)
	})
}

// Claim has the overdue forfeit.
func (s *Service) Claim(ctx context.Context, actor Actor, press Press) (Panel, error) {
	return on(ctx, s.write, actor, press.Duel, func(d *duel) (Panel, error) {
		if err := d.checkExpired(press.Step); err != nil {
			return Panel{}, err
		}
		if d.GM != "" || d.mine()&d.onTime() == 0 || d.awaitedSeats() == 0 {
			return Panel{}, Refuse("Only a fighter who has moved can claim, and only in a duel without a GM. If you are awaited, just make your move.")
		}
		if err := d.apply(match.Entry{GM: match.Time, Seats: slices.Collect(d.awaitedSeats().All())}); err != nil {
			return Panel{}, err
		}
		return d.panel(d.focus())
	})
}

// blip is an outage too short to be worth an edit of every card with a deadline.
const blip = 3 * time.Second

// Resume notes that a shard is connected again, and moves its deadlines by the time that it was not.
func (s *Service) Resume(ctx context.Context, shard store.Shard) error {
	postponed, err := fetch(ctx, s.write, Actor{}, func(c *call) (postponed []store.DuelID, err error) {
		if err := c.Reshard(shard.Count); err != nil {
			return nil, err
		}
		last, err := c.LastPulse(shard)
		if gap := c.now.Time().Sub(last.Time()); err == nil && last != 0 && gap > blip {
			postponed, err = c.Postpone(shard, gap)
		}
		if err != nil {
			return nil, err
		}
		return postponed, c.Pulse(shard, c.now)
	})
	for _, id := range postponed {
		s.config.Changed(id)
	}
	return err
}

// Pulse notes that a shard is connected now. After a crash, downtime counts from the last pulse.
func (s *Service) Pulse(ctx context.Context, shard store.Shard) error {
	return s.write(ctx, Actor{}, func(c *call) error { return c.Pulse(shard, c.now) })
}
