package encounter

import (
	"cmp"
	"context"
	"regexp"
	"slices"
	"strings"

	"duelbot/bot/service/ledger"
	"duelbot/bot/service/sheets"
	"duelbot/rules/duel"
	"duelbot/rules/lang"
	"duelbot/rules/names"
	"duelbot/rules/refusal"
	"duelbot/rules/server"
	"duelbot/store"
)

// partyOf returns the players in the actor's channel, by their fighters' names. A GM is none of them.
func partyOf(tx *store.Tx, gm server.Actor) ([]duel.Player, error) {
	players, err := sheets.PlayersHere(tx, gm)
	players = slices.DeleteFunc(players, func(player duel.Player) bool { return player.ID == gm.ID })
	slices.SortStableFunc(players, func(a, b duel.Player) int {
		return cmp.Compare(names.Loose(a.FighterName()), names.Loose(b.FighterName()))
	})
	return players, err
}

// Party lists the players with whom the actor would run an encounter here.
func (s *Service) Party(ctx context.Context, actor server.Actor) ([]duel.Player, error) {
	return ledger.Read(ctx, s.DB, func(tx *store.Tx) ([]duel.Player, error) { return partyOf(tx, actor) })
}

// mention finds a member in a list, where Discord's client puts no comma after one.
var mention = regexp.MustCompile(`<@!?(\d+)>`)

// withoutAbsent takes out of a party those whom a list names: by a mention, their own name or their character's.
func withoutAbsent(party []duel.Player, list string) ([]duel.Player, error) {
	typed := strings.Split(mention.ReplaceAllString(list, ",<@$1>,"), ",")
	if named(party, list) != nil {
		typed = []string{list} // A name can have a comma in it.
	}
	var absent []server.MemberID
	for _, name := range typed {
		if name = strings.TrimSpace(name); name == "" {
			continue
		}
		switch found := named(party, name); len(found) {
		case 0:
			return nil, refusal.NotInParty.With(lang.Excerpt("Typed", name))
		case 1:
			absent = append(absent, found[0])
		default:
			return nil, refusal.SeveralInParty.With(lang.Excerpt("Typed", name))
		}
	}
	present := slices.DeleteFunc(party, func(player duel.Player) bool { return slices.Contains(absent, player.ID) })
	if len(present) == 0 && absent != nil {
		return nil, refusal.AllAbsent
	}
	return present, nil
}

// named returns the members of a party whom a name can mean.
func named(party []duel.Player, name string) (found []server.MemberID) {
	loose := names.Loose(strings.TrimPrefix(name, "@"))
	for _, player := range party {
		isNamed := loose != "" && (loose == names.Loose(player.Name) || loose == names.Loose(player.FighterName()))
		if isNamed || name == server.Mention(player.ID) {
			found = append(found, player.ID)
		}
	}
	return found
}
