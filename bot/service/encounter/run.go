package encounter

import (
	"cmp"
	"context"
	"slices"

	"duelbot/bot/service/ledger"
	"duelbot/bot/service/sheets"
	"duelbot/bot/service/view"
	"duelbot/rules/duel"
	"duelbot/rules/refusal"
	"duelbot/rules/server"
	"duelbot/store"
)

// Run starts an encounter with the party of the actor's channel, and returns the GM's panel.
// Without lists the players who are absent, and may be empty.
func (s *Service) Run(ctx context.Context, actor server.Actor, name, without string) (view.Panel, error) {
	return s.run(ctx, actor, without, actor.Interaction, func(tx *store.Tx) (Listed, error) {
		return find(tx, actor, name)
	})
}

// RunByPress is Run for one that was picked in the menu. The two presses of a double tap must come with the same id.
func (s *Service) RunByPress(
	ctx context.Context, actor server.Actor, picked store.EncounterID, tap server.InteractionID,
) (view.Panel, error) {
	return s.run(ctx, actor, "", tap, func(tx *store.Tx) (Listed, error) {
		all, err := usable(tx, actor)
		if at := slices.IndexFunc(all, func(e Listed) bool { return e.ID == picked }); at >= 0 {
			return all[at], nil
		}
		return Listed{}, cmp.Or[error](err, refusal.NoLongerSaved)
	})
}

func (s *Service) run(
	ctx context.Context, actor server.Actor, without string, id server.InteractionID, pick func(*store.Tx) (Listed, error),
) (view.Panel, error) {
	if err := actor.AllowOpening(); err != nil {
		return view.Panel{}, err
	}
	var run duel.EncounterRun
	var toldIn ledger.StoredTheme
	err := s.DB.Read(ctx, func(tx *store.Tx) error {
		found, err := pick(tx)
		if err != nil {
			return err
		}
		run, toldIn, err = lookUp(tx, actor, found.Encounter)
		run.Author = found.Owner
		return err
	})
	if err != nil {
		return view.Panel{}, err
	}
	if run.Party, err = withoutAbsent(run.Party, without); err != nil {
		return view.Panel{}, err
	}
	opened, err := duel.OpenEncounter(duel.Call{Actor: actor, Now: s.Now()}, run)
	if err != nil {
		return view.Panel{}, err
	}
	return s.Play.Launch(ctx, actor, ledger.Loaded{Duel: opened, OwnTheme: toldIn.Read}, run.SeatedNPCs(), id)
}

// lookUp finds the house rules, the theme, the party and the NPCs of an encounter, as they are now.
func lookUp(
	tx *store.Tx, actor server.Actor, e duel.Encounter,
) (run duel.EncounterRun, toldIn ledger.StoredTheme, err error) {
	run = duel.EncounterRun{Encounter: e, LookedUp: e.NPCs()}
	if run.House, err = ledger.HouseRules(tx, actor.Guild); err != nil {
		return run, toldIn, err
	}
	if toldIn, err = ledger.ThemeOrUsual(tx, actor.Guild, e.Given.Theme, run.House); err != nil {
		return run, toldIn, err
	}
	run.Theme = toldIn.ForDuel()
	if run.Party, err = partyOf(tx, actor); err != nil {
		return run, toldIn, err
	}
	known, err := sheets.FoesOf(tx, actor)
	if err != nil {
		return run, toldIn, err
	}
	return run, toldIn, known.AllAgain(run.LookedUp)
}
