package duel

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"

	"duelbot/rules"
	"duelbot/rules/match"
	"duelbot/store"
)

// loadMatch starts from the last stored state, and seals the choices made since.
func (d *duel) loadMatch() (err error) {
	if !d.begun() {
		return nil
	}
	if d.stepLog, err = d.call.Entries(d.ID, d.StepSeq); err != nil {
		return err
	}
	at := slices.IndexFunc(d.stepLog, func(row store.Entry) bool { return row.Seq == d.StateSeq })
	if at < 0 {
		return fmt.Errorf("duel %d has no entry %d", d.ID, d.StateSeq)
	}
	if d.match, err = match.Decode(d.Rules, d.stepLog[at].State); err != nil {
		return err
	}
	for _, row := range d.stepLog[1:] {
		if d.recall(row) != nil {
			// The cause is left out because it would quote a sealed choice into the log.
			return fmt.Errorf("entry %d of duel %d cannot be applied", row.Seq, d.ID)
		}
	}
	return nil
}

// recall notes whose press an entry of this step was, and applies it unless the stored state has it.
func (d *duel) recall(row store.Entry) error {
	entry, err := match.ParseEntry(d.Rules, row.Entry)
	if err != nil {
		return err
	}
	if entry.GM == "" && row.Interaction != "" {
		d.lastMove[entry.Seat] = row.Interaction
	}
	if row.Seq <= d.StateSeq {
		return nil
	}
	turn, err := d.match.Apply(entry, &rules.Script{})
	d.match = turn.After
	return err
}

// entriesFrom spares a card, which mostly tells this step's entries alone, from reading them again.
func (d *duel) entriesFrom(seq int) ([]store.Entry, error) {
	if len(d.stepLog) == 0 || seq < d.StepSeq {
		return d.call.Entries(d.ID, seq)
	}
	return slices.DeleteFunc(slices.Clone(d.stepLog), func(row store.Entry) bool { return row.Seq < seq }), nil
}

// setup returns what the match starts from: the seats that did not come late.
func (d *duel) setup() (match.Setup, error) {
	terms, err := d.terms()
	if err != nil {
		return match.Setup{}, err
	}
	setup := match.Setup{Rules: d.Rules, Options: terms.Options}
	for _, seat := range d.Seats {
		if seat.Late {
			break
		}
		fighter, err := fighterIn(seat)
		if err != nil {
			return setup, err
		}
		setup.Fighters = append(setup.Fighters, fighter)
	}
	return setup, nil
}

func fighterIn(seat store.Seat) (match.Fighter, error) {
	sheet, err := decode[match.Sheet](seat.Sheet)
	return match.Fighter{Name: seat.Name, Side: seat.Side, Sheet: sheet, Veiled: seat.Veiled}, err
}

// begin starts the match, with the sheets that the seats hold.
func (d *duel) begin() error {
	setup, err := d.setup()
	if err != nil {
		return err
	}
	turn, err := match.Begin(setup)
	if err != nil {
		return Invalid(err)
	}
	d.liveIfAccepted()
	return d.append(nil, turn)
}

func (d *duel) liveIfAccepted() {
	if d.Phase == store.Pending && d.unaccepted() == 0 {
		d.Phase, d.TouchedAt = store.Live, d.call.now
		d.editCard()
	}
}

// apply passes an entry through the rules, and logs it.
func (d *duel) apply(entry match.Entry) error {
	turn, err := d.match.Apply(entry, d.call.dice)
	if err != nil {
		return Invalid(err)
	}
	encoded, err := entry.Encode()
	if err != nil {
		return err
	}
	return d.append(encoded, turn)
}

// append logs a turn, and moves the duel on with it.
func (d *duel) append(entry []byte, turn match.Turn) (err error) {
	var awaited []store.MemberID
	if !turn.NewStep {
		awaited = d.awaited()
	}
	d.match = turn.After
	d.Seq++
	row := store.Entry{Seq: d.Seq, Step: d.Step, Interaction: d.call.actor.Interaction, Entry: entry}
	if turn.NewStep || len(turn.Events) > 0 {
		if err := encodeTurn(turn, &row); err != nil {
			return err
		}
		d.StateSeq = d.Seq
	}
	if d.call.actor.ID != "" && d.Phase == store.Live {
		d.TouchedAt = d.call.now
	}
	switch {
	case turn.NewStep:
		d.openStep()
	case len(turn.Events) > 0:
		d.postCard()
	case !slices.Equal(awaited, d.awaited()):
		d.editCard()
	}
	return d.call.AppendEntry(d.ID, row)
}

func encodeTurn(turn match.Turn, row *store.Entry) error {
	var stateErr, eventsErr, diceErr error
	row.State, stateErr = turn.After.Encode()
	row.Events, eventsErr = match.EncodeEvents(turn.Events)
	row.Dice, diceErr = json.Marshal(turn.Dice)
	if progress := turn.After.Progress(); turn.NewStep && progress.AtRoundStart && !progress.Over {
		row.OpensRound = progress.Rounds + 1
	}
	return cmp.Or(stateErr, eventsErr, diceErr)
}

func (d *duel) openStep() {
	progress := d.match.Progress()
	for i := range d.Seats {
		// An NPC on autopilot also answers its read, so that the GM is not called back for it.
		if seat := &d.Seats[i]; seat.NPC && seat.AutoStep == d.Step && d.Rules == rules.Pressure && !progress.AtRoundStart {
			seat.AutoStep++
		}
	}
	d.Step, d.StepSeq = d.Step+1, d.Seq
	d.restartClock()
	d.pingCard()
	if progress.Over {
		d.finish()
	}
}
