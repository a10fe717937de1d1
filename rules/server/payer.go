package server

import (
	"crypto/sha256"
	"encoding/binary"
)

// MemberHash stands for a member in the limits that must outlast their being forgotten. Zero is nobody.
type MemberHash int64

// Hash returns the member's hash. It is stored, so it can never change.
func (id MemberID) Hash() MemberHash {
	if id == "" {
		return 0
	}
	sum := sha256.Sum256([]byte(id))
	return MemberHash(binary.BigEndian.Uint64(sum[:]) >> 1)
}

// Payer is the member and the server for whom some of the bot's work counts.
type Payer struct {
	Guild  GuildID
	Member MemberHash
}

// NewPayer takes a member or, if they have been forgotten, the hash that was kept of them.
// Work with neither counts as that of one more member of its own server.
func NewPayer(guild GuildID, member MemberID, forgotten MemberHash) Payer {
	switch {
	case member != "":
		return Payer{guild, member.Hash()}
	case forgotten != 0:
		return Payer{guild, forgotten}
	}
	return Payer{guild, MemberID(guild).Hash()}
}

// Payer returns the member as one.
func (m Member) Payer() Payer { return NewPayer(m.Guild, m.ID, 0) }
