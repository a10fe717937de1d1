package render

import (
	"fmt"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"duelbot/bot/internal/duel"
	"duelbot/bot/internal/history"
	"duelbot/bot/story"
	"duelbot/rules"
	"duelbot/rules/match"
	"duelbot/rules/pressure"
)

// pressureSet shows the rule set pressure.
type pressureSet struct{}

func pressureTable(view *match.View) pressure.View { return view.Table.(pressure.View) }

func (set pressureSet) numbers(view *match.View, seat rules.Seat) []string {
	f := pressureTable(view).Fighters[seat]
	if f.Veiled {
		return []string{set.numbersInBrief(view, seat)}
	}
	lines := []string{"❤️ " + bar(f.Health, max(f.Health, f.Sheet.Health)) + " health"}
	if f.Status.InFight() {
		lines = append(lines, "🔥 "+bar(f.Pressure, f.Sheet.Composure)+" Pressure")
	}
	return lines
}

func (pressureSet) numbersInBrief(view *match.View, seat rules.Seat) string {
	f := pressureTable(view).Fighters[seat]
	health, points := string(f.Condition), fmt.Sprint(f.Pressure)
	if !f.Veiled {
		health = fmt.Sprintf("%d/%d", f.Health, max(f.Health, f.Sheet.Health))
		points = fmt.Sprintf("%d/%d", f.Pressure, f.Sheet.Composure)
	}
	if !f.Status.InFight() {
		return "❤️ " + health
	}
	return "❤️ " + health + " · 🔥 " + points
}

func (pressureSet) conditions(view *match.View, seat rules.Seat) []string {
	f := pressureTable(view).Fighters[seat]
	var conditions []string
	if f.Distant {
		conditions = append(conditions, "at distance")
	}
	if f.Dazed {
		conditions = append(conditions, "dazed")
	}
	return conditions
}

func (set pressureSet) wholeSheet(sheet match.Sheet) string {
	return fmt.Sprintf("health %d, composure %d, %s", sheet.Health, sheet.Composure, set.stats(sheet))
}

func (pressureSet) stats(sheet match.Sheet) string {
	line := fmt.Sprintf("reflexes %d, agility %d", sheet.Reflexes, sheet.Agility)
	if sheet.Initiative != 0 {
		line += fmt.Sprintf(", initiative %+d", sheet.Initiative)
	}
	w := sheet.Weapon
	line += fmt.Sprintf(" · %s %d/%d/%d", shortName(w.Name, groupName), w.Light, w.Heavy, w.Counter)
	if w.Effects != (pressure.Effects{}) {
		line += fmt.Sprintf(" (%s)", w.Effects)
	}
	return line
}

func (pressureSet) question(view *match.View, public bool) string {
	round := roundAtHand(rules.Pressure, view)
	if pressureTable(view).Readers == 0 {
		return "**" + round + ".** Choose an action, in secret."
	}
	hint := ""
	if public {
		hint = "**My panel** shows a reader what their foe chose. "
	}
	return "**" + round + ", a read.** " + hint + "**Keep** your action, or change it."
}

// secrets tells, during a read, what the member first chose and what they saw.
func (pressureSet) secrets(p panel) []string {
	table := pressureTable(p.Match)
	own := table.Fighters[p.Seat].Act
	if own.Action == pressure.NoAction {
		return nil
	}
	say := func(act pressure.Act) string { return p.move(rules.Move{Verb: act.Action.Verb(), Target: act.Target}) }
	lines := []string{fmt.Sprintf("%s first chose %s.", p.you(p.Seat), say(own))}
	if !table.Readers.Has(p.Seat) {
		return lines
	}
	theirs := table.Fighters[own.Target].Act
	lines = append(lines, fmt.Sprintf("👁️ You read %s: they chose %s.", p.names[own.Target], say(theirs)))
	if table.Readers.Has(own.Target) {
		lines = append(lines, "They made a read too, and may change.")
	}
	return lines
}

func (pressureSet) publicVerbs(view *match.View) []rules.Verb {
	table := pressureTable(view)
	var verbs []rules.Verb
	if table.Readers != 0 {
		verbs = append(verbs, pressure.Keep)
	}
	verbs = append(verbs, actionVerbs()...)
	for seat := range view.Asks.All() {
		if table.Fighters[seat].Distant {
			return append(verbs, pressure.Escape.Verb())
		}
	}
	return verbs
}

// actionVerbs lists the five actions that are always open.
func actionVerbs() []rules.Verb {
	var verbs []rules.Verb
	for _, action := range pressure.Actions() {
		verbs = append(verbs, action.Verb())
	}
	return verbs
}

var actionIcons = map[rules.Verb]string{
	pressure.Light.Verb():   "🗡️",
	pressure.Heavy.Verb():   "🔨",
	pressure.Defend.Verb():  "🛡️",
	pressure.Counter.Verb(): "↩️",
	pressure.Evade.Verb():   "💨",
	pressure.Escape.Verb():  "🏃",
	pressure.Keep:           "✅",
}

func (pressureSet) look(verb rules.Verb) moveLook {
	name, escape := story.Title(verb), verb == pressure.Escape.Verb()
	return moveLook{
		name:  name,
		label: name,
		icon:  actionIcons[verb],
		aside: escape || verb == pressure.Keep,
		muted: escape,
	}
}

func (pressureSet) brief() string {
	return "Light beats Counter, Counter beats Heavy, Heavy beats Defend, Defend beats Light. " +
		"Two attacks clash. Evade needs a 6. Pressure makes the next hit on you worse."
}

func (pressureSet) guide(inThisServer *discordgo.MessageEmbedField) *discordgo.MessageEmbed {
	intro := []string{"Each round, everyone picks an action in secret. At 0 health you are down."}
	return privateEmbed("pressure: five actions, reads and stagger", intro,
		field("Actions",
			"🗡️ **Light** beats Counter, and is blocked by Defend",
			"🔨 **Heavy** hits harder and beats Defend, but is caught by Counter",
			"🛡️ **Defend** blocks Light, whose attacker gains 1 Pressure",
			"↩️ **Counter** turns your target's Heavy into your own hit",
			"💨 **Evade** dodges everything on any 6 of your agility dice, and sheds Pressure. "+
				"If it fails, hits only glance.",
			"Two attacks **clash**: no damage, and 1 Pressure each."),
		field("Pressure",
			"A hit on you rolls an extra die for each point, which then drops to 0. "+
				"A die adds 1 on a 4 or more (`damage` sum adds its face, flat always 1). "+
				"Reach your composure and you are **staggered**: you lose a round, and every attack hits."),
		field("Reads",
			"After choosing, you roll your reflexes dice. On a 6 you see your target's action, and may change yours."),
		field("Distance",
			"After an Evade succeeds, only your own target can reach you for a round, "+
				"and you may **Escape** with another such roll."),
		field("Weapons",
			"A weapon's three numbers are the damage of Light, Heavy and Counter. Effects: *brutal* adds two dice, "+
				"*rattle* gives the foe 1 Pressure, *steady* sheds 1, *daze* stops their next read."),
		inThisServer,
		field("Credit",
			"The forum design *Rock-Paper-Scissors Combat with Attack Predictions*. "+
				"Its gaps are filled by our own rulings. "+
				"`/duel rules rules:swords` has the other game, *Swords N Shit* by Lexi A. (CC BY-SA 4.0)."),
	)
}

func (pressureSet) houseNumber(house duel.HouseRules) string {
	return fmt.Sprint("health ", house.Health)
}

func (pressureSet) options(o match.Options) []string {
	return []string{
		fmt.Sprint("max_rounds ", o.MaxRounds),
		fmt.Sprint("damage ", o.Damage),
		fmt.Sprint("ties_add_pressure ", o.TiesAddPressure),
	}
}

func (set pressureSet) tells(tells *history.Tells) []string {
	verbs := append(actionVerbs(), pressure.Escape.Verb())
	return slices.Concat(
		favoured("Your actions", set, verbs, tells.Moves),
		favoured("After being hit", set, verbs, tells.AfterSetback))
}

func (pressureSet) bestOpening(shares []string) string {
	return "Best opening: " + strings.Join(shares, ", ")
}
