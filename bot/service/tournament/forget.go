package tournament

import (
	"context"

	"duelbot/bot/service/ledger"
	"duelbot/rules/bracket"
	"duelbot/rules/duel"
	"duelbot/rules/lang"
	"duelbot/rules/server"
	"duelbot/rules/sheet"
	"duelbot/store"
)

// Forget takes a member out of their server's tournaments, one at a time.
func (s *Service) Forget(ctx context.Context, member server.Member) error {
	ids, err := ledger.Read(ctx, s.DB, func(tx *store.Tx) ([]duel.TournamentID, error) {
		return tx.TournamentsToForget(member)
	})
	if err != nil {
		return err
	}
	for _, id := range ids {
		if err := s.changeAsBot(ctx, id, func(t *Tournament) { t.forget(member.ID, s.Now()) }); err != nil {
			return err
		}
	}
	return nil
}

// forget drops a member, and takes out their id and all that they wrote. A lobby of theirs is called off.
func (t *Tournament) forget(member server.MemberID, now duel.Instant) {
	// The board of one that has ended is left alone, as cards are. A moderator may have deleted it.
	if !t.ended() {
		t.touch()
		if seed := t.seedOf(member); seed != bracket.Nobody {
			t.drop(seed)
		}
	}
	for i, e := range t.entrants {
		switch member {
		case e.Author:
			t.entrants[i] = e.forgotten(t.forgottenName())
		case e.SharedBy:
			t.entrants[i].SharedBy, t.entrants[i].Sheet.Sheet = "", sheet.Nameless(e.Sheet.Sheet)
		}
	}
	t.numberNamesakes()
	if t.row.Champion == member {
		t.row.Champion = ""
	}
	if t.row.Organiser == member {
		t.row.Organiser, t.row.Name = "", lang.Of(t.terms.Language).Say("nameless.forgotten_tournament")
		if t.row.Phase == duel.Pending {
			t.end(duel.Lapsed, now)
		}
		if !t.ended() {
			t.row.ForgottenOrganiser = member.Hash()
		}
	}
}

// forgottenName gets its number from numberNamesakes.
func (t *Tournament) forgottenName() string {
	return lang.Of(t.terms.Language).Say("nameless.forgotten_entrant")
}

// forgotten keeps only the numbers, with which an NPC fights on.
func (e Entrant) forgotten(forgottenName string) Entrant {
	left := Entrant{NPC: e.NPC, Name: forgottenName}
	if e.NPC && e.Sheet != nil {
		left.Sheet = &sheet.Fighter{
			Name: forgottenName, Sheet: sheet.Nameless(e.Sheet.Sheet), Unit: e.Sheet.Unit,
			Style: e.Sheet.Style, FleesAt: e.Sheet.FleesAt,
		}
	}
	return left
}
