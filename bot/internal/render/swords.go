package render

import (
	"fmt"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"duelbot/bot/internal/history"
	"duelbot/bot/story"
	"duelbot/rules"
	"duelbot/rules/match"
	"duelbot/rules/swords"
)

// swordsSet shows the rule set swords.
type swordsSet struct{}

func swordsTable(view *match.View) swords.View { return view.Table.(swords.View) }

func (swordsSet) numbers(view *match.View, seat rules.Seat) []string {
	f := swordsTable(view).Fighters[seat]
	var bids, blind []string
	for _, shape := range swords.Shapes() {
		bids = append(bids, fmt.Sprintf("%s %d", story.Icon(shape), f.Bids[shape]))
		if f.BlindKnown[shape] {
			blind = append(blind, fmt.Sprintf("%s %d", shape, f.Blind[shape]))
		}
	}
	lines := []string{"🪙 " + story.Count(f.Tokens, "token")}
	if f.Bids.Total() > 0 {
		lines = append(lines, "Bids: "+strings.Join(bids, " · "))
	}
	if blind != nil {
		lines = append(lines, "Blind: "+strings.Join(blind, ", "))
	}
	return lines
}

func (set swordsSet) numbersInBrief(view *match.View, seat rules.Seat) string {
	return strings.Join(set.numbers(view, seat), " · ")
}

func (set swordsSet) gauges(view *match.View, seat rules.Seat) string {
	return set.numbersInBrief(view, seat)
}

func (swordsSet) conditions(*match.View, rules.Seat) []string { return nil }

func (swordsSet) wholeSheet(sheet match.Sheet) string { return story.Count(sheet.Tokens, "token") }

func (swordsSet) stats(match.Sheet) string { return "" }

// biddingRules end the question of a bid, in the first exchange.
var biddingRules = map[swords.Bidding]string{
	swords.Simultaneous: " Bids are shown once both are in.",
	swords.Alternating:  " A bid is open, and final.",
}

func (swordsSet) question(view *match.View, _ bool) string {
	table, exchange := swordsTable(view), roundAtHand(rules.Swords, view)
	switch table.Phase {
	case swords.BlindPhase:
		use := "add to your bids in every exchange."
		if !table.Options.BlindPays {
			use = "add to your bids when both throw the same shape."
		}
		return "**The blind.** Lay 2 tokens on one shape and 1 on another. They stay secret, and " + use
	case swords.ThrowPhase:
		return "**" + exchange + ", the throw.** Pick a shape in secret. The more you have on it, the more a win pays."
	}
	how := ""
	if view.Rounds == 0 {
		how = biddingRules[table.Options.Bidding]
	}
	return fmt.Sprintf("**%s, bid %d of %d.** Put 2 tokens on what you mean to throw, or bluff.%s",
		exchange, table.BiddingRound(), swords.BiddingRounds, how)
}

// secrets tells the member's blind, and what each shape would pay, counting a choice that is still sealed.
func (swordsSet) secrets(p panel) []string {
	table := swordsTable(p.Match)
	own, sealed := table.Fighters[p.Seat], swords.SpreadOf(p.sealed(p.Seat).Verb)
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
		story.Spread(own.Blind), swords.TableStake)}
	for _, shape := range swords.Shapes() {
		hand := swords.Hand{Shape: shape, Bids: own.Bids[shape], Blind: own.Blind[shape]}
		beaten := swords.Hand{Shape: shape.BeatenBy().BeatenBy()}
		lines = append(lines, fmt.Sprintf("%s %s takes back **%d** (stake %d)",
			story.Icon(shape), shape, table.Options.Payout(hand, beaten), hand.Stake()))
	}
	return lines
}

func (swordsSet) publicVerbs(view *match.View, _ rules.Seats) []rules.Verb {
	return verbsOf(swords.Moves(swordsTable(view).Phase))
}

func (swordsSet) look(verb rules.Verb) moveLook {
	if verb == swords.Fold {
		question := fmt.Sprintf("Fold? It costs you %d tokens and ends the exchange. Your bids go back.", swords.FoldCost)
		return moveLook{name: "Fold", label: "Fold", aside: true, muted: true, confirm: question}
	}
	spread := swords.SpreadOf(verb)
	shape := spread.Favourite()
	look := moveLook{name: story.Spread(spread), icon: story.Icon(shape)}
	switch {
	case swords.PhaseOf(verb) == swords.BlindPhase:
		look.label, look.menu = look.name, "Lay your blind, in secret"
	case swords.PhaseOf(verb) == swords.ThrowPhase:
		look.name, look.label = shapeName(shape), shapeName(shape)
	case spread[shape] == swords.BidTokens:
		look.label = "2 " + shapeName(shape)
	default:
		spread[shape] = 0
		look.label, look.icon = shapeName(shape)+" + "+shapeName(spread.Favourite()), ""
	}
	return look
}

func shapeName(shape swords.Shape) string { return story.Title(shape.String()) }

func (swordsSet) ordersGuide(p panel) []string {
	return []string{
		fmt.Sprintf("Pick your remaining bids for **%s**. Once you have picked them all, the bot makes each "+
			"when its turn comes, whatever your foe bids, and you are called only for the throw.",
			roundAtHand(rules.Swords, p.Match)),
		"Nobody sees a bid before it is made. Orders never fold, and they end with this exchange.",
	}
}

func (swordsSet) plannedName(index int) string { return fmt.Sprint("Bid ", index+1) }

func (swordsSet) brief(view *match.View) string {
	paid := "tokens"
	if !swordsTable(view).Options.BlindPays {
		paid = "bids"
	}
	return "Rock beats scissors, scissors beats paper, paper beats rock. " +
		"A throw costs 9, and its winner takes back their " + paid + " on that shape + 3. Under 9 tokens, you are down."
}

var underTheStake = fmt.Sprintf("under %d tokens, you are down", swords.TableStake)

func (swordsSet) reminder() string { return underTheStake }

// ownMoves has only what secrets leaves out, which tells what each shape would pay.
func (swordsSet) ownMoves(panel) []string {
	return []string{"Rock beats scissors beats paper beats rock. " + story.Title(underTheStake) + "."}
}

func (swordsSet) guide(options match.Options, inThisServer *discordgo.MessageEmbedField) *discordgo.MessageEmbed {
	payout := "The better shape takes back its stake + 3. "
	if !options.BlindPays {
		payout = "The better shape takes back its bids + 3, without the blind. "
	}
	intro := []string{
		"A duel of nerve for two, without dice. Rock beats scissors, scissors beats paper, paper beats rock.",
	}
	return privateEmbed("swords: bid on your own throw", intro,
		field("1. The blind",
			"Once, in secret, lay 2 tokens on one shape and 1 on another. They count in every exchange."),
		field("2. Three bids",
			"Each time, put 2 tokens on one shape, or 1 on each of two. Your foe sees them, so bluff. "+
				"Or **Fold**: it costs 3 and ends the exchange."),
		field("3. The throw",
			"Both pay 9 and throw a shape. Your *stake* is your bids and blind on it. "+
				payout+
				"With the same shape, the greater stake takes back the difference + 3."),
		field("The end", "Under 9 tokens, you are down. At the round limit, more tokens win."),
		inThisServer,
		field("Credit",
			"*Swords N Shit* by Lexi A., https://lexi-limerick.itch.io/swords-n-shit, CC BY-SA 4.0. "+
				"Its gaps are filled by our own rulings. `/duel rules rules:pressure` has the other game, "+
				"the forum design *Rock-Paper-Scissors Combat with Attack Predictions*."),
	)
}

func (swordsSet) houseNumber(sheet match.Sheet) string {
	return fmt.Sprint("tokens ", sheet.Tokens)
}

func (swordsSet) options(o match.Options) []string {
	return []string{
		fmt.Sprint("max_rounds ", o.MaxRounds),
		fmt.Sprint("bidding ", o.Bidding),
		fmt.Sprint("blind_pays ", o.BlindPays),
	}
}

func (set swordsSet) tells(tells *history.Tells) []string {
	throws := total(tells.Moves)
	if throws == 0 {
		return nil
	}
	verbs := verbsOf(swords.Moves(swords.ThrowPhase))
	signalled := fmt.Sprintf("You threw a shape that held half your bids or more in %d of %d throws.",
		tells.Signalled, throws)
	return slices.Concat(
		favoured("Your throws", set, verbs, tells.Moves),
		favoured("After losing a throw", set, verbs, tells.AfterSetback),
		[]string{signalled})
}

func (swordsSet) bestOpening(shares []string) string {
	return "Best first bid, with a blind of 2 on rock and 1 on paper: " + strings.Join(shares, "; ")
}
