package bot

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"duelbot/bot/standin"
)

func (t *table) takeRESTDown() {
	t.server.SetFault(func(standin.Request) *standin.Fault { return &standin.Fault{Status: http.StatusBadGateway} })
}

func TestTheRealWaitsForSignsOfLife(t *testing.T) {
	timing := realEnvironment().timing
	if timing.Quiet != 10*time.Second || timing.Reply != 10*time.Second || timing.Probe != time.Minute {
		t.Errorf("the waits are %+v", timing)
	}
}

func TestTheBotStaysConnectedWhileAnOutageHoldsUpItsSession(t *testing.T) {
	const open = 500 * time.Millisecond
	setup := func(t *table) {
		t.env.timing.Open, t.env.timing.Quiet, t.env.timing.Reply = open, open/10, patience
	}
	inSimulatedTime(t, func(table *table) {
		table.server.BeginOutage()
		table.Launch()
		table.Until("the outage has lasted twice the time to open", func() bool { return table.server.Heartbeats() >= 20 })
		if status, body := table.get(table.bot.Handler(), "/healthz"); status != http.StatusServiceUnavailable {
			table.Errorf("/healthz says %q", body)
		}
		table.server.EndOutage()
		table.Settle()
		table.Member("Ayla").Run("/duel help").Want("/duel start")
		if handshakes := table.server.Handshakes(); len(handshakes) != 1 {
			table.Errorf("handshakes: %+v", handshakes)
		}
	}, setup)
}

func TestAGatewayThatGoesSilentBeforeItIsReadyIsLeft(t *testing.T) {
	setup := func(t *table) { t.env.timing.Ready = time.Hour }
	inSimulatedTime(t, func(table *table) {
		table.server.SetGatewayFault(faultAt(standin.GatewayFault{Silent: true}, 1))
		table.Start()
		if !strings.Contains(table.Log(), "went silent") {
			table.Error(table.Log())
		}
	}, watchful, setup)
}

// discordgo by itself closes a connection after five heartbeats without an ack.
func TestAGatewayThatBringsEventsButNoAcksIsKept(t *testing.T) {
	setup := func(t *table) { t.remote.HeartbeatInterval = 200 * time.Millisecond }
	inSimulatedTime(t, func(table *table) {
		table.Start()
		table.server.WithholdAcks()
		table.Until("twelve heartbeats have had no ack", func() bool {
			table.server.Dispatch(table.channel.Guild, "SOMETHING_NEW", []byte("{}"))
			return table.server.Heartbeats() > 12
		})
		if handshakes := table.server.Handshakes(); len(handshakes) != 1 {
			table.Errorf("handshakes: %+v", handshakes)
		}
	}, setup)
}

func TestAnOutageOfRESTLeavesTheGatewayAlone(t *testing.T) {
	table := newTable(t, func(t *table) {
		t.env.timing.Quiet, t.env.timing.Reply, t.env.timing.Probe = time.Millisecond, patience, time.Millisecond
	})
	table.takeRESTDown()
	table.Until("a probe has failed", func() bool { return table.bot.client.Unreachable() != nil })
	before := table.server.Heartbeats()
	table.Until("heartbeats go on", func() bool { return table.server.Heartbeats() > before+20 })
	if handshakes := table.server.Handshakes(); len(handshakes) != 1 {
		t.Errorf("handshakes: %+v", handshakes)
	}
}

func TestDuringAnOutageOfRESTTheBotIdentifiesAsOftenAsIsSafe(t *testing.T) {
	table := newIdleTable(t)
	table.server.SetIdentifiesLeft(24)
	table.Start()
	table.takeRESTDown()
	table.server.SetGatewayFault(func(standin.Handshake) standin.GatewayFault {
		return standin.GatewayFault{Op: standin.OpInvalid}
	})
	table.server.Disrupt(0, standin.GatewayFault{Op: standin.OpInvalid})
	table.Until("the bot waits for REST", func() bool {
		return strings.Contains(table.Log(), `msg="gateway lost" shard=0 cause="Discord answered 502`)
	})
	if identifies, _ := table.handshakes(); identifies != 3 {
		t.Errorf("%d identifies, of the 24 that were left", identifies)
	}
}
