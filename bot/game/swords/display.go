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
	"duelbot/rules/swords"
)

// display implements game.Display.
type display struct {
	lang.Language
	theme *theme.Theme
}

// tokens counts them. A theme's word for them is one like "qi", which has no plural.
func (d display) tokens(count int) string {
	if d.theme == theme.Rulebook() {
		return grammar.Count(count, "token")
	}
	return fmt.Sprint(count, " ", d.theme.Word(theme.Tokens))
}

// cycle says what beats what.
func (d display) cycle() string {
	var shapes []string
	for _, shape := range []swords.Shape{swords.Rock, swords.Scissors, swords.Paper, swords.Rock} {
		shapes = append(shapes, shapeIcon(shape)+" "+shapeName(d.theme, shape))
	}
	return strings.Join(shapes, " beats ")
}

func tableOf(view *match.View) swords.View { return view.Table.(swords.View) }

func (d display) NumberLines(view *match.View, seat rules.Seat) []string {
	f := tableOf(view).Fighters[seat]
	var bids, blind []string
	for _, shape := range swords.Shapes() {
		bids = append(bids, fmt.Sprintf("%s %d", shapeIcon(shape), f.Bids[shape]))
		if f.BlindKnown[shape] {
			blind = append(blind, fmt.Sprintf("%s %d", shapeName(d.theme, shape), f.Blind[shape]))
		}
	}
	lines := []string{"🪙 " + d.tokens(f.Tokens)}
	if f.Bids.Total() > 0 {
		lines = append(lines, "Bids: "+strings.Join(bids, " · "))
	}
	if blind != nil {
		lines = append(lines, "Blind: "+strings.Join(blind, ", "))
	}
	return lines
}

func (d display) NumbersInBrief(view *match.View, seat rules.Seat) string {
	return strings.Join(d.NumberLines(view, seat), " · ")
}

func (d display) NumbersWithBars(view *match.View, seat rules.Seat) string {
	return d.NumbersInBrief(view, seat)
}

func (display) Conditions(*match.View, rules.Seat) []string { return nil }

func (d display) WholeSheet(sheet match.Sheet) string { return d.tokens(sheet.Tokens) }

func (display) OtherStats(match.Sheet) string { return "" }

// biddingRules end the question of a bid, in the first exchange.
var biddingRules = map[swords.Bidding]string{
	swords.Simultaneous: " Bids are shown once both are in.",
	swords.Alternating:  " A bid is open, and final.",
}

func (d display) Question(view *match.View, _ bool) string {
	table, exchange := tableOf(view), game.CurrentRound(d.theme.Word(theme.Exchange), view)
	switch table.Phase {
	case swords.BlindPhase:
		use := "add to your bids in every exchange."
		if !table.Options.BlindPays {
			use = "add to your bids when both throw the same shape."
		}
		return "**The blind.** Lay " + d.tokens(2) + " on one shape and 1 on another. They stay secret, and " + use
	case swords.ThrowPhase:
		return "**" + exchange + ", the throw.** Pick a shape in secret. The more you have on it, the more a win pays."
	}
	how := ""
	if view.Rounds == 0 {
		how = biddingRules[table.Options.Bidding]
	}
	return fmt.Sprintf("**%s, bid %d of %d.** Put %s on what you mean to throw, or bluff.%s",
		exchange, table.BiddingRound(), swords.BiddingRounds, d.tokens(swords.BidTokens), how)
}

// Secrets tells the member's blind, and what each shape would pay, counting a choice that is still sealed.
func (d display) Secrets(p game.PanelView) []string {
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
	lines := []string{fmt.Sprintf("🙈 Your blind: %s. A throw costs %d; as you stand, a win with",
		spreadText(d.theme, own.Blind), swords.TableStake)}
	for _, shape := range swords.Shapes() {
		hand := swords.Hand{Shape: shape, Bids: own.Bids[shape], Blind: own.Blind[shape]}
		beaten := swords.Hand{Shape: shape.BeatenBy().BeatenBy()}
		lines = append(lines, fmt.Sprintf("%s %s takes back **%d** (stake %d)",
			shapeIcon(shape), shapeName(d.theme, shape), table.Options.Payout(hand, beaten), hand.Stake()))
	}
	return lines
}

func (display) CardMoves(view *match.View, _ rules.Seats) []rules.Verb {
	return rules.VerbsOf(swords.Moves(tableOf(view).Phase))
}

func (d display) MoveStyle(verb rules.Verb) game.MoveStyle {
	if verb == swords.Fold {
		name := d.theme.Word(theme.Folding)
		question := fmt.Sprintf("%s? It costs you %s and ends the exchange. Your bids go back.",
			name, d.tokens(swords.FoldCost))
		return game.MoveStyle{Name: name, Label: name, InSecondRow: true, IsGrey: true, Confirm: question}
	}
	spread := swords.SpreadOf(verb)
	shape := spread.Favourite()
	capitalised := func(shape swords.Shape) string { return grammar.Capitalise(shapeName(d.theme, shape)) }
	style := game.MoveStyle{Name: spreadText(d.theme, spread), Icon: shapeIcon(shape)}
	switch {
	case swords.PhaseOf(verb) == swords.BlindPhase:
		style.Label, style.Menu = style.Name, "Lay your blind, in secret"
	case swords.PhaseOf(verb) == swords.ThrowPhase:
		style.Name, style.Label = capitalised(shape), capitalised(shape)
	case spread[shape] == swords.BidTokens:
		style.Label = "2 " + capitalised(shape)
	default:
		first, second := spread.BidShapes()
		style.Label, style.Icon = capitalised(first)+" + "+capitalised(second), ""
	}
	return style
}

func (d display) OrdersHelp(p game.PanelView) []string {
	return []string{
		fmt.Sprintf("Pick your remaining bids for **%s**. Once you have picked them all, the bot makes each "+
			"when its turn comes, whatever your foe bids, and you are called only for the throw.",
			game.CurrentRound(d.theme.Word(theme.Exchange), p.Match)),
		"Nobody sees a bid before it is made. Orders never fold, and they end with this exchange.",
	}
}

func (display) PlannedMoveName(index int) string { return fmt.Sprint("Bid ", index+1) }

func (display) MoveInRoundName(move duel.MoveInRound) string {
	switch {
	case move.Index == 0:
		return "the blind"
	case move.Index > swords.BiddingRounds:
		return "the throw"
	}
	return fmt.Sprint("bid ", move.Index)
}

// MoveHelp has only what secrets leaves out, which tells what each shape would pay.
func (d display) MoveHelp(game.PanelView) []string {
	return []string{d.cycle() + ". " + grammar.Capitalise(d.underTheStake()) + "."}
}
