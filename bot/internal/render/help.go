package render

import (
	"fmt"
	"strings"

	duel "duelbot/bot/internal/service"
	"duelbot/rules"
)

// Help renders the short guide to the commands.
func Help() Message {
	return Message{Embed: privateEmbed("duelbot", []string{
		"Duels settle a fight; your table decides what it was about. You press a move on the duel's card, nobody sees it until all are in, and the next card tells what happened and why.",
	},
		field("Fight",
			"`/duel start opponent:` challenges someone",
			"`/duel start` is an open challenge",
			"`/duel start npc:Mook` is practice against the bot",
			"`/duel rules` explains both games: `pressure` and `swords`"),
		field("Come back",
			"**My panel** on a card shows all that you know",
			"`/duel status` brings the card to the foot of the channel",
			"`/duel list`, `/duel history`, `/duel stats`, `/duel yield`",
			"`/fighter save` makes a character of your own"),
		field("Run a game",
			"`/duel start opponent: npc:Bandit` sets an NPC on a player",
			"`/duel skirmish npcs:Mook x4, Boss` opens a group fight",
			"`/duel gm` has your powers, `/npc` your roster, and `/duel odds` the chances",
			"`/duel config` sets the house rules"),
		field("Your data", "`/duel forget` takes you out of all that I keep."),
	)}
}

// Rules renders a rule set in brief, with the server's options.
func Rules(name rules.Name, settings duel.Settings) Message {
	house := Escape(strings.Join(optionsOf(name, settings.Options), ", "))
	if name == rules.Swords {
		return Message{Embed: privateEmbed("swords: bid on your own throw", []string{"A duel of nerve for two, without dice. Rock beats scissors, scissors beats paper, paper beats rock."},
			field("1. The blind", "Once, in secret, lay 2 tokens on one shape and 1 on another. They count in every exchange."),
			field("2. Three bids", "Each time, put 2 tokens on one shape, or 1 on each of two. Your foe sees them, so bluff. Or **Fold**: it costs 3 and ends the exchange."),
			field("3. The throw", "Both pay 9 and throw a shape. Your *stake* is your bids and blind on it. The better shape takes back its stake + 3. With the same shape, the greater stake takes back the difference + 3."),
			field("The end", "Under 9 tokens, you are down. At the round limit, more tokens win."),
			field("In this server", fmt.Sprintf("tokens %d, %s", settings.Tokens, house)),
			field("Credit", "*Swords N Shit* by Lexi A., https://lexi-limerick.itch.io/swords-n-shit, CC BY-SA 4.0. Its gaps are filled by our own rulings. `/duel rules rules:pressure` has the other game, the forum design *Rock-Paper-Scissors Combat with Attack Predictions*."),
		)}
	}
	return Message{Embed: privateEmbed("pressure: five actions, reads and stagger", []string{"Each round, everyone picks an action in secret. At 0 health you are down."},
		field("Actions",
			"🗡️ **Light** beats Counter, and is blocked by Defend",
			"🔨 **Heavy** hits harder and beats Defend, but is caught by Counter",
			"🛡️ **Defend** blocks Light, whose attacker gains 1 Pressure",
			"↩️ **Counter** turns your target's Heavy into your own hit",
			"💨 **Evade** dodges everything on any 6 of your agility dice, and sheds Pressure. If it fails, hits only glance.",
			"Two attacks **clash**: no damage, and 1 Pressure each."),
		field("Pressure", "A hit on you rolls an extra die for each point, which then drops to 0. A die adds 1 on a 4 or more (`damage` sum adds its face, flat always 1). Reach your composure and you are **staggered**: you lose a round, and every attack hits."),
		field("Reads", "After choosing, you roll your reflexes dice. On a 6 you see your target's action, and may change yours."),
		field("Distance", "After an Evade succeeds, only your own target can reach you for a round, and you may **Escape** with another such roll."),
		field("Weapons", "A weapon's three numbers are the damage of Light, Heavy and Counter. Effects: *brutal* adds two dice, *rattle* gives the foe 1 Pressure, *steady* sheds 1, *daze* stops their next read."),
		field("In this server", fmt.Sprintf("health %d, %s", settings.Health, house)),
		field("Credit", "The forum design *Rock-Paper-Scissors Combat with Attack Predictions*. Its gaps are filled by our own rulings. `/duel rules rules:swords` has the other game, *Swords N Shit* by Lexi A. (CC BY-SA 4.0)."),
	)}
}

// Settings renders a server's house rules.
func Settings(s duel.Settings) Message {
	clock, role := "none", "none"
	if s.Clock > 0 {
		clock = duration(s.Clock) + " per step"
	}
	if s.GMRole != "" {
		role = "<@&" + string(s.GMRole) + ">"
	}
	return Message{Embed: privateEmbed("House rules", []string{"Duels under way keep the rules that they began with."},
		field("Every duel", fmt.Sprint("rules ", s.Rules), "clock "+clock),
		field("pressure", fmt.Sprint("health ", s.Health), Escape(strings.Join(optionsOf(rules.Pressure, s.Options), ", "))),
		field("swords", fmt.Sprint("tokens ", s.Tokens), Escape(strings.Join(optionsOf(rules.Swords, s.Options), ", "))),
		field("Who may do what", `gm\_role `+role, fmt.Sprint(`players\_edit\_sheets `, s.PlayersEdit)),
	)}
}
