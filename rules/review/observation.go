package review

import (
	"slices"

	"duelbot/rules"
	"duelbot/rules/match"
	"duelbot/rules/pressure"
)

// observation is a change to the match, as the audience saw it. The first has no view before it.
type observation struct {
	before, after match.View
	events        []rules.Event
}

// observationsOf is the only place that handles the match itself, with its secrets.
func observationsOf(record match.Record, audience rules.Audience) ([]observation, error) {
	transitions, err := record.Replay()
	if err != nil {
		return nil, err
	}
	var observations []observation
	var before match.View
	for i, transition := range transitions {
		if i == 0 || len(transition.Events) > 0 {
			after := transition.After.View(audience)
			observations = append(observations, observation{before, after, transition.After.Tell(transition.Events, audience)})
			before = after
		}
	}
	return observations, nil
}

// endsRound reports whether a round was played. One that passes because a GM has stunned everyone was not.
func (seen observation) endsRound() bool {
	return seen.after.Rounds > seen.before.Rounds && !seen.isStunt()
}

func (seen observation) isStunt() bool {
	return slices.ContainsFunc(seen.events, func(event rules.Event) bool {
		_, is := event.(pressure.EffectSet)
		return is
	})
}
