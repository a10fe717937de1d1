package server

import (
	"cmp"

	"duelbot/rules/lang"
)

// Person is a member and the name that they go by.
type Person struct {
	ID   MemberID
	Name string
	// Username is unique on Discord, and so tells namesakes apart.
	Username string
	// Avatar is a link to their picture, or "" if it is not known.
	Avatar string
	Bot    bool
	// Reach is known only of someone whom a command has just named.
	Reach Reach
}

// Actor is whoever made an interaction, and where.
type Actor struct {
	Person
	Guild   GuildID
	Channel ChannelID
	// Parent is the channel that holds Channel, if that is a thread.
	Parent      ChannelID
	Interaction InteractionID
	// Language is their server's: that of its house rules, or else the one that it has in Discord.
	Language lang.Code
	// OutsideTextChannel is set if Channel is a thread, a voice chat or the like.
	// Those can refuse the bot whatever its permissions are.
	OutsideTextChannel bool
	// LastMessage is the newest in Channel, or "" if Discord did not say.
	LastMessage MessageID
	// ManagesServer and Roles are as Discord gave them with this interaction.
	ManagesServer bool
	Roles         []RoleID
	// CannotWrite is set if they may not send messages in Channel, and CannotWriteInThreads if not in its threads.
	// Buttons work all the same.
	CannotWrite, CannotWriteInThreads bool
}

// Home returns the channel of the actor's campaign: the one that they are in or, in a thread, its parent.
func (a Actor) Home() ChannelID { return cmp.Or(a.Parent, a.Channel) }

// Member returns the actor as a member of their server.
func (a Actor) Member() Member { return Member{Guild: a.Guild, ID: a.ID} }

// Reach is whether a person would see a card in the channel of the command that has named them.
type Reach int

// The cases.
const (
	WithinReach Reach = iota
	OutsideServer
	OutsideChannel
)
