// Package metrics counts what the bot does. No label tells of a member, a duel or a move.
package metrics

import (
	"net/http"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"
)

// Result is how an interaction or a request ended.
type Result string

// The results.
const (
	OK      Result = "ok"
	Refused Result = "refused"
	Failed  Result = "failed"
)

// Metrics holds one bot's counts.
type Metrics struct {
	// CardsWaiting is how many duels have a card being sent.
	CardsWaiting prometheus.Gauge

	registry     *prometheus.Registry
	interactions *prometheus.CounterVec
	replyTime    prometheus.Histogram
	requests     *prometheus.CounterVec
}

// New returns metrics that are all at zero.
func New() *Metrics {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	factory, byResult := promauto.With(registry), []string{"result"}
	return &Metrics{
		registry: registry,
		interactions: factory.NewCounterVec(prometheus.CounterOpts{
			Name: "duelbot_interactions_total", Help: "Commands and presses.",
		}, byResult),
		replyTime: factory.NewHistogram(prometheus.HistogramOpts{
			Name: "duelbot_reply_seconds", Help: "Time from an interaction to its reply.",
		}),
		requests: factory.NewCounterVec(prometheus.CounterOpts{
			Name: "duelbot_card_requests_total", Help: "Posts and edits of cards.",
		}, byResult),
		CardsWaiting: factory.NewGauge(prometheus.GaugeOpts{
			Name: "duelbot_cards_waiting", Help: "Duels whose card is being sent.",
		}),
	}
}

// NoteInteraction counts a command or a press that has been answered.
func (m *Metrics) NoteInteraction(result Result, took time.Duration) {
	m.interactions.WithLabelValues(string(result)).Inc()
	m.replyTime.Observe(took.Seconds())
}

// NoteCardRequest counts a post or an edit of a card.
func (m *Metrics) NoteCardRequest(result Result) { m.requests.WithLabelValues(string(result)).Inc() }

// Handler serves the metrics, and asks at each request how many shards are up. It can be called once.
func (m *Metrics) Handler(shardsConnected func() int) http.Handler {
	opts := prometheus.GaugeOpts{Name: "duelbot_shards_connected", Help: "Gateway shards that are up."}
	promauto.With(m.registry).NewGaugeFunc(opts, func() float64 { return float64(shardsConnected()) })
	return promhttp.HandlerFor(m.registry, promhttp.HandlerOpts{})
}
