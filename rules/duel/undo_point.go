package duel

import (
	"duelbot/rules/match"
	"duelbot/rules/refusal"
)

// loggedRound is a round's stretch of the log. Whatever comes before round 1, such as the blinds, is round 0.
type loggedRound struct {
	number int
	// start is the index of the entry that first opened the round. A GM's change opens it again, further on.
	start int
	// changed is set if someone set, added, removed or ended in it, and chosen if a member moved in it.
	changed, chosen bool
}

// undoPoint returns the index of the entry to whose state an undo returns. That opens the latest
// round that a GM has changed, or that was resolved with a member's choice. Rounds that the bot
// played alone are passed over, since it would only play them again.
func (d *Duel) undoPoint(log []Entry) (int, error) {
	rounds, err := d.roundsOf(log)
	if err != nil {
		return 0, err
	}
	last, finished := len(rounds)-1, d.data.Phase == Finished
	for i := last; i >= 0; i-- {
		round := rounds[i]
		if round.changed {
			return round.start, nil
		}
		resolved := i < last || finished
		if !resolved || round.number == 0 {
			continue
		}
		asksMember, err := d.asksMember(log[round.start])
		if err != nil {
			return 0, err
		}
		if round.chosen || asksMember {
			return round.start, nil
		}
	}
	if finished {
		// Nobody ever had a choice, as when an ambush fells a fighter at once. Only new dice can reopen that.
		return rounds[last].start, nil
	}
	return 0, refusal.NothingToUndo.With(d.data.ID)
}

// roundsOf cuts a whole log into rounds. An entry that resolves a round belongs to it, and opens the next.
func (d *Duel) roundsOf(log []Entry) ([]loggedRound, error) {
	rounds := []loggedRound{{number: log[0].OpensRound}}
	for i := 1; i < len(log); i++ {
		entry, err := d.entryOf(log[i])
		if err != nil {
			return nil, err
		}
		current := &rounds[len(rounds)-1]
		switch entry.GM {
		case match.Set, match.Add, match.Remove, match.Escape, match.End, match.Time, match.Abandon:
			current.changed = true
		}
		if entry.Move.Verb != "" && log[i].Interaction != "" {
			current.chosen = true
		}
		if log[i].OpensRound > current.number {
			rounds = append(rounds, loggedRound{number: log[i].OpensRound, start: i})
		}
	}
	return rounds, nil
}

// asksMember reports whether an entry's state awaits a seat that a member plays. It finds the
// rounds in which the bot only stood in, by a force or for a GM's NPCs.
func (d *Duel) asksMember(row Entry) (bool, error) {
	state, err := match.Decode(d.data.Rules, row.State)
	if err != nil {
		return false, err
	}
	return state.Asks()&d.played() != 0, nil
}
