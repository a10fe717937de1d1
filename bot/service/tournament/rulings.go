package tournament

import (
	"context"
	"slices"

	"duelbot/rules/bracket"
	"duelbot/rules/duel"
	"duelbot/rules/lang"
	"duelbot/rules/refusal"
	"duelbot/rules/server"
)

// Each of these cannot be taken back once a tournament runs, and so is considered first, and then confirmed.

// ConsiderDrop checks that the entrant of a name can be dropped. The empty name is the actor's own.
func (s *Service) ConsiderDrop(
	ctx context.Context, actor server.Actor, id duel.TournamentID, name string,
) (board Board, seed bracket.Seed, err error) {
	board, err = s.consider(ctx, actor, id, func(t *Tournament) (err error) {
		seed, err = t.toDrop(actor, name)
		return err
	})
	return board, seed, err
}

func (t *Tournament) toDrop(actor server.Actor, name string) (seed bracket.Seed, err error) {
	seed = t.seedOf(actor.ID)
	if name != "" {
		if seed, err = t.seedNamed(name); err != nil {
			return seed, err
		}
	}
	return seed, t.allowDrop(actor, seed)
}

func (t *Tournament) drop(seed bracket.Seed) {
	if t.bracket == nil {
		t.entrants = slices.Delete(t.entrants, int(seed), int(seed)+1)
	} else {
		t.bracket.Drop(seed)
	}
	t.touch()
}

// Strike takes an entrant out of a lobby, where that needs no Confirm. The empty name is the actor's own.
func (s *Service) Strike(ctx context.Context, actor server.Actor, id duel.TournamentID, name string) (Board, error) {
	return s.changeAsMember(ctx, actor, id, func(t *Tournament) error {
		if err := t.needLobby(); err != nil {
			return err
		}
		seed, err := t.toDrop(actor, name)
		if err == nil {
			t.drop(seed)
		}
		return err
	})
}

// Drop takes an entrant out of a running tournament.
func (s *Service) Drop(
	ctx context.Context, actor server.Actor, id duel.TournamentID, seed bracket.Seed,
) (Board, error) {
	return s.changeAsMember(ctx, actor, id, func(t *Tournament) error {
		err := t.allowDrop(actor, seed)
		if err == nil {
			t.drop(seed)
		}
		return err
	})
}

// Ruling gives a pairing to one of its entrants.
type Ruling struct {
	Pairing int
	Winner  bracket.Seed
}

// rulingFor returns the ruling for an entrant, on the pairing of one of their duels or, for 0, of their latest.
func (t *Tournament) rulingFor(winner bracket.Seed, match duel.ID) (Ruling, error) {
	at := -1
	if t.bracket != nil {
		at = t.bracket.Latest(winner)
		if match != 0 {
			at, _ = t.bracket.Find(match)
		}
	}
	if at < 0 || !t.bracket.Pairings[at].Has(winner) {
		return Ruling{}, refusal.NothingToRuleOn.With(lang.Text("Entrant", t.entrants[winner].Name))
	}
	return Ruling{Pairing: at, Winner: winner}, nil
}

// ConsiderRuling checks that the entrant of a name can be given the pairing of a duel or, for 0, their latest.
func (s *Service) ConsiderRuling(
	ctx context.Context, actor server.Actor, id duel.TournamentID, winner string, match duel.ID,
) (board Board, ruling Ruling, err error) {
	board, err = s.consider(ctx, actor, id, func(t *Tournament) error {
		if err := t.needOrganiser(actor); err != nil {
			return err
		}
		seed, err := t.seedNamed(winner)
		if err != nil {
			return err
		}
		if ruling, err = t.rulingFor(seed, match); err != nil {
			return err
		}
		return t.allowRuling(actor, ruling)
	})
	return board, ruling, err
}

// Rule decides a pairing, whatever its duels say.
func (s *Service) Rule(ctx context.Context, actor server.Actor, id duel.TournamentID, ruling Ruling) (Board, error) {
	return s.changeAsMember(ctx, actor, id, func(t *Tournament) error {
		if err := t.allowRuling(actor, ruling); err != nil {
			return err
		}
		t.bracket.Rule(ruling.Pairing, ruling.Winner)
		t.touch()
		return nil
	})
}

// ConsiderCallOff checks that the actor can call off a tournament.
func (s *Service) ConsiderCallOff(ctx context.Context, actor server.Actor, id duel.TournamentID) (Board, error) {
	return s.consider(ctx, actor, id, func(t *Tournament) error { return t.needOrganiser(actor) })
}

// CallOff ends a tournament without a champion, and its running duels without a winner.
func (s *Service) CallOff(ctx context.Context, actor server.Actor, id duel.TournamentID) (Board, error) {
	return s.changeAsMember(ctx, actor, id, func(t *Tournament) error {
		err := t.needOrganiser(actor)
		if err == nil {
			t.end(duel.Lapsed, s.Now())
		}
		return err
	})
}
