package encounter

import (
	"cmp"
	"context"
	"slices"

	"duelbot/bot/service/ledger"
	"duelbot/bot/service/odds"
	"duelbot/bot/service/sheets"
	"duelbot/rules"
	"duelbot/rules/duel"
	"duelbot/rules/lang"
	"duelbot/rules/names"
	"duelbot/rules/refusal"
	"duelbot/rules/server"
	"duelbot/store"
)

// Saved is an encounter that has just been saved, and how it would go.
type Saved struct {
	duel.Encounter
	// Unknown lists its NPCs that no roster has.
	Unknown []duel.Foe
	// Party is that of the channel. If there is none, the forecast is for players with the default sheet.
	Party []duel.Player
	// Forecast is nil if the party is too large for the encounter, or if working it out took too long.
	Forecast *odds.Forecast
}

// DefaultPartyFor returns for how many players the odds are given in a channel that has no party.
func DefaultPartyFor(e duel.Encounter) int { return min(3, e.FreeSeats()) }

// Save saves a new encounter, or changes the actor's own of that name.
func (s *Service) Save(ctx context.Context, actor server.Actor, edit Edit) (Saved, error) {
	return s.save(ctx, actor, edit.Name, func(tx *store.Tx, earlier *duel.Encounter) (duel.Encounter, error) {
		e := rules.GivenOr(earlier, duel.Encounter{})
		err := edit.applyTo(&e, tx, actor)
		return e, err
	})
}

// CheckLobbyCanBeSaved checks that the actor can save a lobby, before they are asked for a name.
func (s *Service) CheckLobbyCanBeSaved(ctx context.Context, actor server.Actor, id duel.ID) error {
	return s.DB.Read(ctx, func(tx *store.Tx) error {
		_, err := ofLobby(tx, actor, id)
		return err
	})
}

// SaveLobby saves a lobby's NPCs and options as a new encounter.
func (s *Service) SaveLobby(ctx context.Context, actor server.Actor, id duel.ID, name string) (Saved, error) {
	return s.saveNew(ctx, actor, name, func(tx *store.Tx) (duel.Encounter, error) { return ofLobby(tx, actor, id) })
}

func ofLobby(tx *store.Tx, actor server.Actor, id duel.ID) (duel.Encounter, error) {
	lobby, err := ledger.LoadFor(tx, actor, id)
	if err != nil {
		return duel.Encounter{}, err
	}
	archive, err := ledger.Archive(tx, lobby, 0)
	if err != nil {
		return duel.Encounter{}, err
	}
	return lobby.AsEncounter(actor, archive)
}

// SavePicked saves a fight that was set up in the menu as a new encounter.
func (s *Service) SavePicked(
	ctx context.Context, actor server.Actor, request duel.Request, picks []sheets.FoePick, name string,
) (Saved, error) {
	return s.saveNew(ctx, actor, name, func(tx *store.Tx) (duel.Encounter, error) {
		known, err := sheets.FoesOf(tx, actor)
		if err != nil {
			return duel.Encounter{}, err
		}
		foes, err := known.Picked(picks)
		e := duel.EncounterOf(request)
		e.Foes = duel.PreparedNPCsOf(foes, actor.Language)
		return e, err
	})
}

// saveNew refuses a name that is taken, since a form gives no hint of what it would replace.
func (s *Service) saveNew(
	ctx context.Context, actor server.Actor, name string, build func(*store.Tx) (duel.Encounter, error),
) (Saved, error) {
	return s.save(ctx, actor, name, func(tx *store.Tx, earlier *duel.Encounter) (duel.Encounter, error) {
		if earlier != nil {
			return duel.Encounter{}, refusal.EncounterExists.With(lang.Text("Name", earlier.Name))
		}
		return build(tx)
	})
}

// builder makes the encounter that is to be saved. It is given the actor's earlier one of that name, or nil.
type builder func(tx *store.Tx, earlier *duel.Encounter) (duel.Encounter, error)

func (s *Service) save(ctx context.Context, actor server.Actor, name string, build builder) (Saved, error) {
	name, err := names.Clean(name)
	if err != nil {
		return Saved{}, refusal.IfInvalid(err)
	}
	run, err := ledger.Read(ctx, s.DB, func(tx *store.Tx) (duel.EncounterRun, error) {
		earlier, err := findOwnOrCheckRoom(tx, actor, name)
		if err != nil {
			return duel.EncounterRun{}, err
		}
		e, err := build(tx, earlier)
		if err != nil {
			return duel.EncounterRun{}, err
		}
		e.Name = name
		run, _, err := lookUp(tx, actor, e)
		return run, cmp.Or(err, e.Check(run.House))
	})
	if err != nil {
		return Saved{}, err
	}
	if err := s.DB.Write(ctx, func(tx *store.Tx) error { return s.put(tx, actor, run.Encounter) }); err != nil {
		return Saved{}, err
	}
	saved := Saved{Encounter: run.Encounter, Unknown: duel.UnknownAmong(run.SeatedNPCs()), Party: run.Party}
	saved.Forecast = s.forecast(ctx, actor, run)
	return saved, nil
}

// findOwnOrCheckRoom returns the actor's own encounter of a name.
// If there is none it returns nil, or else refuses one more.
func findOwnOrCheckRoom(tx *store.Tx, actor server.Actor, name string) (*duel.Encounter, error) {
	const coGMs = false
	own, err := tx.Encounters(actor.Member(), coGMs)
	at := slices.IndexFunc(own, func(e store.SavedEncounter) bool { return names.Key(e.Name) == names.Key(name) })
	switch {
	case at >= 0:
		return &own[at].Encounter, nil
	case len(own) >= duel.MaxEncounters:
		return nil, refusal.TooManyEncounters.With(lang.Number("Limit", duel.MaxEncounters))
	}
	return nil, err
}

// put needs no second look at the limit, since the router runs only one of a member's saves at a time.
func (s *Service) put(tx *store.Tx, actor server.Actor, e duel.Encounter) error {
	if err := ledger.Once(tx, actor.Interaction, s.Now()); err != nil {
		return err
	}
	if err := tx.MarkPresent(actor.Guild); err != nil {
		return err
	}
	if err := ledger.NoteStanding(tx, actor); err != nil {
		return err
	}
	return tx.PutEncounter(actor.Member(), names.Key(e.Name), e)
}

// forecast returns nil if there are no odds to give. The encounter is saved by then, so that is no error.
func (s *Service) forecast(ctx context.Context, actor server.Actor, run duel.EncounterRun) *odds.Forecast {
	if len(run.Party) == 0 {
		run.Party = make([]duel.Player, DefaultPartyFor(run.Encounter))
	}
	trial, err := duel.OpenEncounter(duel.Call{Actor: actor, Now: s.Now()}, run)
	if err != nil {
		return nil
	}
	forecast, err := s.Oddsmaker.Forecast(ctx, trial)
	if err != nil {
		return nil
	}
	return &forecast
}
