package sheet

import (
	"hash/fnv"

	"duelbot/rules/names"
	"duelbot/rules/server"
)

// ID is a saved sheet's number. It is never used twice, and 0 is none.
type ID int64

// Saved is a sheet with its wounds, as a member has saved it. A ready-made foe's has no ID and no owner.
type Saved struct {
	Fighter
	ID    ID
	Owner server.MemberID
	// IsCharacter is set for a player's, and unset for an NPC.
	IsCharacter bool
}

// SharedWith returns the sheet's owner if that is a co-GM of the member who uses it, and otherwise "".
func (s Saved) SharedWith(user server.MemberID) server.MemberID {
	if s.Owner == user {
		return ""
	}
	return s.Owner
}

// NameHash is the same for all fighters that are made from sheets of one name.
// Zero is a member who fights without a character.
type NameHash int64

// HashOf returns the hash of a name. Seats store it, so the way in which it is made must never change.
func HashOf(name string) NameHash { return HashOfKey(names.Key(name)) }

// HashOfKey is HashOf for what names.Key has returned.
func HashOfKey(key string) NameHash {
	hash := fnv.New64a()
	hash.Write([]byte(key))
	// It must fit SQLite's signed integers, and must not be 0.
	return NameHash(hash.Sum64()>>1 | 1)
}
