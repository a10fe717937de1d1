package pressure

import (
	"duelbot/bot/text/theme"
	"duelbot/rules"
	"duelbot/rules/lang"
	"duelbot/rules/pressure"
)

// idleGuard is those who Defend or Counter against a foe who cannot act. The rules have no event for it.
type idleGuard struct {
	guards rules.Seats
	foe    rules.Seat
	// action is the first guard's.
	action pressure.Action
}

func (idleGuard) Kind() rules.EventKind { return "idle_guard" }

// noteIdleGuards adds an idleGuard for the fighters whose actions would otherwise go without a word.
func noteIdleGuards(round []rules.Event) []rules.Event {
	var noted []rules.Event
	for _, event := range round {
		noted = append(noted, event)
		switch e := event.(type) {
		case pressure.Revealed:
			noted = append(noted, idleGuards(seatsThatActed(e.Acts), e.Acts)...)
		case othersHeading:
			noted = append(noted, idleGuards(e.seats, e.acts)...)
		}
	}
	return noted
}

func idleGuards(among rules.Seats, acts []pressure.Act) []rules.Event {
	var byFoe [rules.MaxSeats]rules.Seats
	for seat := range among.All() {
		act := acts[seat]
		guarding := act.Action == pressure.Defend || act.Action == pressure.Counter
		if guarding && acts[act.Target].Action == pressure.NoAction {
			byFoe[act.Target] = byFoe[act.Target].With(seat)
		}
	}
	var events []rules.Event
	for foe, guards := range byFoe {
		if guards != 0 {
			events = append(events, idleGuard{guards: guards, foe: rules.Seat(foe), action: acts[guards.First()].Action})
		}
	}
	return events
}

func (n teller) idleGuard(e idleGuard) string {
	key := lang.Key("round.guard_against_staggered")
	if len(n.Lineup) > 2 {
		key = "round.guard_against_nothing" // In a group the foe may also have yielded since they were picked.
	}
	explanation := n.Say(key, lang.Text("Fighters", n.All(e.guards)), lang.Count(e.guards.Len()),
		lang.Text("Action", n.action(e.action)), n.Name("Foe", e.foe))
	return n.MinorEventLine(n.guardIcon(), n.Between(theme.IdleGuard, e.guards.First(), e.foe), explanation)
}
