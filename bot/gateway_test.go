package bot

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"duelbot/bot/standin"
)

func (t *table) handshakes() (identifies, resumes int) {
	for _, handshake := range t.server.Handshakes() {
		if handshake.Resume {
			resumes++
		} else {
			identifies++
		}
	}
	return identifies, resumes
}

// faultAt spoils the handshakes with the given numbers, from 1.
func faultAt(fault standin.GatewayFault, numbers ...int) func(standin.Handshake) standin.GatewayFault {
	seen := 0
	return func(standin.Handshake) standin.GatewayFault {
		if seen++; slices.Contains(numbers, seen) {
			return fault
		}
		return standin.GatewayFault{}
	}
}

func TestAFatalCloseCodeEndsTheRunWithItsCause(t *testing.T) {
	t.Parallel()
	for code, cause := range map[int]string{4004: "token", 4010: "shard", 4011: "more shards", 4012: "version", 4013: "intents", 4014: "intent"} {
		for _, afterReady := range []bool{false, true} {
			t.Run(fmt.Sprint(code, " after ready ", afterReady), func(t *testing.T) {
				table := newIdleTable(t)
				table.server.SetGatewayFault(faultAt(standin.GatewayFault{Close: code, AfterReady: afterReady}, 1))
				err := <-table.Launch()
				if err == nil || !strings.Contains(err.Error(), cause) || !strings.Contains(err.Error(), fmt.Sprint(code)) || errors.Is(err, ErrBadToken) != (code == 4004) {
					t.Errorf("got %v", err)
				}
				if handshakes := table.server.Handshakes(); len(handshakes) != 1 || handshakes[0].Intents != 1 {
					t.Errorf("handshakes: %+v", handshakes)
				}
			})
		}
	}
}

func TestReconnecting(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		now, atNextHandshake standin.GatewayFault
		identifies, resumes  int
	}{
		"asked to":           {now: standin.GatewayFault{Op: standin.OpReconnect}, identifies: 1, resumes: 1},
		"cut off":            {now: standin.GatewayFault{Close: -1}, identifies: 1, resumes: 1},
		"unknown error":      {now: standin.GatewayFault{Close: 4000}, identifies: 1, resumes: 1},
		"going away":         {now: standin.GatewayFault{Close: 1001}, identifies: 1, resumes: 1},
		"asked to twice":     {standin.GatewayFault{Op: standin.OpReconnect}, standin.GatewayFault{Op: standin.OpReconnect}, 1, 2},
		"session invalid":    {now: standin.GatewayFault{Op: standin.OpInvalid}, identifies: 2},
		"bad sequence":       {now: standin.GatewayFault{Close: 4007}, identifies: 2},
		"session timed out":  {standin.GatewayFault{Close: -1}, standin.GatewayFault{Close: 4009}, 2, 1},
		"resume turned down": {standin.GatewayFault{Close: -1}, standin.GatewayFault{Op: standin.OpInvalid}, 2, 1},
	} {
		overBothTransports(t, name, func(t *testing.T, transport func(*table)) {
			table := newTrustingTable(t, transport)
			ayla, brann := table.Duel()
			ayla.Press("Heavy")
			table.server.SetGatewayFault(faultAt(c.atNextHandshake, 1))
			table.server.Disrupt(0, c.now)
			table.Until("the bot is back", func() bool { return table.server.Connected() == 1 })
			brann.Press("Defend")
			table.WantCard("Heavy beats Defend:")
			if identifies, resumes := table.handshakes(); identifies != c.identifies || resumes != c.resumes {
				t.Errorf("%d identifies and %d resumes", identifies, resumes)
			}
		})
	}
}

func TestAHungOpenIsAbandoned(t *testing.T) {
	t.Parallel()
	for name, fault := range map[string]standin.GatewayFault{
		"no answer": {Silent: true}, "ack first": {Op: standin.OpAck},
	} {
		t.Run(name, func(t *testing.T) {
			setup := func(t *table) { t.env.timing.Ready = time.Second }
			inSimulatedTime(t, func(table *table) {
				table.server.SetGatewayFault(faultAt(fault, 1))
				table.Start()
				table.Member("Ayla").Run("/duel help").Want("/duel start")
				if !strings.Contains(table.Log(), "did not become ready") {
					table.Error(table.Log())
				}
			}, setup)
		})
	}
}

// discordgo by itself would identify without pause in both cases.
func TestReconnectingBacksOffAndSparesTheLastIdentifies(t *testing.T) {
	t.Parallel()
	for name, fault := range map[string]standin.GatewayFault{
		"invalid after ready": {Op: standin.OpInvalid, AfterReady: true}, "always invalid": {Op: standin.OpInvalid},
	} {
		t.Run(name, func(t *testing.T) {
			table := newIdleTable(t)
			table.server.SetIdentifiesLeft(24)
			table.server.SetGatewayFault(func(standin.Handshake) standin.GatewayFault { return fault })
			table.Launch()
			table.Until("the bot holds back", func() bool { return strings.Contains(table.Log(), "nearly used up") })
			if identifies, _ := table.handshakes(); identifies != 3 {
				t.Errorf("%d identifies", identifies)
			}
			if log := table.Log(); !strings.Contains(log, "retry_in=1ms") || !strings.Contains(log, "retry_in=2ms") {
				t.Error(log)
			}
		})
	}
}

func TestShards(t *testing.T) {
	table := newTable(t, func(t *table) { t.remote.Shards = 4 })
	handler, ayla := table.bot.Handler(), table.Member("Ayla")
	table.server.SetGatewayFault(func(standin.Handshake) standin.GatewayFault { return standin.GatewayFault{Close: -1} })
	table.server.Disrupt(3, standin.GatewayFault{Close: -1})
	table.Until("/healthz tells", func() bool {
		_, body := table.get(handler, "/healthz")
		return strings.Contains(body, "3 of 4 shards")
	})
	served := 0
	for _, guild := range []string{table.server.AddGuild(), table.server.AddGuild(), table.server.AddGuild(), table.server.AddGuild()} {
		if number, _ := strconv.ParseUint(guild, 10, 64); number>>22%4 == 3 {
			continue
		}
		table.channel = table.server.PutChannel(standin.Channel{Guild: guild})
		ayla.send(ayla.command(call("/duel start", "npc:Mook")))
		ayla.send(ayla.prepare(ayla.panel, "Defend"))
		table.Until("the NPC has moved", func() bool { return len(table.Cards()) > 0 && strings.Contains(table.Card().Content, "Round 2") })
		served++
	}
	if served != 3 {
		t.Errorf("%d shards served", served)
	}
}

func TestShardsOfOneBucketIdentifyInTurn(t *testing.T) {
	table := newIdleTable(t, func(t *table) {
		t.remote.Shards, t.remote.Concurrency, t.env.timing.BetweenIdentifies = 6, 2, time.Hour
	})
	table.Launch()
	table.Until("two are connected", func() bool { return table.server.Connected() == 2 })
	table.Stop()
	if handshakes := table.server.Handshakes(); len(handshakes) != 2 || handshakes[0].Shard%2 == handshakes[1].Shard%2 {
		t.Errorf("handshakes: %+v", handshakes)
	}
}
