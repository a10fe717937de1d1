package play_test

import (
	"testing"

	"duelbot/bot/service/servicetest"
	"duelbot/rules"
	"duelbot/rules/duel"
	"duelbot/rules/server"
)

type member = servicetest.Member

const day = servicetest.Day

var (
	exchange   = servicetest.Exchange
	health     = servicetest.Health
	playedByGM = servicetest.PlayedByGM
)

func newTable(t *testing.T) *servicetest.Table {
	t.Helper()
	t.Parallel()
	return servicetest.New(t)
}

func want[T any](t testing.TB, what string, got, wanted T) {
	t.Helper()
	servicetest.Want(t, what, got, wanted)
}

// setOn asks for a duel in which the GM plays an NPC against a player.
func setOn(player member, npc string) duel.Request {
	return duel.Request{Opponent: &player.Person, NPCs: playedByGM(npc)}
}

// versusBot asks for a duel in which the actor fights an NPC that the bot plays.
func versusBot(npc string) duel.Request { return duel.Request{NPCs: duel.NPCChoices{Names: npc}} }

func lobbyWith(npcs string) duel.Request {
	return duel.Request{Skirmish: true, NPCs: duel.NPCChoices{Names: npcs}}
}

func inThread(request duel.Request) duel.Request {
	request.Thread = true
	return request
}

func withHealth(health int) server.Handicap { return server.Handicap{Health: &health} }

var inSwords = duel.Request{RuleChoices: server.RuleChoices{Rules: rules.Swords}}
