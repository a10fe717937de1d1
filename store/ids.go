package store

import (
	"cmp"
	"strconv"
	"time"
)

// Discord's ids. The empty one is none.
type (
	// GuildID is a server.
	GuildID string
	// ChannelID is a channel or a thread.
	ChannelID string
	// MemberID is a user.
	MemberID string
	// MessageID is a message.
	MessageID string
	// RoleID is a role.
	RoleID string
	// InteractionID is a command or a press.
	InteractionID string
)

// NewerThan compares ids as the numbers that they are, which grow with time.
func (id InteractionID) NewerThan(other InteractionID) bool {
	return cmp.Or(cmp.Compare(len(id), len(other)), cmp.Compare(id, other)) > 0
}

// Distance returns the time between two interactions, by Discord's clock.
func (id InteractionID) Distance(other InteractionID) time.Duration {
	return (id.sinceEpoch() - other.sinceEpoch()).Abs()
}

// sinceEpoch reads the milliseconds that an id has above its lowest 22 bits.
func (id InteractionID) sinceEpoch() time.Duration {
	number, _ := strconv.ParseUint(string(id), 10, 64) // What is no number is as old as can be.
	return time.Duration(number>>22) * time.Millisecond
}

// DuelID is a duel's number, from 1 in each database.
type DuelID int64

// Member is a user in one server. Every query made for a user takes one.
type Member struct {
	Guild GuildID
	ID    MemberID
}

// Instant is a time in Unix milliseconds. Zero is none.
type Instant int64

// InstantOf converts a time.
func InstantOf(t time.Time) Instant { return Instant(t.UnixMilli()) }

// Add returns the instant so much later.
func (i Instant) Add(d time.Duration) Instant { return i + Instant(d.Milliseconds()) }

// Time converts the instant.
func (i Instant) Time() time.Time { return time.UnixMilli(int64(i)) }

// Shard is the part of the servers that one gateway connection serves.
type Shard struct {
	Index, Count int
}

// inShard is Discord's sharding formula. It takes Count and then Index.
const inShard = `(CAST(guild AS INTEGER) >> 22) % ? = ?`
