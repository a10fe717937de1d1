// Package server has what a duel knows of the Discord server that it is fought in: ids, the member
// who acts, the house rules, and who may do what outside any one duel. It holds plain values only.
package server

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

// Member is a user in one server. Every query made for a user takes one.
type Member struct {
	Guild GuildID
	ID    MemberID
}

// MemberNames holds the names that members last went by. It lacks those of whom none is stored.
type MemberNames map[MemberID]string

// Mention is how Discord names a member, in a message and in a typed option.
func Mention(member MemberID) string { return "<@" + string(member) + ">" }
