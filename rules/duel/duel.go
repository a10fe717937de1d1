// Package duel is a duel as a value: its seats, lobby, moves, powers, undo and
// clock, and who may do what. Load makes one from stored rows, its methods decide,
// and Changes says what to store. It knows no transaction, context or Markdown.
package duel

import (
	"fmt"
	"slices"

	"duelbot/bot/text/theme"
	"duelbot/rules"
	"duelbot/rules/match"
	"duelbot/rules/server"
)

// Duel is one duel, from its opening to its end. If a method returns an error,
// the value may be half changed: drop it, and store nothing.
type Duel struct {
	row   Row
	terms terms
	// seats stands in for row.Seats, which is up to date only in Changes.
	seats   []seat
	invited invitations
	replies replies
	parts   map[server.MemberID][]Part
	// woundsNow is what SetWounds was told, while the duel is pending.
	woundsNow map[Bearer]int
	// names is what SetNames was told.
	names     server.MemberNames
	gmRole    server.RoleID
	noWords   bool
	readTheme theme.Lazy
	billing   Billing

	// match is set once the duel has begun.
	match match.Match
	// stepLog holds this step's entries as they were loaded, and lastMove each seat's newest press among them.
	stepLog  []Entry
	lastMove [rules.MaxSeats]server.InteractionID
	// choicesInStep and changesInStep count each seat's presses among them, and a GM's.
	choicesInStep [rules.MaxSeats]int
	changesInStep int

	// loaded is the row as it was loaded, and empty for a new duel.
	loaded         Row
	loadedProgress progress
	changes        Changes
}

// Snapshot is what is stored of a duel, as far as a decision needs it.
type Snapshot struct {
	Row Row
	// StepLog is the log from the entry that opened the current step.
	StepLog []Entry
	Theme   theme.Lazy
	// Billing is set for a Fixture.
	Billing Billing
	// NoWords is the house rule as it is now.
	NoWords bool
	// Parts and GMRole decide who may do what. The bot's own work needs neither.
	Parts  map[server.MemberID][]Part
	GMRole server.RoleID
}

// Call is the occasion of a decision. The bot's own work has no actor.
type Call struct {
	Actor server.Actor
	Now   Instant
	Dice  rules.Dice
}

// Changes is what a duel's decisions ask to have stored, and who must hear of it.
type Changes struct {
	// Row is the duel's own, so that storing a new duel gives it its number.
	Row *Row
	// Loaded is the row as it was before, so that only what differs need be written.
	Loaded  *Row
	Entries []Entry
	// Undone lists the entries that an undo has taken back.
	Undone     []int
	Words      []Words
	Utterances []UtteranceRow
	// UndoesWords is set by an undo, which takes back the utterances of its entries too.
	UndoesWords bool
	Names       server.MemberNames
	// Parts holds all the parts of each member whose parts have changed. Only a player's part can be gone.
	Parts map[server.MemberID][]Part
	// CardLeftBehind has a message if the duel has moved away from its card, which must then lose its buttons.
	CardLeftBehind ReplacedCard
	// Reopened calls for the duel's wounds to be taken back, and then Finished for its Injuries to be left.
	Reopened, Finished bool

	// CardIsBehind calls for the publisher, PanelsAreBehind for the panels' keeper, and BotMustMove for the sweeper.
	CardIsBehind, PanelsAreBehind, BotMustMove bool
	// Choices has those just sealed in the step that is still open. Only the panels that show one must follow it.
	Choices ChoiceSeqs
}

// MovesTournament reports whether the duel's tournament has a result to take in, or to give back.
func (c Changes) MovesTournament() bool { return c.Row.Tournament != 0 && (c.Finished || c.Reopened) }

// Load returns the duel that a snapshot holds.
func Load(snapshot Snapshot) (*Duel, error) {
	t, err := termsDecoder.decode(snapshot.Row.Terms)
	if err != nil {
		return nil, fmt.Errorf("the terms of duel %d: %w", snapshot.Row.ID, err)
	}
	d := &Duel{
		row:       snapshot.Row,
		terms:     t,
		parts:     map[server.MemberID][]Part{},
		gmRole:    snapshot.GMRole,
		noWords:   snapshot.NoWords,
		readTheme: snapshot.Theme,
		billing:   snapshot.Billing,
		stepLog:   snapshot.StepLog,
		loaded:    snapshot.Row,
	}
	for member, parts := range snapshot.Parts {
		d.parts[member] = slices.Clone(parts)
	}
	for _, row := range d.row.Seats {
		s, err := decodeSeat(row)
		if err != nil {
			return nil, fmt.Errorf("a seat of duel %d: %w", d.row.ID, err)
		}
		d.seats = append(d.seats, s)
	}
	d.invited, err = decode[invitations](d.row.Invited)
	if err != nil {
		return nil, fmt.Errorf("the invitations of duel %d: %w", d.row.ID, err)
	}
	if err := d.loadReplies(); err != nil {
		return nil, err
	}
	if err := d.loadMatch(); err != nil {
		return nil, err
	}
	d.loadedProgress = d.progress()
	return d, nil
}

// Changes returns what has changed since the duel was loaded or opened.
func (d *Duel) Changes() Changes {
	d.row.Seats = make([]SeatRow, len(d.seats))
	for i, s := range d.seats {
		d.row.Seats[i] = s.SeatRow
	}
	changes := d.changes
	changes.Row, changes.Loaded = &d.row, &d.loaded
	changes.CardIsBehind = d.row.Rev > d.loaded.Rev || len(changes.Utterances) > 0
	changes.PanelsAreBehind = d.progress() != d.loadedProgress && !d.onlyBotAwaited()
	changes.BotMustMove = d.botSeats() != 0
	return changes
}

// ID returns the duel's number, which is 0 until it has been stored.
func (d *Duel) ID() ID { return d.row.ID }

// Ended reports whether the duel is finished, or was called off.
func (d *Duel) Ended() bool { return d.row.Phase == Finished || d.row.Phase == Lapsed }

// begun reports whether there is a match. A challenge that names everyone has one before it is accepted.
func (d *Duel) begun() bool { return d.row.Step > 0 }

// inLobby reports whether the duel is a group fight that players can still join.
func (d *Duel) inLobby() bool { return d.terms.Kind == Skirmish && !d.begun() && !d.Ended() }

// playing reports whether there is a match, and it goes on.
func (d *Duel) playing() bool { return d.begun() && !d.Ended() }
