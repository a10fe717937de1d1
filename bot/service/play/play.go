// Package play runs the use cases of a duel under way: it loads the duel, has it
// decide, and saves what changed.
// The package knows no Discord type, and sends nothing.
package play

import (
	"context"
	"math/rand/v2"

	"duelbot/bot/service/ledger"
	"duelbot/bot/service/odds"
	"duelbot/bot/service/sheets"
	"duelbot/bot/service/view"
	"duelbot/rules"
	"duelbot/rules/duel"
	"duelbot/rules/npc"
	"duelbot/rules/quota"
	"duelbot/rules/server"
	"duelbot/store"
)

// Service runs the use cases.
type Service struct {
	DB  *store.DB
	Now func() duel.Instant
	// Dice are rolled only inside write transactions, so never concurrently.
	Dice      rules.Dice
	Mind      *npc.Mind
	Oddsmaker *odds.Oddsmaker
	Sheets    *sheets.Service
	// NPCRand returns the generator from which NPCs choose in one step.
	NPCRand func(id duel.ID, step int) *rand.Rand
	// Saved is told of a duel's changes once they are committed.
	Saved func(duel.Changes)
	// AwaitCard returns once Discord has taken or refused a duel's new card, or that has taken too long.
	AwaitCard func(context.Context, duel.ID)
	// RetryCard has a card that Discord refused tried once more.
	RetryCard func(duel.ID)
	// AllowReopening is asked before an undo in a tournament's duel.
	AllowReopening func(*store.Tx, duel.TournamentID, duel.ID) error
}

// changeRequest says who wants which duel changed.
type changeRequest struct {
	actor server.Actor
	duel  duel.ID
	once  bool
	// words is what the actor has written, which counts towards their day.
	words string
	// leaving is set for a yield, an end or the answer to an offer, which no quota refuses.
	leaving bool
	// meanwhile, if set, is given the changed duel while the commit waits for the disk.
	meanwhile func(ledger.Loaded)
}

// safeToRepeat is for a change that a repeated delivery cannot make twice, as when the press names its step.
func safeToRepeat(actor server.Actor, id duel.ID) changeRequest {
	return changeRequest{actor: actor, duel: id}
}

// refusingRepeats is for any other change. If Discord delivers its interaction again, that is refused.
func refusingRepeats(actor server.Actor, id duel.ID) changeRequest {
	return changeRequest{actor: actor, duel: id, once: true}
}

// decision is one of a duel's methods, with its arguments.
type decision func(*duel.Duel, duel.Call) error

// seatDecision is a decision that also returns the seat that it was about.
type seatDecision func(*duel.Duel, duel.Call) (rules.Seat, error)

// change is the path of a press on one duel: load, decide and save, in one transaction.
// The writer is shared by all servers, so names are looked up before, and panels made after.
func (s *Service) change(ctx context.Context, asked changeRequest, decide decision) (ledger.Loaded, error) {
	return s.changeLoaded(ctx, asked, func(d ledger.Loaded, call duel.Call) error { return decide(d.Duel, call) })
}

// changeLoaded is change for a decision that also needs to know what has been shown.
func (s *Service) changeLoaded(
	ctx context.Context, asked changeRequest, decide func(ledger.Loaded, duel.Call) error,
) (ledger.Loaded, error) {
	var d ledger.Loaded
	work := func(tx *store.Tx) (err error) {
		d, err = s.decideAndSave(tx, asked, decide)
		return err
	}
	var meanwhile func()
	if asked.meanwhile != nil {
		meanwhile = func() { asked.meanwhile(d) }
	}
	if err := s.DB.WriteAndMeanwhile(ctx, work, meanwhile); err != nil {
		return ledger.Loaded{}, view.NewError(d, err)
	}
	s.Saved(d.Changes())
	return d, nil
}

func (s *Service) decideAndSave(
	tx *store.Tx, asked changeRequest, decide func(ledger.Loaded, duel.Call) error,
) (ledger.Loaded, error) {
	call := s.callBy(asked.actor)
	if asked.once {
		if err := ledger.Once(tx, asked.actor.Interaction, call.Now); err != nil {
			return ledger.Loaded{}, err
		}
	}
	d, err := ledger.LoadFor(tx, asked.actor, asked.duel)
	if err != nil {
		return d, err
	}
	d.VoidDescriptionIfMuted(asked.actor)
	if err := decide(d, call); err != nil {
		return d, err
	}
	if d.Reopened() {
		if err := s.allowReopening(tx, d.Duel); err != nil {
			return d, err
		}
	}
	if !asked.leaving {
		use := quota.OfEntries(d.Changes())
		use.WordBytes = len(asked.words)
		if err := ledger.ChargeOrRefuse(tx, asked.actor.ID.Hash(), use, call.Now); err != nil {
			return d, err
		}
	}
	return d, saveAfterPress(tx, d, call)
}

// saveAfterPress saves a duel. If the press has changed it in public, it also notes that the actor is active,
// and the channel's last message. Both decide how the next card is sent, which must not give away a secret change.
func saveAfterPress(tx *store.Tx, d ledger.Loaded, call duel.Call) error {
	if d.Changes().CardIsBehind {
		d.NoteActivity(call)
		if !hasUnsentMessage(d) {
			d.SetLastMessage(call.Actor.LastMessage)
		}
	}
	return ledger.Save(tx, d.Duel, call.Now)
}

// hasUnsentMessage reports whether a message from before this press is still to be sent as it was.
// Its nonce is made of the channel's last message, which must then stay as it was noted.
func hasUnsentMessage(d ledger.Loaded) bool {
	changes := d.Changes()
	sameCard := changes.After.Rev == changes.Before.Rev && changes.After.Rev > d.Shown.Rev
	sameSpeech := changes.Before.Speeches > d.Shown.Speeches
	return sameCard || sameSpeech
}

// changeAtSeat is change for a seatDecision.
func (s *Service) changeAtSeat(
	ctx context.Context, asked changeRequest, decide seatDecision,
) (ledger.Loaded, rules.Seat, error) {
	var seat rules.Seat
	d, err := s.change(ctx, asked, func(d *duel.Duel, call duel.Call) (err error) {
		seat, err = decide(d, call)
		return err
	})
	return d, seat, err
}

// changeForPanel is change for a use case that is answered with the actor's panel.
func (s *Service) changeForPanel(ctx context.Context, asked changeRequest, decide decision) (view.Panel, error) {
	d, err := s.change(ctx, asked, decide)
	return panelOf(d, asked.actor, err)
}

// panelOf returns the actor's panel after a change, or the error with which that failed.
func panelOf(d ledger.Loaded, actor server.Actor, err error) (view.Panel, error) {
	if err != nil {
		return view.Panel{}, err
	}
	return view.NewPanel(d, d.Panel(actor)), nil
}

// load returns a duel for a use case that changes nothing.
func (s *Service) load(ctx context.Context, actor server.Actor, id duel.ID) (ledger.Loaded, error) {
	return ledger.Read(ctx, s.DB, func(tx *store.Tx) (ledger.Loaded, error) { return ledger.LoadFor(tx, actor, id) })
}

// askForPanel is changeForPanel for a use case that changes nothing.
func (s *Service) askForPanel(
	ctx context.Context, actor server.Actor, id duel.ID, ask func(*duel.Duel) (duel.Panel, error),
) (view.Panel, error) {
	d, err := s.load(ctx, actor, id)
	if err != nil {
		return view.Panel{}, err
	}
	panel, err := ask(d.Duel)
	if err != nil {
		return view.Panel{}, view.NewError(d, err)
	}
	return view.NewPanel(d, panel), nil
}

func (s *Service) callBy(actor server.Actor) duel.Call {
	return duel.Call{Actor: actor, Now: s.Now(), Dice: s.Dice}
}
