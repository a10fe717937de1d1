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
func (d *duel) loadMatch() error {
	if !d.begun() {
		return nil
	}
	tail, err := d.call.Entries(d.ID, d.StateSeq)
	if err != nil {
		return err
	}
	if len(tail) == 0 {
		return fmt.Errorf("duel %d has no entry %d", d.ID, d.StateSeq)
	}
	if d.match, err = match.Decode(d.Rules, tail[0].State); err != nil {
		return err
	}
	for _, row := range tail[1:] {
		entry, err := match.ParseEntry(d.Rules, row.Entry)
		var turn match.Turn
		if err == nil {
			turn, err = d.match.Apply(entry, &rules.Script{})
		}
		if err != nil {
			// The cause is left out because it would quote a sealed choice into the log.
			return fmt.Errorf("entry %d of duel %d cannot be applied", row.Seq, d.ID)
		}
		d.match = turn.After
	}
	return nil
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
		return invalid(err)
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
		return invalid(err)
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
	d.Step++
	d.restartClock()
	d.pingCard()
	if progress.Over {
		d.finish()
	}
}

func (d *duel) finish() {
	if d.Phase == store.Pending {
		d.lapse(Withdrawn)
		return
	}
	summary := d.match.Summary()
	d.Phase = store.Finished
	d.Outcome = store.Outcome{
		EndedAt: d.call.now, Ending: store.Ending(summary.Ending), Rounds: summary.Rounds,
		VersusNPC: d.npcs() != 0,
	}
	for i, fighter := range summary.Fighters {
		seat := &d.Seats[i]
		seat.Result = resultOf(seat.Side, fighter.Status, summary)
		if fighter.Health != nil {
			seat.HealthLeft = *fighter.Health
		}
	}
}

func (d *duel) npcs() rules.Seats { return d.seatsWhere(func(s store.Seat) bool { return s.NPC }) }

func resultOf(side rules.Side, status rules.Status, summary match.Summary) store.Result {
	switch {
	case summary.Winner != nil && *summary.Winner == side:
		return store.Won
	case status == rules.Escaped:
		return store.Escaped
	case summary.Winner != nil:
		return store.Lost
	case summary.Ending == match.OnTime || summary.Ending == match.Abandoned:
		return ""
	}
	return store.Drew
}

// Why a challenge or a lobby lapses.
const (
	Declined   store.Ending = "declined"
	Withdrawn  store.Ending = "withdrawn"
	Unanswered store.Ending = "unanswered"
)

func (d *duel) lapse(why store.Ending) {
	d.Phase, d.Outcome = store.Lapsed, store.Outcome{EndedAt: d.call.now, Ending: why}
	d.editCard()
}
