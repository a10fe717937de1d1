package duel

import (
	"encoding/json"
	"slices"

	"duelbot/rules"
	"duelbot/rules/lang"
	"duelbot/rules/match"
	"duelbot/rules/refusal"
	"duelbot/rules/server"
)

// Entry is one row of a duel's log. It names seats only, never members.
type Entry struct {
	Seq, Step   int
	Interaction server.InteractionID
	// Entry is as the match record spells it. It is empty for the beginning and for an undo.
	Entry []byte
	// Dice, Events and State are empty for a choice that was only sealed.
	Dice, Events, State []byte
	// OpensRound is the round at whose start State stands, or 0.
	OpensRound int
	Undone     bool
	// events is set in an entry that was made here, and so need not be decoded.
	events []rules.Event
}

func (e Entry) hasEvents() bool { return len(e.Events) > 0 || e.events != nil }

// decodedEvents returns a list that the caller may change.
func (e Entry) decodedEvents() ([]rules.Event, error) {
	if e.events != nil || len(e.Events) == 0 {
		return slices.Clone(e.events), nil
	}
	return match.DecodeEvents(e.Events)
}

// withoutEncodings drops what a snapshot has in decoded form, or has no use for.
func (e Entry) withoutEncodings() Entry {
	e.State, e.Dice = nil, nil
	if e.events != nil {
		e.Events = nil
	}
	return e
}

// entryOf reads a row of the log. The beginning and an undo have no entry, and give the zero one.
func (d *Duel) entryOf(row Entry) (match.Entry, error) {
	if len(row.Entry) == 0 {
		return match.Entry{}, nil
	}
	return match.ParseEntry(d.data.Rules, row.Entry)
}

// setup returns what the match starts from: the seats that did not come late.
func (d *Duel) setup() match.Setup { return d.setupWith(d.data.Seats) }

func (d *Duel) setupWith(seats []Seat) match.Setup {
	setup := match.Setup{Rules: d.data.Rules, Options: d.options()}
	for _, s := range seats {
		if !s.Late {
			setup.Fighters = append(setup.Fighters, s.fighter())
		}
	}
	return setup
}

// beginMatch starts the match, with the sheets that the seats hold.
func (d *Duel) beginMatch(call Call) error {
	d.data.Terms.Options = d.options()
	turn, err := match.Begin(d.setup())
	if err != nil {
		return refusal.IfInvalid(err)
	}
	d.goLiveIfAccepted(call)
	d.data.Step = d.firstStep() - 1
	return d.logTransition(call, nil, turn)
}

// apply passes an entry through the rules, and logs it.
func (d *Duel) apply(call Call, entry match.Entry) error {
	turn, err := d.match.Apply(entry, call.Dice)
	if err != nil {
		return refusal.IfInvalid(err)
	}
	entry.Text = "" // The log holds no member's words, so that they can be forgotten.
	encoded, err := entry.Encode()
	if err != nil {
		return err
	}
	if err := d.logTransition(call, encoded, turn); err != nil {
		return err
	}
	if entry.Move.Verb != "" && !turn.NewStep {
		d.changes.Choices[entry.Seat] = d.data.Seq
	}
	return nil
}

// logTransition adds a turn to the log, and moves the duel on with it.
func (d *Duel) logTransition(call Call, entry []byte, turn match.Transition) error {
	d.data.Seq++
	row := Entry{Seq: d.data.Seq, Step: d.data.Step, Interaction: call.Actor.Interaction, Entry: entry}
	onlySealed := !turn.NewStep && len(turn.Events) == 0
	if !onlySealed {
		if err := encodeTransition(turn, &row); err != nil {
			return err
		}
		d.data.StateSeq = row.Seq
	}
	d.changes.Entries = append(d.changes.Entries, row)
	d.revealDescriptions(turn.Events)
	isLive := d.data.Phase == Live

	switch {
	case turn.NewStep:
		d.match = turn.After
		if d.match.Progress().Rounds > 0 {
			d.goLiveIfAccepted(call) // The last who had not accepted may have left, so that the others' round is played.
		}
		d.openStep(call)
	case onlySealed:
		awaitedBefore := d.awaitedMembers()
		d.match = turn.After
		// Changing a sealed move must not edit the card, since even that would give it away.
		if !slices.Equal(awaitedBefore, d.awaitedMembers()) {
			d.editCard(call)
		}
	default:
		d.match = turn.After
		d.markNews(call)
	}
	d.closeLapsedOffer()
	// Changing a sealed move must not update TouchedAt, which is in the nonce of a card that may be on its way.
	if changedPublicly := d.data.Rev > d.loaded.data.Rev; changedPublicly && isLive && call.Actor.ID != "" {
		d.data.TouchedAt = call.Now
	}
	return nil
}

// encodeTransition puts a turn's state, events and dice into its row.
func encodeTransition(turn match.Transition, row *Entry) error {
	state, err := turn.After.Encode()
	if err != nil {
		return err
	}
	events, err := match.EncodeEvents(turn.Events)
	if err != nil {
		return err
	}
	dice, err := json.Marshal(turn.Dice)
	if err != nil {
		return err
	}
	row.State, row.Events, row.Dice, row.events = state, events, dice, turn.Events
	if progress := turn.After.Progress(); turn.NewStep && progress.AtRoundStart && !progress.Over {
		row.OpensRound = progress.Rounds + 1
	}
	return nil
}

func (d *Duel) openStep(call Call) {
	d.prolongAutopilot()
	d.data.Step++
	d.data.StepSeq = d.data.Seq
	d.changes.Choices = ChoiceSeqs{}
	d.restartClock()
	d.pingCard(call)
	if d.data.Terms.HasOpening && d.data.Step == d.firstStep()+1 {
		d.postCard(call) // The first card then stays in the channel, with the opening.
	}
	if d.match.Progress().Over {
		d.finish(call)
	}
}

// Each press reads its step's entries, and history reads them all, so neither may grow without end.
// A first choice in a step, a yield and an end are never refused.
const (
	MaxChoicesInStep = 20
	MaxChangesInStep = 50
	// MaxEntries leaves room to play any fight to its end, within the limits of a record.
	MaxEntries = 5000
)

// checkRoomToChoose takes how often a seat has chosen in this step.
func (d *Duel) checkRoomToChoose(chosen int) error {
	if chosen >= MaxChoicesInStep || chosen > 0 && d.data.Seq >= MaxEntries {
		return refusal.ChosenTooOften.With(lang.Number("Limit", chosen))
	}
	return nil
}

func (d *Duel) checkRoomToChange() error {
	if d.loaded.presses.changes >= MaxChangesInStep || d.data.Seq >= MaxEntries {
		return refusal.TooManyChanges.With(
			lang.Number("Changes", MaxChangesInStep), lang.Number("Entries", MaxEntries))
	}
	return nil
}
