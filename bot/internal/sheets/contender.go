package sheets

import (
	"unicode/utf8"

	"github.com/agnivade/levenshtein"

	"duelbot/bot/internal/duel"
	"duelbot/bot/internal/refusal"
	"duelbot/bot/roster"
	"duelbot/store"
)

// Contender finds a fighter whom the actor asks about: their own character, else an NPC of theirs, else for
// a GM any player's character, else a ready-made foe. It returns nil for none.
func Contender(tx *store.Tx, actor duel.Actor, house duel.HouseRules, name string) (*roster.NPC, error) {
	own, err := find(tx, charactersOf(actor.Member()), name)
	if err != nil || own != nil {
		return own, err
	}
	saved, err := find(tx, rosterOf(actor), name)
	if err != nil || saved != nil {
		return saved, err
	}
	if house.SeesEveryCharacter(actor) {
		others, err := playersCharacter(tx, actor, name)
		if err != nil || others != nil {
			return others, err
		}
	}
	return readyMade(name), nil
}

// playersCharacter finds any player's character. Of several with the name, it takes the one in use where the actor is.
func playersCharacter(tx *store.Tx, actor duel.Actor, name string) (*roster.NPC, error) {
	owners, err := tx.CharacterOwners(actor.Guild, roster.Key(name))
	if err != nil || len(owners) == 0 {
		return nil, err
	}
	var here []store.MemberID
	for _, owner := range owners {
		key, err := tx.CharacterInUse(store.Member{Guild: actor.Guild, ID: owner}, actor.Channel, actor.Parent)
		if err != nil {
			return nil, err
		}
		if key == roster.Key(name) {
			here = append(here, owner)
		}
	}
	if len(here) > 0 {
		owners = here
	}
	if len(owners) > 1 {
		return nil, refusal.SeveralContenders.With(len(owners), name)
	}
	return find(tx, charactersOf(store.Member{Guild: actor.Guild, ID: owners[0]}), name)
}

// NearestContender returns the fighter whose name a slip of the thumb may have turned into this one, or nil.
func NearestContender(tx *store.Tx, actor duel.Actor, house duel.HouseRules, name string) (*roster.NPC, error) {
	keys, err := tx.SheetKeysOf(actor.Member())
	if err != nil {
		return nil, err
	}
	if house.SeesEveryCharacter(actor) {
		others, err := characterNames(tx, actor.Guild, "", roster.MaxNPCs)
		if err != nil {
			return nil, err
		}
		for _, other := range others {
			keys = append(keys, roster.Key(other))
		}
	}
	for _, foe := range roster.ReadyMade() {
		keys = append(keys, roster.Key(foe.Name))
	}
	key := nearest(roster.Key(name), keys)
	if key == "" {
		return nil, nil
	}
	return Contender(tx, actor, house, key)
}

// nearest returns the key that is the fewest edits away, or "" if each differs in more than a third of its letters.
func nearest(typed string, keys []string) string {
	best, fewest := "", utf8.RuneCountInString(typed)/3+1
	for _, key := range keys {
		if edits := levenshtein.ComputeDistance(typed, key); edits < fewest {
			best, fewest = key, edits
		}
	}
	return best
}

// characterNames lists the names of all players' characters that hold the text.
func characterNames(tx *store.Tx, guild store.GuildID, text string, limit int) ([]string, error) {
	bodies, err := tx.Characters(guild, roster.Key(text), limit)
	if err != nil {
		return nil, err
	}
	characters, err := decodeAll(bodies)
	return namesOf(characters), err
}
