package command

import (
	"context"
	"slices"

	"duelbot/bot/game/rulesets"
	"duelbot/bot/render"
	"duelbot/bot/render/card"
	"duelbot/bot/render/control"
	"duelbot/bot/render/sheet"
	"duelbot/bot/roster"
	"duelbot/bot/service/odds"
	"duelbot/rules"
	"duelbot/rules/lang"
	"duelbot/rules/names"
)

// oddsRoutes work out the chances of a fight that has not been fought.
func (h *Handlers) oddsRoutes() []route {
	return []route{
		{
			path: "duel odds",
			options: withFirst(slices.Concat(
				h.contenderOptions("first"),
				h.contenderOptions("second"),
				[]option{rulesOption()},
				allRuleOptions(),
			), "first", "second", "rules", "first_weapon", "second_weapon"),
			cost: solving,
			run:  h.odds,
		},
		{action: control.Odds, cost: solving, run: h.lobbyOdds},
	}
}

func (h *Handlers) contenderOptions(which string) []option {
	name := textOption(which, "option.odds_fighter", names.MaxLength)
	options := []option{name.suggesting(h.suggestContenders)}
	for _, set := range rulesets.All() {
		for _, column := range set.SheetColumns() {
			if column != roster.WeaponColumn {
				description := lang.KeyOf("option.odds_stat", column)
				options = append(options, statOption(which+"_"+string(column), description, rules.Stat(column)))
			}
		}
	}
	weapon := textOption(which+"_weapon", "option.odds_weapon", names.MaxLength)
	return append(options, weapon.suggesting(h.suggestWeapons))
}

func (h *Handlers) odds(ctx context.Context, in interaction) (render.Message, error) {
	query := odds.Query{RuleChoices: in.ruleChoices(), ColumnsOf: map[rules.Name][]roster.Column{}, Language: in.language}
	for _, set := range rulesets.All() {
		query.ColumnsOf[set.Name()] = set.SheetColumns()
	}
	for seat, which := range []string{"first", "second"} {
		query.Fighters[seat] = in.cells(which + "_")
		query.Fighters[seat][roster.NameColumn] = text[string](in, which)
	}
	pair, err := h.Oddsmaker.Pair(ctx, in.actor, query)
	if err != nil {
		return render.Message{}, err
	}
	return sheet.Odds(in.language, pair), nil
}

func (h *Handlers) lobbyOdds(ctx context.Context, in interaction) (render.Message, error) {
	forecast, err := h.Oddsmaker.Lobby(ctx, in.actor, in.duel())
	if err != nil {
		return render.Message{}, err
	}
	return card.Forecast(in.language, forecast), nil
}

func (h *Handlers) suggestContenders(ctx context.Context, in interaction, typed string) ([]suggestion, error) {
	fighters, err := in.suggestSheetNames(h.Sheets.SuggestContenders(ctx, in.actor, typed))
	return in.withArchetypes(typed, fighters), err
}
