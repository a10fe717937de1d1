// Package encounters renders the fights that a GM has prepared. All of it is for that GM alone.
package encounters

import (
	"slices"
	"strconv"

	"duelbot/bot/render"
	"duelbot/bot/render/card"
	"duelbot/bot/render/control"
	"duelbot/bot/service/encounter"
	"duelbot/bot/text/grammar"
	"duelbot/bot/text/markdown"
	"duelbot/rules/duel"
	"duelbot/rules/lang"
)

// NameForm renders the form that asks what a new encounter is called.
func NameForm(l lang.Language, submits control.Control) render.Message {
	return render.OneLineForm(l.Say("encounter.form_title"), l.Say("encounter.form_label"), submits)
}

// Saved renders an encounter that has just been saved, with its odds.
func Saved(l lang.Language, saved encounter.Saved) render.Message {
	lines := slices.Concat(
		[]string{l.Say("encounter.saved", nameOf(saved.Encounter)), render.UnknownNPCWarning(l, saved.Unknown)},
		oddsLines(l, saved))
	return withDetails(l, saved.Encounter, lines)
}

// Deleted renders all of an encounter that is gone, so that it can be typed back in.
func Deleted(l lang.Language, e duel.Encounter) render.Message {
	return withDetails(l, e, []string{l.Say("encounter.deleted", nameOf(e))})
}

func nameOf(e duel.Encounter) lang.Value { return lang.Text("Name", markdown.BoldName(e.Name)) }

// withDetails puts all that an encounter holds in an embed, below some lines.
func withDetails(l lang.Language, e duel.Encounter, lines []string) render.Message {
	details := []string{summary(l, e)}
	if e.Stakes != "" {
		details = append(details, l.Say("card.stakes", lang.Text("Stakes", markdown.Escape(e.Stakes))))
	}
	if e.Opening != "" {
		details = append(details, "📜 "+markdown.Styled(e.Opening))
	}
	return render.Message{
		Content: markdown.FirstLines(grammar.NonEmpty(lines), render.MaxContent),
		Embed:   render.PrivateEmbed(markdown.Escape(e.Name), details),
	}
}

func oddsLines(l lang.Language, saved encounter.Saved) []string {
	switch players := len(saved.Party); {
	case players > saved.FreeSeats():
		room := lang.Number("Limit", saved.FreeSeats())
		return []string{l.Say("encounter.party_too_large", lang.Number("Players", players), room)}
	case saved.Forecast == nil:
		return []string{l.Say("encounter.no_odds")}
	}
	var party []string
	for _, player := range saved.Party {
		party = append(party, markdown.ShortName(player.FighterName(), markdown.CrowdedNameLength))
	}
	assumes := l.Say("encounter.odds_for_party", lang.Text("Fighters", l.List(party)))
	if party == nil {
		assumes = l.Say("encounter.odds_without_party", lang.Count(encounter.DefaultPartyFor(saved.Encounter)))
	}
	return append(card.ForecastLines(l, *saved.Forecast, saved.Difficulty), markdown.Subtext(assumes))
}

// List renders a page of encounters.
func List(l lang.Language, list encounter.List) render.Message {
	if list.Page.Total == 0 {
		return render.Notice(l.Say("encounter.none_yet"))
	}
	const longestSummary = 250 // A whole page then fits in an embed.
	var lines []string
	for _, each := range list.Encounters {
		name := markdown.BoldName(each.Label)
		if !each.IsOwn {
			name = l.Say("encounter.of_co_gm", lang.Text("Name", name))
		}
		lines = append(lines, name+"\n"+markdown.Clip(summary(l, each.Encounter), longestSummary))
	}
	title := l.Say("encounter.list_title", lang.Count(list.Page.Total))
	message := render.Message{Embed: render.PrivateEmbed(title, lines)}
	message.AddPager(l, list.Page.Number, list.Page.Pages, func(page int) control.Control {
		return control.Standalone(control.EncounterPage, strconv.Itoa(page))
	})
	return message
}
