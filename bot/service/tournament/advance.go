package tournament

import (
	"slices"

	"duelbot/bot/service/ledger"
	"duelbot/rules"
	"duelbot/rules/bracket"
	"duelbot/rules/duel"
	"duelbot/rules/match"
	"duelbot/store"
)

// takeResults brings the bracket up to date with its duels, which are where results are kept.
// With the last, the tournament is finished.
func (t *Tournament) takeResults(tx *store.Tx, now duel.Instant) error {
	if t.bracket == nil {
		return nil
	}
	duels, err := tx.TournamentDuels(t.row.ID)
	if err != nil {
		return err
	}
	for _, d := range duels {
		if t.bracket.Record(t.gameOf(d)) {
			t.touch()
		}
	}
	if t.row.Phase == duel.Live && t.bracket.Over() {
		t.finish(duels, now)
	}
	return nil
}

// finish crowns the champion, unless nobody has played.
func (t *Tournament) finish(duels []store.TournamentDuel, now duel.Instant) {
	wasRuled := func(p bracket.Pairing) bool { return p.Verdict == bracket.Ruled }
	if slices.ContainsFunc(t.bracket.Pairings, wasRuled) || slices.ContainsFunc(duels, t.wasPlayed) {
		t.row.Champion = t.entrants[t.bracket.Champion()].Member()
	} else {
		t.bracket.EndUnplayed()
	}
	t.end(duel.Finished, now)
}

// wasPlayed is false for a duel in which no member moved in time, or that a drop stopped in its first round.
func (t *Tournament) wasPlayed(d store.TournamentDuel) bool {
	at, index := t.bracket.Find(d.ID)
	p := t.bracket.Pairings[at]
	if p.Verdict == bracket.Walkover && index == len(p.Games)-1 && match.Ending(d.Ending) == match.ByGM {
		return d.Rounds > 0
	}
	game := p.Games[index]
	if game.Result == bracket.Won && t.entrants[game.Winner].NPC && match.Ending(d.Ending) == match.OnTime {
		return d.Rounds > 0
	}
	return game.Result == bracket.Won || game.Result == bracket.Drawn
}

func (t *Tournament) gameOf(d store.TournamentDuel) bracket.Game {
	game := bracket.Game{Duel: d.ID}
	switch {
	case d.Phase != duel.Finished:
	case d.Winner != rules.NoSeat:
		at, index := t.bracket.Find(d.ID)
		game.Result, game.Winner = bracket.Won, t.bracket.Pairings[at].Seats(index)[d.Winner]
	case match.Ending(d.Ending) == match.OnTime:
		game.Result = bracket.NoShow
	default:
		game.Result = bracket.Drawn
	}
	return game
}

// advance does all that follows from how a tournament stands: it ends the duels that are no longer needed,
// and then opens those that are due. It returns their changes.
func (s *Service) advance(tx *store.Tx, t *Tournament) ([]duel.Changes, error) {
	if t.bracket == nil {
		return nil, nil
	}
	settled, err := s.settleDuels(tx, t)
	if err != nil {
		return nil, err
	}
	if err := t.takeResults(tx, s.Now()); err != nil || t.ended() {
		return settled, err
	}
	t.row.DueAt = 0
	opened, err := s.openDuels(tx, t)
	return append(settled, opened...), err
}

func (s *Service) settleDuels(tx *store.Tx, t *Tournament) (changed []duel.Changes, err error) {
	for _, p := range t.bracket.Pairings {
		if p.Running() == 0 || !p.Decided() && !t.ended() {
			continue
		}
		winner := rules.NoSide
		seats := p.Seats(len(p.Games) - 1)
		if at := slices.Index(seats[:], p.Winner); at >= 0 {
			winner = rules.Side(at)
		}
		changes, err := s.Play.EndTournamentDuel(tx, p.Running(), winner)
		if err != nil {
			return nil, err
		}
		changed = append(changed, changes)
	}
	return changed, nil
}

func (s *Service) openDuels(tx *store.Tx, t *Tournament) (changed []duel.Changes, err error) {
	toldIn, err := ledger.Theme(tx, t.row.Guild, t.row.Theme)
	if err != nil {
		return nil, err
	}
	for _, at := range t.bracket.Ready() {
		next := t.nextDuel(t.bracket.Pairings[at])
		next.Theme = toldIn.ForDuel()
		changes, err := s.Play.OpenTournamentDuel(tx, next)
		if err != nil {
			return nil, err
		}
		t.bracket.Open(at, changes.After.ID)
		t.touch()
		changed = append(changed, changes)
	}
	return changed, nil
}

// nextDuel returns a pairing's next duel.
func (t *Tournament) nextDuel(p bracket.Pairing) duel.TournamentDuel {
	f := duel.TournamentDuel{
		Tournament: t.row.ID,
		Place:      t.placeOf(p),
		Guild:      t.row.Guild,
		Channel:    t.row.Channel,
		Thread:     t.terms.Thread,
		Rules:      t.terms.Choices,
		Clock:      t.terms.Clock,
		House:      t.terms.House,
		Language:   t.terms.Language,
	}
	f.Rules.Rules = t.terms.Rules
	if t.row.Home != t.row.Channel {
		f.Parent = t.row.Home
	}
	for seat, seed := range p.Seats(len(p.Games)) {
		f.Fighters[seat] = t.entrants[seed].fighter()
	}
	return f
}

// placeOf returns the place of a pairing's next duel.
func (t *Tournament) placeOf(p bracket.Pairing) duel.TournamentPlace {
	round, number := t.bracket.Round(p.Round), len(p.Games)+1
	if number > t.terms.BestOf {
		return duel.TournamentPlace{Round: round, Number: number - t.terms.BestOf, Most: bracket.Replays, Replay: true}
	}
	return duel.TournamentPlace{Round: round, Number: number, Most: t.terms.BestOf}
}
