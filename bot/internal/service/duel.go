package duel

import (
	"encoding/json"
	"fmt"

	"duelbot/rules"
	"duelbot/rules/match"
	"duelbot/store"
)

// duel is a duel loaded for one call, which saves it if it writes.
type duel struct {
	*store.Duel
	call *call
	// match is set once the duel has begun.
	match match.Match
	// stepLog holds the entries of this step as they were loaded, and lastMove each seat's newest press among them.
	stepLog   []store.Entry
	lastMove  [rules.MaxSeats]store.InteractionID
	loadedRev int
}

// Kind is how a duel's seats are filled.
type Kind string

// The kinds.
const (
	// Challenge names everyone from the start.
	Challenge Kind = "challenge"
	// OpenChallenge is taken by the first to accept.
	OpenChallenge Kind = "open"
	// Skirmish has a lobby.
	Skirmish Kind = "skirmish"
)

// terms is what a duel was opened with, every default spelled out.
type terms struct {
	Kind    Kind          `json:"kind"`
	Options match.Options `json:"options"`
	// Sheet is that of a player without a character. Players overrides any player's.
	Sheet    match.Sheet `json:"sheet"`
	Players  Handicap    `json:"players,omitzero"`
	Carry    bool        `json:"carry,omitempty"`
	Ambushed *rules.Side `json:"ambushed,omitempty"`
	// GMPlays is set if the GM, not the bot, plays the NPCs.
	GMPlays bool `json:"gm_plays,omitempty"`
}

func (d *duel) terms() (terms, error) { return decode[terms](d.Terms) }

func decode[T any](stored string) (value T, err error) {
	if err := json.Unmarshal([]byte(stored), &value); err != nil {
		return value, fmt.Errorf("stored %T: %w", value, err)
	}
	return value, nil
}

// encode is for this package's own plain structs, with which json.Marshal cannot fail.
func encode[T any](value T) string {
	data, _ := json.Marshal(value)
	return string(data)
}

func (d *duel) begun() bool { return d.Step > 0 }

func (d *duel) ended() bool { return d.Phase == store.Finished || d.Phase == store.Lapsed }

// playing reports whether there is a match, and it goes on.
func (d *duel) playing() bool { return d.begun() && !d.ended() }

func (d *duel) seatsWhere(fits func(store.Seat) bool) (seats rules.Seats) {
	for i, seat := range d.Seats {
		if fits(seat) {
			seats = seats.With(rules.Seat(i))
		}
	}
	return seats
}

// mine returns the seats that the actor controls.
func (d *duel) mine() rules.Seats {
	return d.seatsWhere(func(s store.Seat) bool { return s.Member != "" && s.Member == d.call.actor.ID })
}

func (d *duel) unaccepted() rules.Seats {
	return d.seatsWhere(func(s store.Seat) bool { return !s.Accepted })
}

// held reports whether moves must wait for an Accept. A first move usually
// accepts, but someone who is ambushed has none, and must not be hit unasked.
func (d *duel) held() bool { return d.playing() && d.unaccepted()&^d.match.Asks() != 0 }

// botSeats returns the seats for which the bot must now choose.
func (d *duel) botSeats() rules.Seats {
	if !d.playing() || d.held() {
		return 0
	}
	return d.match.Waiting() & d.seatsWhere(func(s store.Seat) bool { return s.Member == "" || s.AutoStep == d.Step })
}

// awaitedSeats returns the seats whose members the duel waits for.
func (d *duel) awaitedSeats() rules.Seats {
	switch {
	case !d.playing():
		return 0
	case d.held():
		return d.unaccepted()
	}
	return d.match.Waiting() &^ d.botSeats()
}

func (d *duel) membersOf(seats rules.Seats) []store.MemberID {
	return headingOf(d.Duel).MembersOf(seats)
}

func (d *duel) awaited() []store.MemberID { return d.membersOf(d.awaitedSeats()) }

// editCard marks a public change that an edit can show.
func (d *duel) editCard() {
	d.Rev++
	if d.call.actor.ID != "" {
		d.LastActor = d.call.actor.ID
	}
}

// postCard marks a public change that needs a new card at the foot of the channel.
func (d *duel) postCard() {
	d.editCard()
	d.PostRev = d.Rev
}

// pingCard is postCard for a change that those awaited must hear of. Edits never notify.
func (d *duel) pingCard() {
	d.postCard()
	d.PingRev = d.Rev
}

// checkStep refuses a control from another step, or of a duel that is over.
func (d *duel) checkStep(step int) error {
	switch {
	case d.ended():
		return d.refuseEnded()
	case step == d.Step:
		return nil
	case d.mine() != 0 && d.begun():
		return d.refuseWithPanel("That button belongs to an earlier step, so it was not played. Here is where the duel stands now.")
	}
	return Refuse("That button belongs to an earlier step, so nothing was done. Use the newest card, or `/duel status`.")
}

func (d *duel) refuseEnded() error {
	if d.Phase == store.Lapsed {
		return Refuse("Duel #%d was called off before it began. Start another with `/duel start`.", d.ID)
	}
	return Refuse("Duel #%d is over. See it with `/duel history match:%[1]d`, or start another with `/duel start`.", d.ID)
}
