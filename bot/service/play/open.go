package play

import (
	"context"

	"duelbot/bot/service/ledger"
	"duelbot/bot/service/sheets"
	"duelbot/bot/service/view"
	"duelbot/rules/duel"
	"duelbot/rules/quota"
	"duelbot/rules/server"
	"duelbot/store"
)

// Open starts a duel or a lobby, and returns its starter's panel.
func (s *Service) Open(ctx context.Context, actor server.Actor, request duel.Request) (view.Panel, error) {
	return s.open(ctx, actor, request, nil, actor.Interaction)
}

// OpenByPress is Open for a button or a select. Any foes that were picked take the place of typed names.
// The two presses of a double tap must come with the same id, so that the second is refused.
func (s *Service) OpenByPress(
	ctx context.Context, actor server.Actor, request duel.Request, picks []sheets.FoePick, tap server.InteractionID,
) (view.Panel, error) {
	return s.open(ctx, actor, request, picks, tap)
}

func (s *Service) open(
	ctx context.Context, actor server.Actor, request duel.Request, picks []sheets.FoePick, id server.InteractionID,
) (view.Panel, error) {
	var opening duel.Opening
	var toldIn ledger.StoredTheme
	err := s.DB.Read(ctx, func(tx *store.Tx) (err error) {
		if opening, err = lookUp(tx, actor, request, picks); err == nil {
			toldIn, err = ledger.ThemeNamed(tx, actor.Guild, request.ThemeName(opening.House))
		}
		return err
	})
	if err != nil {
		return view.Panel{}, err
	}
	opening.Theme = toldIn.ForDuel()
	opened, err := duel.Open(s.callBy(actor), opening)
	if err != nil {
		return view.Panel{}, err
	}
	return s.Launch(ctx, actor, ledger.Loaded{Duel: opened, OwnTheme: toldIn.Read}, opening.Foes, id)
}

// Launch tunes and stores a duel that has just been opened with these foes, and returns its starter's panel.
// It refuses a request whose id it has seen before.
func (s *Service) Launch(
	ctx context.Context, actor server.Actor, d ledger.Loaded, foes []duel.Foe, id server.InteractionID,
) (view.Panel, error) {
	if err := s.tuneChallenge(ctx, actor, d.Duel); err != nil {
		return view.Panel{}, err
	}
	err := s.DB.Write(ctx, func(tx *store.Tx) error {
		call := s.callBy(actor)
		if err := ledger.Once(tx, id, call.Now); err != nil {
			return err
		}
		return saveNew(tx, d, call)
	})
	if err != nil {
		return view.Panel{}, err
	}
	s.Saved(d.Changes())
	panel := view.NewPanel(d, d.Panel(actor))
	panel.Unknown, panel.Chance = duel.UnknownAmong(foes), s.chanceIn(ctx, actor, d.Duel)
	if actor.OutsideTextChannel {
		// Without a card there may be nothing to press, and so no later chance to say why.
		panel.DeliveryError = s.onceShown(ctx, actor, d).Shown.Error
	}
	return panel, nil
}

// chanceIn returns the player's chance in a practice fight that has just been stored, and otherwise nil.
// The fight is on by then, so if the chance cannot be worked out it is left unsaid.
func (s *Service) chanceIn(ctx context.Context, actor server.Actor, d *duel.Duel) *float64 {
	if !d.TellsChance() {
		return nil
	}
	chance, err := s.Oddsmaker.Chance(ctx, actor.Member(), d)
	if err != nil {
		return nil
	}
	return &chance
}

// lookUp finds the house rules, the characters and the NPCs that a request needs.
func lookUp(tx *store.Tx, actor server.Actor, request duel.Request, picks []sheets.FoePick) (duel.Opening, error) {
	house, err := ledger.HouseRules(tx, actor.Guild)
	if err != nil {
		return duel.Opening{}, err
	}
	foes, err := lookUpFoes(tx, actor, request, picks)
	if err != nil {
		return duel.Opening{}, err
	}
	if picks != nil {
		request.NPCs.Names = foes[0].Name // A request has NPCs only if it names one.
	}
	opening := duel.Opening{Request: request, House: house, Foes: foes}
	for _, person := range request.People(actor) {
		player, err := sheets.Player(tx, actor, person)
		if err != nil {
			return duel.Opening{}, err
		}
		opening.Seated = append(opening.Seated, player)
	}
	return opening, nil
}

func lookUpFoes(tx *store.Tx, actor server.Actor, request duel.Request, picks []sheets.FoePick) ([]duel.Foe, error) {
	if request.NPCs.Names == "" && picks == nil {
		return nil, nil
	}
	known, err := sheets.FoesOf(tx, actor)
	if err != nil {
		return nil, err
	}
	switch {
	case picks != nil:
		return known.Picked(picks)
	case request.Skirmish:
		return known.Listed(request.NPCs.Names)
	}
	return known.OneOrListed(request.NPCs.Names)
}

// saveNew stores a duel that has just been opened, if there is room for one more.
func saveNew(tx *store.Tx, d ledger.Loaded, call duel.Call) error {
	if err := checkRoom(tx, call.Actor); err != nil {
		return err
	}
	if err := ledger.ChargeOrRefuse(tx, call.Actor.ID.Hash(), quota.Use{Duels: 1}, call.Now); err != nil {
		return err
	}
	if err := tx.MarkPresent(call.Actor.Guild); err != nil {
		return err
	}
	if err := ledger.NoteStanding(tx, call.Actor); err != nil {
		return err
	}
	return saveAfterPress(tx, d, call)
}

func checkRoom(tx *store.Tx, actor server.Actor) error {
	inServer, started, err := tx.CountUnfinished(actor.Member())
	if err != nil {
		return err
	}
	return duel.CheckRoom(inServer, started)
}
