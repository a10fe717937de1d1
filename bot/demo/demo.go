// Package demo lets people try a bot without Discord: a web page on which they
// play every member of a stand-in server, and two scripted players. It sees
// the bot only as those members would.
package demo

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"time"

	"duelbot/bot/standin"
)

// GuildID is the id of the demo's server.
const GuildID = "100000000000000100"

type role struct{ ID, Name string }

// Kept databases hold these ids, so they never change. All are below those that a stand-in makes.
var (
	tavern = standin.Channel{ID: "100000000000000201", Guild: GuildID, Name: "tavern"}
	arena  = standin.Channel{ID: "100000000000000202", Guild: GuildID, Name: "arena"}

	gmRole = role{ID: "100000000000000301", Name: "Game Master"}
	// As on Discord, @everyone has the server's id.
	roles = []role{gmRole, {ID: GuildID, Name: "everyone"}}

	ayla  = standin.Member{ID: "100000000000000401", Name: "Ayla", Avatar: "7ac15f042a0e8cd3788fefaeb87ef9f3"}
	brann = standin.Member{ID: "100000000000000402", Name: "Brann", Avatar: "98f962820d643e500c84b1e749fe5a2a"}
	cass  = standin.Member{ID: "100000000000000403", Name: "Cass", Avatar: "cae8b70689e79c71b947e8411a7add51"}
	dara  = standin.Member{
		ID:     "100000000000000404",
		Name:   "Dara",
		Avatar: "3c20ade1447676f0d3667e668d92a695",
		Roles:  []string{gmRole.ID},
	}
	eli     = standin.Member{ID: "100000000000000405", Name: "Eli", Avatar: "2667fffb0b83ad20f351ddf89971c85b"}
	manager = standin.Member{
		ID:      "100000000000000406",
		Name:    "GM",
		Avatar:  "64f3bd1741ab8d6ba545a1ae09bb8728",
		Manager: true,
	}
	members = []standin.Member{ayla, brann, cass, dara, eli, manager}
)

// MemberIDs lists the ids of the server's members.
func MemberIDs() (ids []string) {
	for _, member := range members {
		ids = append(ids, member.ID)
	}
	return ids
}

// patience is how long a member waits for the bot.
const patience = 2 * time.Minute

// Table is a server on a stand-in, with two channels and six members.
type Table struct {
	server    *standin.Server
	modals    *openModals
	taps      *lastTaps
	languages []Language
}

// NewTable sets up the server, with the same ids every time. Its last member has Manage Server.
func NewTable(server *standin.Server, languages []Language) *Table {
	server.SetGuild(GuildID, standin.Present)
	server.PutChannel(tavern)
	server.PutChannel(arena)
	for _, member := range members {
		server.PutMember(member)
	}
	modals := &openModals{byMember: map[string]*standin.Interaction{}}
	taps := &lastTaps{byMember: map[string]*standin.Interaction{}}
	return &Table{server: server, modals: modals, taps: taps, languages: languages}
}

// SetGMRole has the bot count the role that one member has as the GM role. The bot must be connected.
func (t *Table) SetGMRole(ctx context.Context) error {
	call := standin.Call{Path: "duel config", Options: map[string]string{"gm_role": gmRole.ID}}
	return t.runUnseen(ctx, tavern.ID, call)
}

// Redraw has the bot post a duel's card again, since a stand-in keeps no messages from an earlier run.
func (t *Table) Redraw(ctx context.Context, channel string, duel int64) error {
	call := standin.Call{Path: "duel status", Options: map[string]string{"match": strconv.FormatInt(duel, 10)}}
	return t.runUnseen(ctx, channel, call)
}

// RedrawBoard is Redraw for a tournament's board.
func (t *Table) RedrawBoard(ctx context.Context, channel string, tournament int64) error {
	number := strconv.FormatInt(tournament, 10)
	return t.runUnseen(ctx, channel, standin.Call{Path: "tournament status", Options: map[string]string{"number": number}})
}

// runUnseen runs a command with Manage Server, and dismisses the answer.
func (t *Table) runUnseen(ctx context.Context, channel string, call standin.Call) error {
	command, err := t.server.Command(manager, channel, call)
	if err != nil {
		return err
	}
	reply, err := send(ctx, command)
	if err != nil {
		return fmt.Errorf("/%s: %w", call.Path, err)
	}
	t.dismiss(manager, reply.ID)
	return nil
}

// dismiss deletes a message that only the member sees.
func (t *Table) dismiss(member standin.Member, message string) {
	t.server.DeleteMessages(func(m standin.Message) bool { return m.ID == message && m.For == member.ID })
}

func (t *Table) hasChannel(id string) bool {
	return slices.ContainsFunc(t.server.Channels(), func(c standin.Channel) bool { return c.ID == id })
}

// send delivers an interaction, and waits for the bot's answer.
func send(ctx context.Context, interaction *standin.Interaction) (standin.Reply, error) {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	return interaction.Do(ctx)
}
