// Package demo lets people try a bot without Discord: a web page on which they
// play every member of a stand-in server, and two scripted players. It sees
// the bot only as those members would.
package demo

import "duelbot/bot/standin"

// Table is a server on a stand-in, with one channel and a few members.
type Table struct {
	server  *standin.Server
	channel standin.Channel
	members []standin.Member
}

// NewTable sets up the server. Its last member has Manage Server.
func NewTable(server *standin.Server) *Table {
	tavern := server.PutChannel(standin.Channel{Guild: server.AddGuild(), Name: "tavern"})
	t := &Table{server: server, channel: tavern}
	for _, name := range []string{"Ayla", "Brann", "Cass", "GM"} {
		t.members = append(t.members, server.AddMember(standin.Member{Name: name, Manager: name == "GM"}))
	}
	return t
}
