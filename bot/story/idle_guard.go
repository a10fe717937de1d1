package story

import (
	"slices"

	"duelbot/rules"
	"duelbot/rules/pressure"
)

// idleGuard is a Defend or a Counter against a foe who cannot act. The rules have no event for it.
type idleGuard pressure.Blow

func (idleGuard) Kind() rules.EventKind { return "idle_guard" }

// noteIdleGuards adds an idleGuard for each fighter whose action would otherwise go without a word.
func noteIdleGuards(round []rules.Event) []rules.Event {
	var noted []rules.Event
	for _, event := range round {
		noted = append(noted, event)
		switch e := event.(type) {
		case pressure.Revealed:
			noted = append(noted, idleGuards(actors(e.Acts), e.Acts)...)
		case meanwhile:
			noted = append(noted, idleGuards(e.seats, e.acts)...)
		}
	}
	return noted
}

func idleGuards(among rules.Seats, acts []pressure.Act) []rules.Event {
	var guards []rules.Event
	for seat := range among.All() {
		act := acts[seat]
		guarding := slices.Contains([]pressure.Action{pressure.Defend, pressure.Counter}, act.Action)
		if guarding && acts[act.Target].Action == pressure.NoAction {
			guards = append(guards, idleGuard{By: seat, On: act.Target, Action: act.Action})
		}
	}
	return guards
}

// whyHelpless says why a foe has no action. In a group they may also have yielded since they were picked.
func (n Narrator) whyHelpless() string {
	if len(n.Lineup) > 2 {
		return "cannot act this round"
	}
	return "is staggered"
}
