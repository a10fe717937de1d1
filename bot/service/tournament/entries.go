package tournament

import (
	"context"

	"duelbot/bot/service/ledger"
	"duelbot/bot/service/sheets"
	"duelbot/rules/duel"
	"duelbot/rules/lang"
	"duelbot/rules/quota"
	"duelbot/rules/refusal"
	"duelbot/rules/server"
	"duelbot/store"
)

// How many lobbies and running tournaments there may be at once. docs/reference/limits.md lists them.
const (
	MaxOpenPerServer    = 10
	MaxOpenPerOrganiser = 3
)

// Open posts a lobby. It also returns the NPCs as they were found, or not.
func (s *Service) Open(ctx context.Context, actor server.Actor, request Request) (Board, []duel.Foe, error) {
	o, err := ledger.Read(ctx, s.DB, func(tx *store.Tx) (opening, error) { return lookUp(tx, actor, request) })
	if err != nil {
		return Board{}, nil, err
	}
	t, err := open(actor, o, s.Now())
	if err != nil {
		return Board{}, nil, err
	}
	board, err := s.change(ctx, func(tx *store.Tx) (*Tournament, error) {
		if err := ledger.Once(tx, actor.Interaction, s.Now()); err != nil {
			return nil, err
		}
		if err := checkRoom(tx, actor); err != nil {
			return nil, err
		}
		if err := ledger.ChargeOrRefuse(tx, actor.ID.Hash(), quota.Use{Duels: 1}, s.Now()); err != nil {
			return nil, err
		}
		return t, tx.MarkPresent(actor.Guild)
	})
	if err != nil {
		return Board{}, nil, err
	}
	return s.onceShown(ctx, actor, board), o.foes, nil
}

func lookUp(tx *store.Tx, actor server.Actor, request Request) (opening, error) {
	house, err := ledger.HouseRules(tx, actor.Guild)
	if err != nil {
		return opening{}, err
	}
	toldIn, err := ledger.ThemeNamed(tx, actor.Guild, request.ThemeName(house))
	o := opening{Request: request, house: house, theme: toldIn.ID}
	if err != nil || request.NPCs == "" {
		return o, err
	}
	known, err := sheets.FoesOf(tx, actor)
	if err != nil {
		return o, err
	}
	format := request.format()
	o.foes, err = known.Entered(request.NPCs, format.MostEntrants(), noRoomIn(format))
	return o, err
}

func checkRoom(tx *store.Tx, actor server.Actor) error {
	organisers, err := tx.Organisers(actor.Guild)
	if err != nil {
		return err
	}
	own := 0
	for _, organiser := range organisers {
		if organiser == actor.Member().Payer() {
			own++
		}
	}
	if len(organisers) >= MaxOpenPerServer || own >= MaxOpenPerOrganiser {
		return refusal.TooManyTournaments.With(
			lang.Number("PerServer", MaxOpenPerServer), lang.Number("PerOrganiser", MaxOpenPerOrganiser))
	}
	return nil
}

// Join enters the actor, as the character that they use here.
func (s *Service) Join(ctx context.Context, actor server.Actor, id duel.TournamentID) (Board, error) {
	player, err := ledger.Read(ctx, s.DB, func(tx *store.Tx) (duel.Player, error) {
		return sheets.Player(tx, actor, actor.Person)
	})
	if err != nil {
		return Board{}, err
	}
	return s.changeAsMember(ctx, actor, id, func(t *Tournament) error { return t.join(player, s.Now()) })
}

// Start draws the seeds, and opens the first duels. The later ones count now too, since none can be refused.
func (s *Service) Start(ctx context.Context, actor server.Actor, id duel.TournamentID) (Board, error) {
	return s.change(ctx, func(tx *store.Tx) (*Tournament, error) {
		t, err := s.loadOnce(tx, actor, id)
		if err != nil {
			return nil, err
		}
		if err := t.start(actor, s.Lots(id)); err != nil {
			return nil, err
		}
		return t, ledger.ChargeOrRefuse(tx, actor.ID.Hash(), quota.Use{Duels: t.bracket.FewestDuels()}, s.Now())
	})
}
