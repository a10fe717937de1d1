package bot

import (
	"errors"
	"fmt"
	"net/http"
)

// Handler serves /healthz and /metrics. It can be called once.
func (b *Bot) Handler() http.Handler {
	mux := http.NewServeMux()
	mux.Handle("GET /metrics", b.metrics.Handler(func() int {
		connected, _ := b.sweeper.Shards()
		return connected
	}))
	mux.HandleFunc("GET /healthz", func(w http.ResponseWriter, _ *http.Request) {
		if err := b.health(); err != nil {
			http.Error(w, err.Error(), http.StatusServiceUnavailable)
			return
		}
		fmt.Fprintln(w, "ok")
	})
	return mux
}

// health returns why the bot cannot serve, or nil.
func (b *Bot) health() error {
	if connected, total := b.sweeper.Shards(); connected < max(total, 1) {
		return fmt.Errorf("gateway: %d of %d shards connected", connected, total)
	}
	if b.config.DB.Damaged() {
		return errors.New("database: it is damaged; restore a backup")
	}
	if err := b.client.Unreachable(); err != nil {
		return fmt.Errorf("REST: %w", err)
	}
	if b.sweeper.WritesFail() {
		return errors.New("database: writes are failing")
	}
	return nil
}
