package odds

import (
	"context"
	"slices"

	"duelbot/bot/service/ledger"
	"duelbot/bot/service/view"
	"duelbot/rules/duel"
	"duelbot/rules/server"
	"duelbot/rules/sim"
	"duelbot/store"
)

// LobbyForecast is the forecast for a lobby, with the panel of the GM who asked.
type LobbyForecast struct {
	Forecast
	Panel view.Panel
}

// Forecast is how a fight would go if it started now.
type Forecast struct {
	// Wins and Draws are shares of all fights. Falls is the share in which one of the party falls.
	Wins, Draws, Falls float64
	// Rounds is the median length.
	Rounds int
	// Fit is what its difficulty would do. It is nil without one.
	Fit *duel.Fit
}

// forecastMatches gives a margin of 4 points, for an answer in tenths.
const forecastMatches = 600

// Lobby plays out a lobby's fight many times, for its GM.
func (o *Oddsmaker) Lobby(ctx context.Context, actor server.Actor, id duel.ID) (LobbyForecast, error) {
	d, err := ledger.Read(ctx, o.db, func(tx *store.Tx) (ledger.Loaded, error) { return ledger.LoadFor(tx, actor, id) })
	if err != nil {
		return LobbyForecast{}, err
	}
	if err := d.Allow(actor, duel.ToSeeOdds); err != nil {
		return LobbyForecast{}, err
	}
	forecast, err := o.Forecast(ctx, d.Duel)
	return LobbyForecast{Forecast: forecast, Panel: view.NewPanel(d, d.GMPanel(actor))}, err
}

// Forecast plays out a fight many times from its start. It hints at every sheet, and so is for a GM alone.
func (o *Oddsmaker) Forecast(ctx context.Context, d *duel.Duel) (Forecast, error) {
	simulation, err := d.Simulation()
	if err != nil {
		return Forecast{}, err
	}
	var forecast Forecast
	simulate := func(ctx context.Context) error { return o.simulate(ctx, simulation, &forecast) }
	err = within(ctx, o.limits.Question, simulate)
	return forecast, err
}

func (o *Oddsmaker) simulate(ctx context.Context, simulation sim.Tuning, forecast *Forecast) error {
	run := simulation.Run
	if simulation.Difficulty != "" {
		tuned, err := o.tune(ctx, simulation)
		if err != nil {
			return err
		}
		forecast.Fit = new(duel.FitOf(simulation, tuned))
		run.Setup = tuned.Setup
	}
	run.Matches, run.Workers, run.Mind = forecastMatches, workers, o.mind.Hasty()
	report, err := run.Play(ctx)
	if err != nil {
		return err
	}
	party := slices.Index(report.Sides, simulation.Party)
	forecast.Wins = float64(report.Wins[party]) / forecastMatches
	forecast.Falls = float64(report.Falls[party]) / forecastMatches
	forecast.Draws = float64(report.Draws) / forecastMatches
	forecast.Rounds = report.Rounds.Median
	if forecast.Fit != nil {
		// The GM is told this figure again when the fight starts.
		forecast.Wins = forecast.Fit.Wins
		forecast.Draws = min(forecast.Draws, 1-forecast.Wins)
	}
	return nil
}

// Tune fits the NPCs of a fight that is about to start.
func (o *Oddsmaker) Tune(ctx context.Context, actor server.Actor, tuning sim.Tuning) (tuned sim.Tuned, err error) {
	err = o.fit(ctx, actor.Member(), func(ctx context.Context) (err error) {
		tuned, err = o.tune(ctx, tuning)
		return err
	})
	return tuned, err
}

func (o *Oddsmaker) tune(ctx context.Context, tuning sim.Tuning) (sim.Tuned, error) {
	tuning.Run.Workers, tuning.Run.Mind = workers, o.mind
	return tuning.Tune(ctx)
}
