package bot

import (
	"crypto/tls"
	"errors"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"duelbot/bot/standin"
)

func overTLS(t *table) { t.remote.TLS = true }

// withoutPauses makes a pause before reconnecting outlast the test, so that a bot that takes one fails.
func withoutPauses(t *table) {
	t.env.timing.FirstPause, t.env.timing.LongestPause = time.Hour, time.Hour
}

// watchful has the bot look for dead connections.
func watchful(t *table) { t.env.timing.Quiet, t.env.timing.Reply = 10*time.Millisecond, time.Second }

func overBothTransports(t *testing.T, name string, test func(t *testing.T, transport func(*table))) {
	t.Helper()
	t.Run(name+"/plain", func(t *testing.T) { test(t, func(*table) {}) })
	t.Run(name+"/TLS", func(t *testing.T) { test(t, overTLS) })
}

// newTrustingTable starts a bot that trusts its stand-in's certificate.
func newTrustingTable(t testing.TB, setups ...func(*table)) *table {
	t.Helper()
	table := newIdleTable(t, setups...)
	table.env.roots = table.server.Roots()
	table.Start()
	return table
}

// Disrupt spoils the gateway's connection, and waits until the bot has another.
func (t *table) Disrupt(fault standin.GatewayFault) {
	t.Helper()
	t.server.Disrupt(0, fault)
	t.Until("the bot is back", func() bool { return t.server.Connected() == 1 })
}

func TestAnUnknownCertificateIsRefused(t *testing.T) {
	table := newIdleTable(t, overTLS)
	err := <-table.Launch()
	if _, is := errors.AsType[*tls.CertificateVerificationError](err); !is {
		t.Errorf("got %v", err)
	}
}

func TestASilentlyDroppedRESTConnectionIsReplaced(t *testing.T) {
	inSimulatedTime(t, func(table *table) {
		table.Start()
		ayla := table.Member("Ayla")
		ayla.Run("/duel help").Want("/duel start")
		table.server.SilenceREST()
		// A request on the dead connection is lost. Without pings, so is every one after it.
		table.Until("REST answers again", func() bool {
			_, err := table.bot.client.Advice(table.Context())
			return err == nil
		})
		ayla.Run("/duel help").Want("/duel start")
	}, overTLS, watchful)
}

func TestASilentlyDroppedGatewayIsResumed(t *testing.T) {
	t.Parallel()
	overBothTransports(t, "while idle", func(t *testing.T, transport func(*table)) {
		inSimulatedTime(t, func(table *table) {
			table.Start()
			table.Disrupt(standin.GatewayFault{Silent: true})
			table.Member("Ayla").Run("/duel help").Want("/duel start")
			if identifies, _ := table.handshakes(); identifies != 1 || !strings.Contains(table.Log(), "went silent") {
				table.Errorf("%d identifies; the log:\n%s", identifies, table.Log())
			}
		}, transport, watchful, withoutPauses)
	})
}

func TestAQuietGatewayIsAskedForSignsOfLife(t *testing.T) {
	table := newTable(t, func(t *table) { t.env.timing.Quiet, t.env.timing.Reply = time.Millisecond, patience })
	table.Until("heartbeats come", func() bool { return table.server.Heartbeats() >= 10 })
	if handshakes := table.server.Handshakes(); len(handshakes) != 1 {
		t.Errorf("handshakes: %+v", handshakes)
	}
}

func TestHealthFollowsRESTWhileNobodyPlays(t *testing.T) {
	t.Parallel()
	for name, fault := range map[string]standin.Fault{"no answer": {}, "bad gateway": {Status: 502, NotJSON: true}} {
		overBothTransports(t, name, func(t *testing.T, transport func(*table)) {
			table := newTrustingTable(t, transport, func(t *table) { t.env.timing.Probe = 5 * time.Millisecond })
			handler := table.bot.Handler()
			table.server.SetFault(func(standin.Request) *standin.Fault { return &fault })
			table.Until("/healthz tells", func() bool {
				status, body := table.get(handler, "/healthz")
				return status == http.StatusServiceUnavailable && strings.HasPrefix(body, "REST: ")
			})
			table.server.SetFault(nil)
			table.Until("/healthz is well again", func() bool {
				status, _ := table.get(handler, "/healthz")
				return status == http.StatusOK
			})
		})
	}
}

func TestAResumeWaitsForNothing(t *testing.T) {
	t.Parallel()
	for name, fault := range map[string]standin.GatewayFault{
		"asked to": {Op: standin.OpReconnect}, "unknown error": {Close: 4000}, "cut off": {Close: -1},
	} {
		overBothTransports(t, name, func(t *testing.T, transport func(*table)) {
			table := newTrustingTable(t, transport, withoutPauses, func(t *table) { t.env.timing.BetweenIdentifies = time.Hour })
			table.server.SetIdentifiesLeft(0)
			table.server.SetFault(func(r standin.Request) *standin.Fault {
				if strings.HasPrefix(r.Route, "/gateway") {
					t.Errorf("a resume asked for %s", r.Route)
				}
				return nil
			})
			ayla := table.Member("Ayla")
			for range 5 {
				// The press is made while the bot is away, so only the resume can bring it.
				table.server.Disrupt(0, fault)
				ayla.Run("/duel help").Want("/duel start")
			}
			resumes := table.server.Handshakes()[1:]
			if len(resumes) != 5 || slices.ContainsFunc(resumes, func(h standin.Handshake) bool { return !h.Resume || !h.AtResumeURL }) {
				t.Errorf("handshakes: %+v", resumes)
			}
			if answers := len(table.privateRequests()); answers != 5 {
				t.Errorf("%d answers to 5 commands", answers)
			}
		})
	}
}

func TestAGatewayThatDropsEveryResumeIsNotHammered(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		fault       standin.GatewayFault
		mostResumes int
	}{
		"before it is ready": {standin.GatewayFault{Close: 4000}, 1},
		"once it is ready":   {standin.GatewayFault{Op: standin.OpReconnect, AfterReady: true}, 12},
	} {
		t.Run(name, func(t *testing.T) {
			table := newTable(t, withoutPauses)
			table.server.SetGatewayFault(func(standin.Handshake) standin.GatewayFault { return c.fault })
			table.server.Disrupt(0, standin.GatewayFault{Close: -1})
			table.Until("the bot pauses", func() bool { return strings.Contains(table.Log(), "retry_in=1h") })
			if identifies, resumes := table.handshakes(); identifies != 1 || resumes > c.mostResumes {
				t.Errorf("%d identifies and %d resumes", identifies, resumes)
			}
		})
	}
}

func TestASessionThatCannotBeResumedIsGivenUpForOneIdentify(t *testing.T) {
	table := newTable(t)
	table.server.SetGatewayFault(func(h standin.Handshake) standin.GatewayFault {
		if h.Resume {
			return standin.GatewayFault{Close: -1}
		}
		return standin.GatewayFault{}
	})
	table.Disrupt(standin.GatewayFault{Close: -1})
	if identifies, resumes := table.handshakes(); identifies != 2 || resumes != 5 || !strings.Contains(table.Log(), "retry_in=16ms") {
		t.Errorf("%d identifies and %d resumes; the log:\n%s", identifies, resumes, table.Log())
	}
}
