package play

import (
	"duelbot/bot/service/ledger"
	"duelbot/rules"
	"duelbot/rules/duel"
	"duelbot/rules/server"
	"duelbot/store"
)

// These run in a tournament's transaction. Their caller hands what they return to Saved, once that is committed.

// OpenTournamentDuel opens a duel that a tournament has arranged.
func (s *Service) OpenTournamentDuel(tx *store.Tx, asked duel.TournamentDuel) (duel.Changes, error) {
	call := s.callBy(server.Actor{})
	d, err := duel.OpenTournamentDuel(call, asked)
	if err != nil {
		return duel.Changes{}, err
	}
	err = ledger.Save(tx, d, call.Now)
	return d.Changes(), err
}

// EndTournamentDuel ends a duel that its tournament no longer needs.
func (s *Service) EndTournamentDuel(tx *store.Tx, id duel.ID, winner rules.Side) (duel.Changes, error) {
	d, err := ledger.Load(tx, id)
	if err != nil {
		return duel.Changes{}, err
	}
	call := s.callBy(server.Actor{})
	if err := d.Settle(call, winner); err != nil {
		return duel.Changes{}, err
	}
	err = ledger.Save(tx, d.Duel, call.Now)
	return d.Changes(), err
}

// allowReopening refuses to take back a result on which a tournament has built.
func (s *Service) allowReopening(tx *store.Tx, d *duel.Duel) error {
	if d.Tournament() == 0 {
		return nil
	}
	return s.AllowReopening(tx, d.Tournament(), d.ID())
}
