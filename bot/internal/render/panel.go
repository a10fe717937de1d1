package render

import (
	"fmt"
	"strings"

	"duelbot/bot/internal/duel"
	"duelbot/bot/story"
	"duelbot/rules"
	"duelbot/rules/match"
	"duelbot/store"
)

// panel renders one member's panel.
type panel struct {
	duel.Panel
	set   ruleSet
	names []string
}

func newPanel(view duel.Panel) panel {
	return panel{Panel: view, set: ruleSets[view.Rules], names: boldNames(view.Names(), nameLength(view.Heading))}
}

// Panel renders what one member knows of a duel, with their controls. It must be sent as ephemeral.
func Panel(view duel.Panel) Message {
	p := newPanel(view)
	title := fmt.Sprintf("Duel #%d · your panel", p.ID)
	if p.Powers {
		title = fmt.Sprintf("Duel #%d · GM's panel", p.ID)
	}
	lines := p.played()
	if p.underWay() {
		lines = append(lines, p.situation()...)
		lines = append(lines, p.secrets()...)
		lines = append(lines, p.orders()...)
	} else {
		lines = append(lines, p.idle())
	}
	if p.Phase != store.Lapsed && (p.Match != nil || p.Powers) {
		lines = append(lines, "")
		lines = append(lines, p.fighters()...)
	}
	lines = append(lines, p.difficulty()...)
	message := Message{Embed: privateEmbed(title, lines), Content: troubles[p.Trouble]}
	p.addControls(&message)
	return message.WithNotice(firstLines(unknownLines(p.Unknown), maxContent/2))
}

// unknownLines warns of the NPCs whose name has found no sheet.
func unknownLines(foes []duel.Foe) []string {
	var lines []string
	for _, foe := range foes {
		line := fmt.Sprintf("⚠️ No saved NPC is called %s, so it has the default sheet.", bold(foe.Name))
		if foe.Nearest != "" {
			line += fmt.Sprintf(" Did you mean %s?", bold(foe.Nearest))
		}
		lines = append(lines, line)
	}
	return lines
}

// PowerUsed renders the panel of a GM whose power has taken effect.
func PowerUsed(view duel.Panel) Message {
	if view.Match == nil {
		return Panel(view).WithNotice("Done.")
	}
	return Panel(view).WithNotice("Done. The card announces it.")
}

func (p panel) underWay() bool { return p.Match != nil && !p.Match.Over && p.Phase != store.Lapsed }

func (p panel) sealed(seat rules.Seat) rules.Move {
	if p.Match == nil || seat == rules.NoSeat {
		return rules.Move{}
	}
	return p.Match.Sealed[seat]
}

// you names a seat, unless it is the member's only one.
func (p panel) you(seat rules.Seat) string {
	if p.Mine == rules.SeatsOf(seat) {
		return "You"
	}
	return p.names[seat]
}

func (p panel) move(move rules.Move) string {
	look := p.set.look(move.Verb)
	said := "**" + look.name + "**"
	switch {
	case move.Target == rules.NoSeat || len(p.Fighters) <= 2:
		return said
	case look.forAlly:
		return said + " for " + p.names[move.Target]
	}
	return said + " at " + p.names[move.Target]
}

// played tells of this press's move if it is no longer the one sealed, having ended its step.
func (p panel) played() []string {
	seat, move := p.Played.Seat, p.Played.Move
	if move.Verb == "" || p.sealed(seat) == move {
		return nil
	}
	return []string{fmt.Sprintf("%s played %s. The newest card tells what came of it.", p.you(seat), p.move(move)), ""}
}

func (p panel) idle() string {
	switch {
	case p.Phase == store.Lapsed:
		return "The duel is off."
	case p.Match != nil:
		return "The duel is over."
	case p.Kind == duel.OpenChallenge:
		return "Your challenge is open. You will be pinged when somebody accepts."
	case p.Mine != 0 && !p.Powers:
		return "You are in, as " + p.ownFighters() + ". You will be pinged when the fight starts."
	case p.MaySeeOdds:
		return "The lobby is open. Once the players have joined, **Odds** tells you how the fight would go, " +
			"and **Start** on its card begins it."
	case p.Powers:
		return "The lobby is open. Press **Start** on its card once the players have joined."
	}
	return "You are not in this fight. **Join** takes a seat."
}

// ownFighters names those whom a member plays in a lobby, with any wounds.
func (p panel) ownFighters() string {
	var all []string
	for seat := range p.Mine.All() {
		fighter := sideMark(p.Scene, seat) + p.names[seat] + " " + woundsOf(*p.Fighters[seat].Sheet)
		all = append(all, strings.TrimSpace(fighter))
	}
	return story.List(all)
}

// woundsOf shows the health with which a wounded fighter will start, and nothing for one who is unhurt.
func woundsOf(sheet match.Sheet) string {
	if sheet.Wounds == 0 {
		return ""
	}
	return fmt.Sprintf("❤️ %d/%d", sheet.Health-sheet.Wounds, sheet.Health)
}

func (p panel) situation() []string {
	switch sealed := p.sealed(p.Seat); {
	case p.Held:
		return []string{"The duel begins once " + mentions(p.Scene, p.Awaited) + " has pressed **Accept**."}
	case p.Seat == rules.NoSeat:
		return publicQuestion(p.Scene)
	case !p.Match.Lineup[p.Seat].Status.InFight():
		return []string{p.names[p.Seat] + " is out of the fight."}
	case !p.Match.Asks.Has(p.Seat):
		return []string{"This step asks nothing of you. You will be pinged when it is your move."}
	case sealed.Verb != "":
		return []string{fmt.Sprintf("🔒 %s chose %s. It is sealed, and you can choose again until the last choice is in.",
			p.you(p.Seat), p.move(sealed))}
	case !p.Awaited.Has(p.Seat) && p.Orders.Any:
		return []string{"Your orders cover this step. You will be pinged when it is your move."}
	case !p.Awaited.Has(p.Seat):
		return []string{"🤖 The bot chooses for the rest."}
	}
	lines := []string{p.set.question(p.Match, false)}
	if p.Mine.Len() > 1 {
		lines = append(lines, "👉 Choosing for "+p.names[p.Seat]+".")
	}
	return lines
}

// secrets lists what only this member, or their side, knows.
func (p panel) secrets() (lines []string) {
	for seat := range p.Match.Asks.All() {
		if sealed := p.sealed(seat); seat != p.Seat && sealed.Verb != "" {
			lines = append(lines, fmt.Sprintf("🗨️ %s chose %s.", p.names[seat], p.move(sealed)))
		}
	}
	if p.Seat == rules.NoSeat {
		return lines
	}
	return append(lines, p.set.secrets(p)...)
}

// fighters lists the fighters, a line each.
func (p panel) fighters() []string {
	var lines []string
	for seat := range rules.Seat(len(p.Fighters)) {
		line := sideMark(p.Scene, seat) + p.names[seat]
		if p.Match == nil || p.Match.Lineup[seat].Status != rules.Down {
			line += " " + strings.Join(p.details(seat), " · ")
		}
		lines = append(lines, strings.TrimSpace(line)+condition(p.Scene, seat))
	}
	return lines
}

// details returns a fighter's numbers and, for whoever runs an NPC, its sheet.
func (p panel) details(seat rules.Seat) []string {
	f := p.Fighters[seat]
	details := []string{numbersInBrief(p.Scene, seat)}
	runsIt := f.NPC && f.Sheet != nil && (p.Powers || p.Mine.Has(seat))
	if !runsIt && p.Match == nil && f.Sheet != nil {
		return []string{woundsOf(*f.Sheet)}
	}
	if !runsIt {
		return details
	}
	if p.Match == nil && f.Member != "" {
		return []string{p.set.wholeSheet(*f.Sheet), "played by " + duel.Mention(f.Member)}
	}
	if p.Match == nil {
		return []string{p.set.wholeSheet(*f.Sheet), string(f.Style)}
	}
	// Between two moves, only the NPC whose turn it is shows its stats, so that the panel stays short.
	betweenMoves := p.Played.Move.Verb != ""
	if stats := p.set.stats(*f.Sheet); stats != "" && (seat == p.Seat || !betweenMoves) {
		details = append(details, stats, string(f.Style))
	}
	return details
}
