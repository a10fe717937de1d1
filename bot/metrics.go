package bot

import (
	"errors"
	"fmt"
	"net/http"
	"sync/atomic"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"
)

// result is how an interaction or a request ended.
type result string

const (
	answered result = "ok"
	refused  result = "refused"
	failed   result = "failed"
)

// metrics counts what the bot does. No label tells of a member, a duel or a move.
type metrics struct {
	registry     *prometheus.Registry
	interactions *prometheus.CounterVec
	replyTime    prometheus.Histogram
	requests     *prometheus.CounterVec
	cardsWaiting prometheus.Gauge
	// writeFailed is set while the last routine write to the database has failed.
	writeFailed atomic.Bool
}

func newMetrics() *metrics {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	with, byResult := promauto.With(registry), []string{"result"}
	return &metrics{
		registry:     registry,
		interactions: with.NewCounterVec(prometheus.CounterOpts{Name: "duelbot_interactions_total", Help: "Commands and presses."}, byResult),
		replyTime:    with.NewHistogram(prometheus.HistogramOpts{Name: "duelbot_reply_seconds", Help: "Time from an interaction to its reply."}),
		requests:     with.NewCounterVec(prometheus.CounterOpts{Name: "duelbot_card_requests_total", Help: "Posts and edits of cards."}, byResult),
		cardsWaiting: with.NewGauge(prometheus.GaugeOpts{Name: "duelbot_cards_waiting", Help: "Duels whose card is being sent."}),
	}
}

func (m *metrics) noteInteraction(result result, took time.Duration) {
	m.interactions.WithLabelValues(string(result)).Inc()
	m.replyTime.Observe(took.Seconds())
}

func (m *metrics) noteRequest(err error, passing bool) {
	result := answered
	if passing {
		result = failed
	} else if err != nil {
		result = refused
	}
	m.requests.WithLabelValues(string(result)).Inc()
}

func (m *metrics) noteWrite(err error) { m.writeFailed.Store(err != nil) }

func (b *Bot) shardsConnected() (connected, total int) {
	states := b.sweeper.states()
	for _, state := range states {
		if state.connected {
			connected++
		}
	}
	return connected, len(states)
}

// health returns why the bot cannot serve, or nil.
func (b *Bot) health() error {
	if connected, total := b.shardsConnected(); connected < max(total, 1) {
		return fmt.Errorf("gateway: %d of %d shards connected", connected, total)
	}
	if b.metrics.writeFailed.Load() {
		return errors.New("database: writes are failing")
	}
	return nil
}

// Handler serves /healthz and /metrics. It can be called once.
func (b *Bot) Handler() http.Handler {
	promauto.With(b.metrics.registry).NewGaugeFunc(prometheus.GaugeOpts{Name: "duelbot_shards_connected", Help: "Gateway shards that are up."}, func() float64 {
		connected, _ := b.shardsConnected()
		return float64(connected)
	})
	mux := http.NewServeMux()
	mux.Handle("GET /metrics", promhttp.HandlerFor(b.metrics.registry, promhttp.HandlerOpts{}))
	mux.HandleFunc("GET /healthz", func(w http.ResponseWriter, _ *http.Request) {
		if err := b.health(); err != nil {
			http.Error(w, err.Error(), http.StatusServiceUnavailable)
			return
		}
		fmt.Fprintln(w, "ok")
	})
	return mux
}
