package pressure

import (
	"fmt"
	"strings"

	"duelbot/bot/game"
	"duelbot/rules/match"
	"duelbot/rules/pressure"
)

func (d display) RulesInBrief(view *match.View) string {
	brief := "Light beats Counter, Counter beats Heavy, Heavy beats Defend, Defend beats Light. " +
		"Two attacks clash. Evade needs a 6. Pressure makes the next hit on you worse."
	if flanking(tableOf(view)) {
		brief += " A second attacker only adds Pressure. Protect is Defend for an ally. **My panel** picks your target."
	}
	return d.reword(brief)
}

func (d display) Reminder() string {
	return d.reword("❤️ health · 🔥 Pressure · Light beats Counter beats Heavy beats Defend beats Light")
}

func (display) Guide(match.Options) game.Guide {
	return game.Guide{
		Title: "pressure: five actions, reads and stagger",
		Intro: "Each round, everyone picks an action in secret. At 0 health you are down.",
		Sections: []game.Section{
			game.NewSection("Actions",
				"🗡️ **Light** beats Counter, and is blocked by Defend",
				"🔨 **Heavy** hits harder and beats Defend, but is caught by Counter",
				"🛡️ **Defend** blocks Light, whose attacker gains 1 Pressure",
				"↩️ **Counter** turns your target's Heavy into your own hit",
				"💨 **Evade** dodges everything on any 6 of your agility dice, and sheds Pressure. "+
					"If it fails, hits only glance.",
				"Two attacks **clash**: no damage, and 1 Pressure each."),
			game.NewSection("Pressure",
				"A hit on you rolls an extra die for each point, which then drops to 0. "+
					"A die adds 1 on a 4 or more (`damage` sum adds its face, flat always 1). "+
					"Reach your composure and you are **staggered**: you lose a round, and every attack hits."),
			game.NewSection("Reads",
				"After choosing, you roll your reflexes dice. On a 6 you see your target's action, and may change yours."),
			game.NewSection("Distance",
				"After an Evade succeeds, only your own target can reach you for a round, "+
					"and you may **Escape** with another such roll."),
			game.NewSection("Groups, with `melee` flank",
				"You take one direct attack a round, that of your own target first. Any more only **harry**: "+
					"no damage, and 1 Pressure each, 2 at most. So facing a weak attacker makes a strong one flank.",
				"🤝 **Protect** takes an ally's attacks on yourself, and meets them as Defend does.",
				"A Counter catches one Heavy from anyone, not only from your target.",
				"A boss who *faces* 3 attacks up to three who come at it, and takes three direct attacks, also when staggered."),
			game.NewSection("Weapons and skills", gearGuide()...),
			game.NewSection("Endings",
				"With `until`, a fighter is *beaten*, and out, at first blood or at half health. "+
					"A side gives up when a *vital* fighter of theirs falls."),
		},
		Credit: "The forum design *Rock-Paper-Scissors Combat with Attack Predictions*. " +
			"Its gaps are filled by our own rulings. " +
			"`/duel rules rules:swords` has the other game, *Swords N Shit* by Lexi A. (CC BY-SA 4.0).",
	}
}

func gearGuide() []string {
	lines := []string{"A weapon sets the damage of Light, Heavy and Counter. It has up to two effects, and a skill " +
		"is one more. Each works when its action wins, which Evade does when an attack misses."}
	for _, effect := range pressure.AllEffects() {
		lines = append(lines, fmt.Sprintf("*%s*: %s", effect, effects[effect].rule))
	}
	return lines
}

func (display) StartingNumber(sheet match.Sheet) string {
	return fmt.Sprint("health ", sheet.Health)
}

func (display) OptionValues(o match.Options) []string {
	options := []string{
		fmt.Sprint("max_rounds ", o.MaxRounds),
		fmt.Sprint("damage ", o.Damage),
		fmt.Sprint("ties_add_pressure ", o.TiesAddPressure),
		fmt.Sprint("melee ", o.Melee),
	}
	if o.OpeningPressure > 0 {
		options = append(options, fmt.Sprint("opening_pressure ", o.OpeningPressure))
	}
	return options
}

func (display) LeavesWounds() bool { return true }

func (display) BestOpening(shares []string) string {
	return "Best opening: " + strings.Join(shares, ", ")
}
