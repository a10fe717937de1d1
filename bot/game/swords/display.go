package swords

import (
	"fmt"
	"strings"

	"duelbot/bot/game"
	"duelbot/bot/text/grammar"
	"duelbot/bot/text/theme"
	"duelbot/rules"
	"duelbot/rules/duel"
	"duelbot/rules/lang"
	"duelbot/rules/match"
	"duelbot/rules/sheet"
	"duelbot/rules/swords"
)

// display implements game.Display.
type display struct {
	lang.Language
	theme *theme.Theme
}

// tokens counts them. A theme's word for them is one like "qi", which has no plural.
func (d display) tokens(count int) string {
	if d.theme == theme.Rulebook(d.Code()) {
		return d.Say("swords.tokens", lang.Count(count))
	}
	return fmt.Sprint(count, " ", d.theme.Word(theme.Tokens))
}

func tableOf(view *match.View) swords.View { return view.Table.(swords.View) }

func (d display) Numbers(view *match.View, seat rules.Seat) []game.Number {
	f := tableOf(view).Fighters[seat]
	var bids, blind []string
	for _, shape := range swords.Shapes() {
		if f.Bids[shape] > 0 {
			bids = append(bids, fmt.Sprint(shapeIcon(shape), " ", f.Bids[shape]))
		}
		// That a blind has nothing on a shape is worth showing only while the rest of it is unknown.
		if f.BlindKnown[shape] && (f.Blind[shape] > 0 || f.Blind.Total() < swords.BlindTokens) {
			blind = append(blind, fmt.Sprint(shapeIcon(shape), " ", f.Blind[shape]))
		}
	}
	numbers := []game.Number{{Label: "🪙", Value: d.tokens(f.Tokens)}}
	if bids != nil {
		numbers = append(numbers, game.Number{Label: d.Say("swords.bids_label"), Value: strings.Join(bids, " ")})
	}
	if blind != nil {
		numbers = append(numbers, game.Number{Label: d.Say("swords.blind_label"), Value: strings.Join(blind, " ")})
	}
	return numbers
}

func (display) Conditions(*match.View, rules.Seat) []string { return nil }

func (d display) WholeSheet(numbers match.Sheet, _ sheet.Unit) string {
	return d.tokens(numbers.Tokens)
}

func (display) OtherStats(match.Sheet) string { return "" }

func (d display) Question(view *match.View, _ bool) string {
	table, isFirst := tableOf(view), view.Rounds == 0
	switch {
	case table.Phase == swords.BlindPhase && table.Options.BlindPays:
		return d.Say("swords.ask_blind")
	case table.Phase == swords.BlindPhase:
		return d.Say("swords.ask_blind_for_ties")
	case table.Phase == swords.ThrowPhase && isFirst:
		return d.Say("swords.ask_first_throw", lang.Number("Number", view.Rounds+1))
	case table.Phase == swords.ThrowPhase:
		return d.Say("swords.ask_throw", lang.Number("Number", view.Rounds+1))
	}
	key := lang.Key("swords.ask_bid")
	if isFirst && table.BiddingRound() == 1 {
		key = lang.KeyOf("swords.ask_first_bid", table.Options.Bidding)
	}
	return d.Say(key, lang.Number("Number", view.Rounds+1), lang.Number("Bid", table.BiddingRound()))
}

func (display) FoeInRound(_ *match.View, seat rules.Seat) rules.Seat { return 1 - seat }

// Secrets tells what each shape would pay, counting a choice that is still sealed.
func (d display) Secrets(p *game.PanelView) []string {
	table := tableOf(p.Match)
	own, sealed := table.Fighters[p.Seat], swords.SpreadOf(p.SealedMove(p.Seat).Verb)
	switch table.Phase {
	case swords.BlindPhase:
		own.Blind = sealed
	case swords.BidPhase:
		own.Bids = own.Bids.Plus(sealed)
	}
	if own.Blind.Total() == 0 {
		return nil
	}
	var payouts []string
	for _, shape := range swords.Shapes() {
		hand := swords.Hand{Shape: shape, Bids: own.Bids[shape], Blind: own.Blind[shape]}
		beaten := swords.Hand{Shape: shape.BeatenBy().BeatenBy()}
		payouts = append(payouts, fmt.Sprintf("%s **%d**", shapeIcon(shape), table.Options.Payout(hand, beaten)))
	}
	return []string{d.Say("swords.payouts", lang.Text("Payouts", strings.Join(payouts, " · ")))}
}

func (display) CardMoves(view *match.View, _ rules.Seats) []rules.Verb {
	return rules.VerbsOf(swords.Moves(tableOf(view).Phase))
}

func (d display) MoveStyle(verb rules.Verb) game.MoveStyle {
	if verb == swords.Fold {
		name := d.theme.Word(theme.Folding)
		return game.MoveStyle{Name: name, Label: name, InSecondRow: true, IsGrey: true}
	}
	spread := swords.SpreadOf(verb)
	shape := spread.Favourite()
	capitalised := func(shape swords.Shape) string { return grammar.Capitalise(shapeName(d.theme, shape)) }
	style := game.MoveStyle{Name: spreadText(d.Language, d.theme, spread), Icon: shapeIcon(shape)}
	switch {
	case swords.PhaseOf(verb) == swords.BlindPhase:
		style.Label, style.Menu = style.Name, d.Say("swords.blind_menu")
	case swords.PhaseOf(verb) == swords.ThrowPhase:
		style.Name, style.Label = capitalised(shape), capitalised(shape)
	case spread[shape] == swords.BidTokens:
		style.Label = "2 " + capitalised(shape)
	default:
		first, second := spread.BidShapes()
		// With names, these three would not fit one row of a phone. The row above has the name of each icon.
		style.Label, style.Icon = "1 "+shapeIcon(first)+" + 1 "+shapeIcon(second), ""
	}
	return style
}

func (d display) OrdersHelp(p *game.PanelView) []string {
	return []string{d.Say("swords.orders", lang.Number("Number", p.Match.Rounds+1)), d.Say("swords.orders_last")}
}

func (d display) PlannedMoveName(index int) string {
	return d.Say("swords.planned_bid", lang.Number("Bid", index+1))
}

func (d display) MoveInRoundName(move duel.MoveInRound) string {
	switch {
	case move.Index == 0:
		return d.Say("swords.the_blind")
	case move.Index > swords.BiddingRounds:
		return d.Say("swords.the_throw")
	}
	return d.Say("swords.the_bid", lang.Number("Bid", move.Index))
}

func (d display) MoveHelp(p *game.PanelView) []string { return []string{d.RulesInBrief(p.Match)} }
