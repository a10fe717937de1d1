package duel

import (
	"cmp"
	"context"
	"encoding/json"
	"time"

	"duelbot/rules"
	"duelbot/rules/match"
	"duelbot/store"
)

// Settings is a server's house rules. A duel copies what it needs when it opens.
type Settings struct {
	Rules   rules.Name    `json:"rules"`
	Options match.Options `json:"options"`
	Health  int           `json:"health"`
	Tokens  int           `json:"tokens"`
	Clock   time.Duration `json:"clock"`
	// GMRole counts as Manage Server for duels and sheets.
	GMRole      store.RoleID `json:"gm_role"`
	PlayersEdit bool         `json:"players_edit"`
}

func defaultSettings() Settings {
	sheet := match.DefaultSheet()
	return Settings{Rules: rules.Pressure, Options: match.DefaultOptions(), Health: sheet.Health, Tokens: sheet.Tokens, PlayersEdit: true}
}

// sheet returns that of a fighter of whom nothing is said, in this server.
func (s Settings) sheet() match.Sheet {
	return Handicap{&s.Health, &s.Tokens}.over(match.DefaultSheet())
}

func (c *call) settings() (Settings, error) {
	settings := defaultSettings()
	stored, err := c.Settings(c.actor.Guild)
	if err == nil && stored != "" {
		err = json.Unmarshal([]byte(stored), &settings)
	}
	return settings, err
}

// Settings returns the settings of the actor's server.
func (s *Service) Settings(ctx context.Context, actor Actor) (Settings, error) {
	return fetch(ctx, s.read, actor, (*call).settings)
}

// SettingsChange is what a command said of the settings. A zero field was not given.
type SettingsChange struct {
	// Reset returns to the defaults before the rest is applied.
	Reset bool
	RuleChoices
	Handicap
	Clock       *time.Duration
	GMRole      *store.RoleID
	PlayersEdit *bool
}

// Configure changes the settings of the actor's server. The GM role does not count for this.
func (s *Service) Configure(ctx context.Context, actor Actor, change SettingsChange) (Settings, error) {
	if change == (SettingsChange{}) {
		return s.Settings(ctx, actor)
	}
	if !actor.ManagesServer {
		return Settings{}, Refuse("Changing the house rules takes Manage Server. `/duel config` without options shows them.")
	}
	return fetch(ctx, s.writeOnce, actor, func(c *call) (Settings, error) {
		old, err := c.settings()
		if err != nil {
			return old, err
		}
		if change.Reset {
			old = defaultSettings()
		}
		sheet := change.Handicap.over(old.sheet())
		settings := Settings{
			Rules: cmp.Or(change.Rules, old.Rules), Options: change.RuleChoices.over(old.Options),
			Health: sheet.Health, Tokens: sheet.Tokens, Clock: *cmp.Or(change.Clock, &old.Clock),
			GMRole: *cmp.Or(change.GMRole, &old.GMRole), PlayersEdit: *cmp.Or(change.PlayersEdit, &old.PlayersEdit),
		}
		if settings.GMRole == store.RoleID(actor.Guild) {
			settings.GMRole = "" // @everyone has the server's id, and is how the role is taken away.
		}
		if err := cmp.Or(rules.CheckOneOf("rules", settings.Rules, match.RuleSets()), settings.Options.Check(), sheet.Check()); err != nil {
			return old, Invalid(err)
		}
		return settings, c.PutSettings(actor.Guild, encode(settings))
	})
}
