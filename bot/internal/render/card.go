package render

import (
	"fmt"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	duel "duelbot/bot/internal/service"
	"duelbot/bot/story"
	"duelbot/rules"
	"duelbot/rules/match"
	"duelbot/store"
)

// Card renders a duel's public card. The embed is what happened, and stays as the
// fight's history. The content and the controls are what is asked now, and go when the card is replaced.
func Card(card duel.Card) Message {
	embed := &discordgo.MessageEmbed{
		Title:  cardTitle(card.Scene),
		Color:  map[store.Phase]int{store.Pending: colourOpen, store.Live: colourLive, store.Finished: colourOver, store.Lapsed: colourLapsed}[card.Phase],
		Footer: &discordgo.MessageEmbedFooter{Text: footer(card.Scene)},
	}
	for seat := range card.Fighters {
		embed.Fields = append(embed.Fields, fighterField(card.Scene, rules.Seat(seat)))
	}
	top := preamble(card)
	embed.Description = strings.TrimSpace(top + "\n\n" + tale(card, roomIn(embed)-units(top)-2))
	message := Message{Content: prompt(card.Scene), Embed: embed, Ping: card.Ping}
	message.addCardControls(card.Scene)
	return message
}

// ThreadName names a duel's own thread.
func ThreadName(card duel.Card) string {
	return clip(oneLine(fmt.Sprintf("Duel #%d · %s", card.ID, strings.Join(card.Names(), ", "))), maxOptionText)
}

func cardTitle(scene duel.Scene) string {
	switch {
	case scene.Match == nil && scene.Kind == duel.Skirmish:
		return fmt.Sprintf("Duel #%d · a skirmish", scene.ID)
	case scene.Match == nil:
		return fmt.Sprintf("Duel #%d · %s's open challenge", scene.ID, versus(scene.Heading))
	}
	return fmt.Sprintf("Duel #%d · %s", scene.ID, versus(scene.Heading))
}

// opening reports whether the card is one by which people decide to fight, and so shows the sheets.
func opening(scene duel.Scene) bool { return scene.Phase == store.Pending || scene.Step <= 1 }

func fighterField(scene duel.Scene, seat rules.Seat) *discordgo.MessageEmbedField {
	f, lines := scene.Fighters[seat], numbers(scene, seat)
	switch {
	case lines == nil && f.Sheet == nil:
		lines = []string{"NPC"}
	case lines == nil:
		lines = []string{wholeSheet(scene.Rules, *f.Sheet)}
	case opening(scene) && f.Sheet != nil && scene.Rules == rules.Pressure:
		lines = append(lines, stats(*f.Sheet))
	}
	name := sideMark(scene, seat) + shortName(f.Name, nameLength(scene.Heading))
	if f.Member == "" && !f.NPC && scene.Phase == store.Live {
		name += " 🤖"
	}
	fighter := field(name+condition(scene, seat), lines...)
	fighter.Inline = true
	return fighter
}

func preamble(card duel.Card) string {
	var lines []string
	if card.Stakes != "" {
		lines = append(lines, "**Stakes:** "+Escape(card.Stakes))
	}
	if card.GM != "" && opening(card.Scene) {
		lines = append(lines, "**GM:** "+mention(card.GM))
	}
	if card.Ambushed != nil && opening(card.Scene) {
		lines = append(lines, "**An ambush:** the side taken by surprise starts staggered, and cannot act in round 1.")
	}
	if card.Phase == store.Lapsed {
		lines = append(lines, map[store.Ending]string{
			duel.Declined:   "The challenge was declined.",
			duel.Withdrawn:  "It was called off.",
			duel.Unanswered: "Nobody answered for seven days, so it has lapsed.",
		}[card.Ending])
	}
	return strings.Join(lines, "\n")
}

// tale tells the card's events. If they do not fit, names are shortened before any line is cut.
func tale(card duel.Card, room int) string {
	if card.Phase == store.Lapsed {
		return ""
	}
	lines := storyLines(card.Scene, card.Events, nameLength(card.Heading))
	if units(strings.Join(lines, "\n")) > room {
		lines = storyLines(card.Scene, card.Events, crowdedName)
	}
	return lastLines(lines, room, fmt.Sprintf("… the rest is in `/duel history match:%d`", card.ID))
}

func storyLines(scene duel.Scene, events []rules.Event, nameLength int) (lines []string) {
	for _, passage := range narrator(scene, nameLength).Tell(events) {
		if passage.Round > 0 {
			lines = append(lines, fmt.Sprintf("__%s %d__", story.RoundName(scene.Rules), passage.Round))
		}
		lines = append(lines, passage.Lines...)
	}
	return lines
}

// footer names the rule set, and whichever options are not the usual ones.
func footer(scene duel.Scene) string {
	parts := append([]string{string(scene.Rules)}, unusualOptions(scene.Rules, scene.Options)...)
	if scene.PerStep > 0 {
		parts = append(parts, duration(scene.PerStep)+" per step")
	}
	if scene.Phase == store.Finished {
		parts = append(parts, fmt.Sprintf("/duel history match:%d has the whole fight", scene.ID))
	}
	return strings.Join(parts, " · ")
}

func optionsOf(name rules.Name, o match.Options) []string {
	rounds := fmt.Sprint("max_rounds ", o.MaxRounds)
	if name == rules.Swords {
		return []string{rounds, fmt.Sprint("bidding ", o.Bidding), fmt.Sprint("blind_pays ", o.BlindPays)}
	}
	return []string{rounds, fmt.Sprint("damage ", o.Damage), fmt.Sprint("ties_add_pressure ", o.TiesAddPressure)}
}

func unusualOptions(name rules.Name, options match.Options) []string {
	usual := optionsOf(name, match.DefaultOptions())
	return slices.DeleteFunc(optionsOf(name, options), func(option string) bool { return slices.Contains(usual, option) })
}

func (m *Message) addCardControls(scene duel.Scene) {
	c := controlsOf(scene, rules.NoSeat)
	accept, decline := button("Accept", discordgo.SuccessButton, c.do(Accept)), button("Decline", discordgo.DangerButton, c.do(Decline))
	switch {
	case scene.Phase == store.Lapsed:
	case scene.Phase == store.Finished:
		m.addButtons(button("Rematch", discordgo.PrimaryButton, c.do(Rematch)))
	case scene.Match == nil && scene.Kind == duel.Skirmish:
		m.addLobbyControls(scene, c)
	case scene.Match == nil || scene.Held:
		m.addButtons(accept, decline)
	case scene.Phase == store.Pending:
		m.addMoves(c, publicVerbs(scene.Match), "", panelButton(c), decline)
	default:
		m.addMoves(c, publicVerbs(scene.Match), "", panelButton(c), yieldButton(c))
		m.addExpiryControls(scene, c)
	}
}

func hasNPCs(heading duel.Heading) bool {
	return slices.ContainsFunc(heading.Fighters, func(f duel.Fighter) bool { return f.NPC })
}

func (m *Message) addLobbyControls(scene duel.Scene, c controls) {
	joins := []discordgo.MessageComponent{button("Join", discordgo.SuccessButton, c.do(Join))}
	if !hasNPCs(scene.Heading) {
		joins = append(joins,
			button("🔵 Blue side", discordgo.SecondaryButton, c.with(Join, "0")),
			button("🟧 Orange side", discordgo.SecondaryButton, c.with(Join, "1")))
	}
	m.addButtons(append(joins, button("Leave", discordgo.SecondaryButton, c.do(Leave)))...)
	m.addButtons(button("Start", discordgo.PrimaryButton, c.do(Begin)), button("Call off", discordgo.DangerButton, c.do(Decline)))
}

func (m *Message) addExpiryControls(scene duel.Scene, c controls) {
	extend := button("Extend", discordgo.SuccessButton, c.do(Extend))
	switch {
	case scene.Stage != store.Expired:
	case scene.GM == "":
		m.addButtons(extend, button("Claim", discordgo.DangerButton, c.do(Claim)))
	default:
		m.addButtons(extend, button("Let the bot choose", discordgo.SecondaryButton, c.do(AskForce)), button("End", discordgo.DangerButton, c.do(AskEnd)))
	}
}
