package render

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"duelbot/bot/service/history"
	"duelbot/bot/text/story"
	"duelbot/bot/text/theme"
	"duelbot/rules"
	"duelbot/rules/duel"
	"duelbot/rules/match"
	"duelbot/rules/pressure"
)

// pressureSet shows the rule set pressure.
type pressureSet struct{ theme *theme.Theme }

// action returns what the theme calls an action.
func (set pressureSet) action(action pressure.Action) string {
	return set.theme.Word(theme.Word(action.Verb()))
}

func (set pressureSet) health() string   { return set.theme.Word(theme.Health) }
func (set pressureSet) pressure() string { return set.theme.Word(theme.Pressure) }

// rulesWords finds the words of pressure that a theme has its own for.
var rulesWords = regexp.MustCompile(`health|Pressure|Light|Heavy|Defend|Counter|Evade|Escape|Protect`)

// reword puts the theme's words in the place of the rules' own, in a text that is wholly the bot's.
func (set pressureSet) reword(text string) string {
	return rulesWords.ReplaceAllStringFunc(text, func(word string) string {
		return set.theme.Word(theme.Word(strings.ToLower(word)))
	})
}

func pressureTable(view *match.View) pressure.View { return view.Table.(pressure.View) }

func (set pressureSet) numbers(view *match.View, seat rules.Seat) []string {
	f := pressureTable(view).Fighters[seat]
	if f.Veiled {
		return []string{set.numbersInBrief(view, seat)}
	}
	lines := []string{"❤️ " + bar(f.Health, max(f.Health, f.Sheet.Health)) + " " + set.health()}
	if f.Status.InFight() {
		lines = append(lines, "🔥 "+bar(f.Pressure, f.Sheet.Composure)+" "+set.pressure())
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

func (set pressureSet) gauges(view *match.View, seat rules.Seat) string {
	f := pressureTable(view).Fighters[seat]
	if f.Veiled {
		return set.numbersInBrief(view, seat)
	}
	return "❤️ " + shortBar(f.Health, max(f.Health, f.Sheet.Health)) + " · 🔥 " + shortBar(f.Pressure, f.Sheet.Composure)
}

func (pressureSet) conditions(view *match.View, seat rules.Seat) []string {
	table := pressureTable(view)
	f := table.Fighters[seat]
	var conditions []string
	if faces := facesKnown(table, f); faces != "" {
		conditions = append(conditions, "faces "+faces)
	}
	if f.Distant {
		conditions = append(conditions, "at distance")
	}
	if f.Dazed {
		conditions = append(conditions, "dazed")
	}
	return append(conditions, marksOf(f.Marks)...)
}

// facesKnown says how many foes a fighter takes on at once, or returns "" for one.
// Of a veiled fighter, it gives the most that they have been seen to.
func facesKnown(table pressure.View, f pressure.FighterView) string {
	switch {
	case !flanking(table):
		return ""
	case f.Veiled && f.Tells.MostFaced > 1:
		return fmt.Sprintf("%d+", f.Tells.MostFaced)
	case !f.Veiled && f.Sheet.FacesAtOnce() > 1:
		return fmt.Sprint(f.Sheet.FacesAtOnce())
	}
	return ""
}

// flanking reports whether the rules of a flanking melee make any difference to the fight.
func flanking(table pressure.View) bool {
	return table.Options.Melee == pressure.Flank && len(table.Fighters) > 2
}

func (set pressureSet) wholeSheet(sheet match.Sheet) string {
	health := fmt.Sprint(sheet.Health)
	if sheet.Wounds > 0 {
		health = fmt.Sprintf("%d/%d", sheet.Health-sheet.Wounds, sheet.Health)
	}
	line := fmt.Sprintf("%s %s, composure %d, ", set.health(), health, sheet.Composure)
	if faces := sheet.FacesAtOnce(); faces > 1 {
		line += fmt.Sprintf("faces %d, ", faces)
	}
	return line + set.stats(sheet)
}

func (set pressureSet) stats(sheet match.Sheet) string {
	line := fmt.Sprintf("reflexes %d, agility %d", sheet.Reflexes, sheet.Agility)
	if sheet.Initiative != 0 {
		line += fmt.Sprintf(", initiative %+d", sheet.Initiative)
	}
	return line + " · " + set.gearLine(sheet.Sheet)
}

func (set pressureSet) question(view *match.View, public bool) string {
	round := roundAtHand(set.theme.Word(theme.Round), view)
	switch {
	case pressureTable(view).Readers == 0:
		return "**" + round + ".** Choose an action, in secret."
	case public:
		return "**" + round + ", a read.** **My panel** shows a reader what they saw, and has their moves."
	}
	return "**" + round + ", a read.** **Keep** your action, or change it."
}

// secrets tells, during a read, what the member first chose and what they saw.
func (pressureSet) secrets(p panel) []string {
	table := pressureTable(p.Match)
	own := table.Fighters[p.Seat].Act
	if own.Action == pressure.NoAction {
		return reachWarning(p, table)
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

// reachWarning tells a fighter that their target, who has carried over, may now be out of reach.
func reachWarning(p panel, table pressure.View) []string {
	if p.Target == rules.NoSeat || !table.Fighters[p.Target].Distant || p.Match.Lineup.Enemies(p.Seat).Len() < 2 {
		return nil
	}
	return []string{fmt.Sprintf("⚠️ %s is at distance, so an attack falls short unless they turn to meet it. "+
		"You can pick another target below.", p.names[p.Target])}
}

func (pressureSet) publicVerbs(view *match.View, asked rules.Seats) []rules.Verb {
	table := pressureTable(view)
	if table.Readers != 0 {
		return nil // A read is answered on the panel that shows it, so that no press throws it away unseen.
	}
	verbs := actionVerbs()
	mayProtect, mayEscape := false, false
	for seat := range asked.All() {
		ownSide := view.Lineup.OnSide(view.Lineup[seat].Side) & view.Lineup.InFight()
		mayProtect = mayProtect || ownSide.Len() > 1
		mayEscape = mayEscape || table.Fighters[seat].Distant
	}
	if mayEscape {
		verbs = append(verbs, pressure.Escape.Verb())
	}
	if mayProtect && flanking(table) {
		verbs = append(verbs, pressure.Protect.Verb())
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

// fixedIcons has those of the moves that no theme gives one.
var fixedIcons = map[rules.Verb]string{
	pressure.Escape.Verb():  "🏃",
	pressure.Protect.Verb(): "🤝",
	pressure.Keep:           "✅",
}

func (set pressureSet) look(verb rules.Verb) moveLook {
	name := cmp.Or(set.theme.Word(theme.Word(verb)), story.Title(verb))
	escape, protect := verb == pressure.Escape.Verb(), verb == pressure.Protect.Verb()
	return moveLook{
		name:    name,
		label:   name,
		icon:    cmp.Or(fixedIcons[verb], set.theme.Icon(theme.Icon(verb))),
		aside:   escape || protect || verb == pressure.Keep,
		muted:   escape,
		keeps:   verb == pressure.Keep,
		forAlly: protect,
		guards:  verb != pressure.Light.Verb() && verb != pressure.Heavy.Verb(),
	}
}

func (pressureSet) ordersGuide(panel) []string {
	return []string{
		"A read is a step of its own, and the duel waits for your answer. To spare that, the bot can answer for you: " +
			"it sees only what you would, and keeps or changes your action as a master would.",
		"That holds for the rest of this duel, or until you cancel it.",
	}
}

func (pressureSet) plannedName(int) string { return "" }

func (set pressureSet) beatName(beat duel.MoveInRound) string {
	return fmt.Sprint(set.theme.Word(theme.Round), " ", beat.Round)
}

func (set pressureSet) brief(view *match.View) string {
	brief := "Light beats Counter, Counter beats Heavy, Heavy beats Defend, Defend beats Light. " +
		"Two attacks clash. Evade needs a 6. Pressure makes the next hit on you worse."
	if flanking(pressureTable(view)) {
		brief += " A second attacker only adds Pressure. Protect is Defend for an ally. **My panel** picks your target."
	}
	return set.reword(brief)
}

func (set pressureSet) reminder() string {
	return set.reword("❤️ health · 🔥 Pressure · Light beats Counter beats Heavy beats Defend beats Light")
}

func (pressureSet) guide(_ match.Options, inThisServer *discordgo.MessageEmbedField) *discordgo.MessageEmbed {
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
		field("Groups, with `melee` flank",
			"You take one direct attack a round, that of your own target first. Any more only **harry**: "+
				"no damage, and 1 Pressure each, 2 at most. So facing a weak attacker makes a strong one flank.",
			"🤝 **Protect** takes an ally's attacks on yourself, and meets them as Defend does.",
			"A Counter catches one Heavy from anyone, not only from your target.",
			"A boss who *faces* 3 attacks up to three who come at it, and takes three direct attacks, also when staggered."),
		field("Weapons and skills", gearGuide()...),
		field("Endings",
			"With `until`, a fighter is *beaten*, and out, at first blood or at half health. "+
				"A side gives up when a *vital* fighter of theirs falls."),
		inThisServer,
		field("Credit",
			"The forum design *Rock-Paper-Scissors Combat with Attack Predictions*. "+
				"Its gaps are filled by our own rulings. "+
				"`/duel rules rules:swords` has the other game, *Swords N Shit* by Lexi A. (CC BY-SA 4.0)."),
	)
}

func (pressureSet) houseNumber(sheet match.Sheet) string {
	return fmt.Sprint("health ", sheet.Health)
}

func (pressureSet) options(o match.Options) []string {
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

func (pressureSet) leavesWounds() bool { return true }

func (set pressureSet) tells(tells *history.Tells) []string {
	verbs := append(actionVerbs(), pressure.Protect.Verb(), pressure.Escape.Verb())
	return slices.Concat(
		favoured("Your actions", set, verbs, tells.Moves),
		favoured("After being hit", set, verbs, tells.AfterSetback))
}

func (pressureSet) bestOpening(shares []string) string {
	return "Best opening: " + strings.Join(shares, ", ")
}
