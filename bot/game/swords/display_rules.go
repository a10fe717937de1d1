package swords

import (
	"fmt"
	"strings"

	"duelbot/bot/game"
	"duelbot/bot/text/grammar"
	"duelbot/bot/text/theme"
	"duelbot/rules/match"
	"duelbot/rules/swords"
)

func (d display) RulesInBrief(view *match.View) string {
	paid := d.theme.Word(theme.Tokens)
	if !tableOf(view).Options.BlindPays {
		paid = "bids"
	}
	return fmt.Sprintf("%s. A throw costs %d, and its winner takes back their %s on that shape + %d. %s.",
		d.cycle(), swords.TableStake, paid, swords.BlindTokens, grammar.Capitalise(d.underTheStake()))
}

func (d display) underTheStake() string {
	return "under " + d.tokens(swords.TableStake) + ", you are down"
}

func (d display) Reminder() string { return d.cycle() + " · " + d.underTheStake() }

func (display) Guide(options match.Options) game.Guide {
	payout := "The better shape takes back its stake + 3. "
	if !options.BlindPays {
		payout = "The better shape takes back its bids + 3, without the blind. "
	}
	return game.Guide{
		Title: "swords: bid on your own throw",
		Intro: "A duel of nerve for two, without dice. Rock beats scissors, scissors beats paper, paper beats rock.",
		Sections: []game.Section{
			game.NewSection("1. The blind",
				"Once, in secret, lay 2 tokens on one shape and 1 on another. They count in every exchange."),
			game.NewSection("2. Three bids",
				"Each time, put 2 tokens on one shape, or 1 on each of two. Your foe sees them, so bluff. "+
					"Or **Fold**: it costs 3 and ends the exchange."),
			game.NewSection("3. The throw",
				"Both pay 9 and throw a shape. Your *stake* is your bids and blind on it. "+
					payout+
					"With the same shape, the greater stake takes back the difference + 3."),
			game.NewSection("The end", "Under 9 tokens, you are down. At the round limit, more tokens win."),
		},
		Credit: "*Swords N Shit* by Lexi A., https://lexi-limerick.itch.io/swords-n-shit, CC BY-SA 4.0. " +
			"Its gaps are filled by our own rulings. `/duel rules rules:pressure` has the other game, " +
			"the forum design *Rock-Paper-Scissors Combat with Attack Predictions*.",
	}
}

func (display) StartingNumber(sheet match.Sheet) string {
	return fmt.Sprint("tokens ", sheet.Tokens)
}

func (display) OptionValues(o match.Options) []string {
	return []string{
		fmt.Sprint("max_rounds ", o.MaxRounds),
		fmt.Sprint("bidding ", o.Bidding),
		fmt.Sprint("blind_pays ", o.BlindPays),
	}
}

func (display) LeavesWounds() bool { return false }

func (display) BestOpening(shares []string) string {
	return "Best first bid, with a blind of 2 on rock and 1 on paper: " + strings.Join(shares, "; ")
}
