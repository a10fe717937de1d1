// Package duel is a duel as a value: its seats, lobby, moves, powers, undo and
// clock, and who may do what. A Snapshot of what is stored loads one, its methods decide,
// and Changes says what to store. It knows no database, no message and no Markdown.
package duel

import (
	"duelbot/rules"
	"duelbot/rules/match"
	"duelbot/rules/server"
	"duelbot/rules/sheet"
)

// Duel is one duel, from its opening to its end. If a method returns an error,
// the value may be half changed: drop it, and store nothing.
type Duel struct {
	data           Data
	participations map[server.MemberID][]Participation
	// currentWounds is what SetWounds has supplied, while the duel is pending.
	currentWounds map[WoundOwner]sheet.Toughness
	// names is what SetNames has supplied.
	names      server.MemberNames
	gmRole     server.RoleID
	noWords    bool
	theme      Theme
	tournament TournamentInfo

	// match is set once the duel has begun.
	match match.Match

	// loaded is the duel as it was loaded. It is empty for a new duel.
	loaded         *Snapshot
	loadedProgress progress
	changes        Changes
}

// Call is who asks for a decision, when, and with which dice. The bot's own work has no actor.
type Call struct {
	Actor server.Actor
	Now   Instant
	Dice  rules.Dice
}

// Changes is what a duel's decisions ask to have stored, and who must hear of it.
type Changes struct {
	// Before is the data as it was loaded. After is the duel's own, so that storing a new duel gives it its number.
	Before, After *Data
	Entries       []Entry
	// Undone lists the entries that an undo has taken back.
	Undone   []int
	Words    []Words
	Speeches []Speech
	// GoneSeat is set if a player was left out. The stored speeches must then follow their fighters.
	GoneSeat *GoneSeat
	// UndoesWords is set by an undo, which takes back the speeches and the narration of its entries too.
	// ErasesOffers is set if it has also taken an offer's words out of the duel's data.
	UndoesWords, ErasesOffers bool
	Names                     server.MemberNames
	// Participations holds the roles of each member whose roles have changed. They are added to the stored ones.
	Participations map[server.MemberID][]Participation
	// LostPlayerRole lists the members whose stored roles as a player must be deleted first.
	LostPlayerRole []server.MemberID
	// If Reopened is set, the wounds that the duel left must be taken back. If Finished is, its Injuries must be saved.
	Reopened, Finished bool

	// These say who has work to do: the publisher, the panels' keeper, and the sweeper.
	CardIsBehind, PanelsAreBehind, BotMustMove bool
	// Choices has those just sealed in the step that is still open. Only the panels that show one must follow it.
	Choices ChoiceSeqs
}

// MovesTournament reports whether the duel's tournament has a result to take in, or to give back.
func (c Changes) MovesTournament() bool { return c.After.Tournament != 0 && (c.Finished || c.Reopened) }

// Data returns the duel's data as it is now, for reading only.
func (d *Duel) Data() *Data { return &d.data }

// Changes returns what has changed since the duel was loaded or opened.
func (d *Duel) Changes() Changes {
	changes := d.changes
	changes.Before, changes.After = &d.loaded.data, &d.data
	changes.CardIsBehind = d.data.Rev > d.loaded.data.Rev && !d.data.NoCard || len(changes.Speeches) > 0
	changes.PanelsAreBehind = d.progress() != d.loadedProgress && !d.OnlyBotAwaited()
	changes.BotMustMove = d.botSeats() != 0
	return changes
}

// ID returns the duel's number, which is 0 until it has been stored.
func (d *Duel) ID() ID { return d.data.ID }

// Ended reports whether the duel is finished, or was called off.
func (d *Duel) Ended() bool { return d.data.Phase == Finished || d.data.Phase == Lapsed }

// begun reports whether there is a match. A challenge that names everyone has one before it is accepted.
func (d *Duel) begun() bool { return d.data.Step > 0 }

// inLobby reports whether the duel is a group fight that players can still join.
func (d *Duel) inLobby() bool { return d.data.Terms.Kind == Skirmish && !d.begun() && !d.Ended() }

// playing reports whether there is a match, and it goes on.
func (d *Duel) playing() bool { return d.begun() && !d.Ended() }

// Payer returns for whom the bot's own work in the duel counts: its starter, or its tournament's organiser.
func (d *Duel) Payer() server.Payer {
	if d.inTournament() {
		return d.tournament.Payer
	}
	return server.NewPayer(d.data.Guild, d.data.Starter, d.data.ForgottenStarter)
}

// CardPayer returns for whom the duel's next messages count: the last member to act,
// so that a busy starter does not delay them.
func (d *Duel) CardPayer() server.Payer {
	if d.data.LastActor == "" {
		return d.Payer()
	}
	return server.Member{Guild: d.data.Guild, ID: d.data.LastActor}.Payer()
}

// BotMovesPayer returns in whose day the bot's moves count. That is the last member to act, as long as they
// fight on and so keep the bot moving. Otherwise it is the Payer, who has set the fight up.
func (d *Duel) BotMovesPayer() server.Payer {
	if d.begun() && d.seatsOf(d.data.LastActor)&d.match.Lineup().InFight() != 0 {
		return d.CardPayer()
	}
	return d.Payer()
}
