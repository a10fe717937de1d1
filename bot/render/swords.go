package render

import (
	"fmt"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"duelbot/bot/service/history"
	"duelbot/bot/text/story"
	"duelbot/bot/text/theme"
	"duelbot/rules"
	"duelbot/rules/duel"
	"duelbot/rules/match"
	"duelbot/rules/swords"
)

// swordsSet shows the rule set swords.
type swordsSet struct{ theme *theme.Theme }

// shape returns what the theme calls a shape.
func (set swordsSet) shape(shape swords.Shape) string {
	return set.theme.Word(theme.Word(shape.String()))
}

func (set swordsSet) spread(spread swords.Spread) string {
	return story.Narrator{Theme: set.theme}.Spread(spread)
}

// tokens counts them. A theme's word for them is one like "qi", which has no plural.
func (set swordsSet) tokens(count int) string {
	if set.theme == theme.Rulebook() {
		return story.Count(count, "token")
	}
	return fmt.Sprint(count, " ", set.theme.Word(theme.Tokens))
}

// cycle says what beats what.
func (set swordsSet) cycle() string {
	var shapes []string
	for _, shape := range []swords.Shape{swords.Rock, swords.Scissors, swords.Paper, swords.Rock} {
		shapes = append(shapes, story.Icon(shape)+" "+set.shape(shape))
	}
	return strings.Join(shapes, " beats ")
}

func swordsTable(view *match.View) swords.View { return view.Table.(swords.View) }

func (set swordsSet) numbers(view *match.View, seat rules.Seat) []string {
	f := swordsTable(view).Fighters[seat]
	var bids, blind []string
	for _, shape := range swords.Shapes() {
		bids = append(bids, fmt.Sprintf("%s %d", story.Icon(shape), f.Bids[shape]))
		if f.BlindKnown[shape] {
			blind = append(blind, fmt.Sprintf("%s %d", set.shape(shape), f.Blind[shape]))
		}
	}
	lines := []string{"🪙 " + set.tokens(f.Tokens)}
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

func (set swordsSet) wholeSheet(sheet match.Sheet) string { return set.tokens(sheet.Tokens) }

func (swordsSet) stats(match.Sheet) string { return "" }

// biddingRules end the question of a bid, in the first exchange.
var biddingRules = map[swords.Bidding]string{
	swords.Simultaneous: " Bids are shown once both are in.",
	swords.Alternating:  " A bid is open, and final.",
}

func (set swordsSet) question(view *match.View, _ bool) string {
	table, exchange := swordsTable(view), roundAtHand(set.theme.Word(theme.Exchange), view)
	switch table.Phase {
	case swords.BlindPhase:
		use := "add to your bids in every exchange."
		if !table.Options.BlindPays {
			use = "add to your bids when both throw the same shape."
		}
		return "**The blind.** Lay " + set.tokens(2) + " on one shape and 1 on another. They stay secret, and " + use
	case swords.ThrowPhase:
		return "**" + exchange + ", the throw.** Pick a shape in secret. The more you have on it, the more a win pays."
	}
	how := ""
	if view.Rounds == 0 {
		how = biddingRules[table.Options.Bidding]
	}
	return fmt.Sprintf("**%s, bid %d of %d.** Put %s on what you mean to throw, or bluff.%s",
		exchange, table.BiddingRound(), swords.BiddingRounds, set.tokens(swords.BidTokens), how)
}

// secrets tells the member's blind, and what each shape would pay, counting a choice that is still sealed.
func (set swordsSet) secrets(p panel) []string {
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
		set.spread(own.Blind), swords.TableStake)}
	for _, shape := range swords.Shapes() {
		hand := swords.Hand{Shape: shape, Bids: own.Bids[shape], Blind: own.Blind[shape]}
		beaten := swords.Hand{Shape: shape.BeatenBy().BeatenBy()}
		lines = append(lines, fmt.Sprintf("%s %s takes back **%d** (stake %d)",
			story.Icon(shape), set.shape(shape), table.Options.Payout(hand, beaten), hand.Stake()))
	}
	return lines
}

func (swordsSet) publicVerbs(view *match.View, _ rules.Seats) []rules.Verb {
	return verbsOf(swords.Moves(swordsTable(view).Phase))
}

func (set swordsSet) look(verb rules.Verb) moveLook {
	if verb == swords.Fold {
		name := set.theme.Word(theme.Folding)
		question := fmt.Sprintf("%s? It costs you %s and ends the exchange. Your bids go back.",
			name, set.tokens(swords.FoldCost))
		return moveLook{name: name, label: name, aside: true, muted: true, confirm: question}
	}
	spread := swords.SpreadOf(verb)
	shape := spread.Favourite()
	shapeName := func(shape swords.Shape) string { return story.Title(set.shape(shape)) }
	look := moveLook{name: set.spread(spread), icon: story.Icon(shape)}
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

func (swordsSet) ordersGuide(p panel) []string {
	return []string{
		fmt.Sprintf("Pick your remaining bids for **%s**. Once you have picked them all, the bot makes each "+
			"when its turn comes, whatever your foe bids, and you are called only for the throw.",
			roundAtHand(roundName(p.Scene), p.Match)),
		"Nobody sees a bid before it is made. Orders never fold, and they end with this exchange.",
	}
}

func (swordsSet) plannedName(index int) string { return fmt.Sprint("Bid ", index+1) }

func (swordsSet) beatName(beat duel.MoveInRound) string {
	switch {
	case beat.Index == 0:
		return "the blind"
	case beat.Index > swords.BiddingRounds:
		return "the throw"
	}
	return fmt.Sprint("bid ", beat.Index)
}

func (set swordsSet) brief(view *match.View) string {
	paid := set.theme.Word(theme.Tokens)
	if !swordsTable(view).Options.BlindPays {
		paid = "bids"
	}
	return fmt.Sprintf("%s. A throw costs %d, and its winner takes back their %s on that shape + %d. %s.",
		set.cycle(), swords.TableStake, paid, swords.BlindTokens, story.Title(set.underTheStake()))
}

func (set swordsSet) underTheStake() string {
	return "under " + set.tokens(swords.TableStake) + ", you are down"
}

func (set swordsSet) reminder() string { return set.cycle() + " · " + set.underTheStake() }

// ownMoves has only what secrets leaves out, which tells what each shape would pay.
func (set swordsSet) ownMoves(panel) []string {
	return []string{set.cycle() + ". " + story.Title(set.underTheStake()) + "."}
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

func (swordsSet) leavesWounds() bool { return false }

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
