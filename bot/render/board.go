package render

import (
	"fmt"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"duelbot/bot/render/control"
	"duelbot/bot/render/picture/poster"
	"duelbot/bot/service/tournament"
	"duelbot/bot/text/story"
	"duelbot/rules/bracket"
	"duelbot/rules/duel"
	"duelbot/rules/server"
	"duelbot/store"
)

// board renders one tournament.
type board struct{ tournament.Board }

// Board renders a tournament's one public message. Its text has what goes on now, for whoever sees no embeds.
// The embed has the entrants, or the whole bracket or table, in words and as a picture.
func Board(view tournament.Board, paint Painter) (Message, error) {
	b := board{view}
	embed := &discordgo.MessageEmbed{
		Title:  asTitle(b.title()),
		Color:  phaseColours[b.Phase],
		Footer: &discordgo.MessageEmbedFooter{Text: b.terms()},
	}
	message := Message{Content: firstLines(b.headlines(), maxContent), Embed: embed}
	message.addButtons(b.buttons()...)
	if b.Bracket == nil {
		embed.Description = firstLines(b.lobbyLines(), roomIn(embed))
		return message, nil
	}
	embed.Description = firstLines(b.standingLines(), roomIn(embed))
	return message, b.attachPicture(&message, paint)
}

func (b board) title() string { return fmt.Sprintf("Tournament #%d · %s", b.ID, Escape(b.Name)) }

func (b board) terms() string {
	options := b.Choices.Over(b.House)
	parts := []string{string(b.Format), fmt.Sprint("best of ", b.BestOf), string(b.Rules)}
	if words, stopsShort := untilWords[options.Until]; stopsShort {
		parts = append(parts, words.name)
	}
	parts = append(parts, unusualOptions(b.Rules, options, b.Pace(), false)...)
	if b.Clock > 0 {
		parts = append(parts, duration(b.Clock)+" per step")
	}
	return strings.Join(parts, " · ")
}

func (b board) headlines() []string {
	switch b.Phase {
	case duel.Pending:
		return []string{
			fmt.Sprintf("🏟️ %s is open. Press **Join** to enter. %s presses **Start** once everyone is in.",
				bold(b.Name), server.Mention(b.Organiser)),
			subtext(fmt.Sprintf("%d of up to %d have entered. Joining accepts all your duels in it.",
				len(b.Entrants), b.Format.MostEntrants())),
		}
	case duel.Lapsed:
		return []string{"🏟️ " + bold(b.Name) + " is off, and has no champion."}
	case duel.Finished:
		return []string{b.crowning()}
	}
	lines := []string{"🏟️ " + bold(b.Name) + " is under way. Each duel opens by itself, and pings its fighters."}
	for _, p := range b.Bracket.Pairings {
		if p.Running() != 0 {
			lines = append(lines, b.pairingLine(p))
		}
	}
	return lines
}

func (b board) crowning() string {
	if b.Bracket.Unplayed {
		return "🏟️ " + bold(b.Name) + " is over, and has no champion: nobody played a duel to its end."
	}
	return fmt.Sprintf("🏆 %s is the champion of %s!", bold(b.Entrants[b.Bracket.Champion()].Name), bold(b.Name))
}

func (b board) buttons() []discordgo.MessageComponent {
	in := func(action control.Action) control.Control { return control.InTournament(action, b.ID) }
	switch b.Phase {
	case duel.Pending:
		return []discordgo.MessageComponent{
			button("Join", green, in(control.Enter)), button("Leave", grey, in(control.Withdraw)),
			button("Start", blue, in(control.StartTournament)), button("Call off", red, in(control.AskCallOff)),
		}
	case duel.Live:
		return []discordgo.MessageComponent{button("Withdraw", grey, in(control.Withdraw))}
	}
	return nil
}

// lobbyLines shows the characters' sheets if there is room, so that everyone knows what they accept.
func (b board) lobbyLines() []string {
	if len(b.Entrants) == 0 {
		return []string{"Nobody has entered yet."}
	}
	var brief, whole []string
	for _, e := range b.Entrants {
		line := "**" + shortName(e.Name, groupName) + "**"
		switch {
		case e.NPC:
			line += " · 🤖"
		case e.Player != e.Name:
			line += " · " + shortName(e.Player, groupName)
		}
		brief = append(brief, line)
		if e.Sheet != nil {
			line = joinLines(line, subtext(rulebookSet(b.Rules).wholeSheet(b.Pace().Sheet(e.Sheet.Sheet))))
		}
		whole = append(whole, line)
	}
	if units(joinLines(whole...)) > maxDescription {
		return brief
	}
	return whole
}

func (b board) standingLines() []string {
	if b.Format == bracket.League {
		return b.tableLines()
	}
	return b.bracketLines()
}

func (b board) attachPicture(m *Message, paint Painter) error {
	var names []string
	for _, e := range b.Entrants {
		names = append(names, e.Name)
	}
	data, err := paint(poster.Poster{Bracket: b.Bracket, Names: names})
	m.showPicture(pngFile(fmt.Sprint("tournament-", b.ID), data))
	return err
}

// Champion renders the announcement of a tournament's winner, with a recap of how they got there, or that it has none.
func Champion(view tournament.Board, paint Painter) (Message, error) {
	b := board{view}
	if b.Bracket.Unplayed {
		return Notice(b.crowning()), nil
	}
	seed := b.Bracket.Champion()
	champion := b.Entrants[seed]
	message := Message{Embed: &discordgo.MessageEmbed{
		Title:     asTitle(b.title()),
		Color:     colourOver,
		Thumbnail: thumbnail(champion.Portrait()),
	}}
	if champion.Member() != "" {
		message.Ping = []server.MemberID{champion.Member()}
	}
	message.Content = strings.TrimSpace(b.crowning() + " " + mentionAll(message.Ping))

	lines := []string{"__The road to the title__"}
	for _, p := range b.Bracket.Pairings {
		switch {
		case !p.Has(seed) || !p.HasBoth():
		case b.Format == bracket.League:
			lines = append(lines, b.pairingLine(p))
		default:
			lines = append(lines, b.Bracket.RoundName(p.Round)+": "+b.pairingLine(p))
		}
	}
	message.Embed.Description = firstLines(slices.Concat(lines, []string{""}, b.recapLines()), roomIn(message.Embed))
	return message, b.attachPicture(&message, paint)
}

func (b board) recapLines() []string {
	lines := b.podiumLines()
	var longest store.TournamentDuel
	rounds := 0
	for _, p := range b.Bracket.Pairings {
		for _, game := range p.Games {
			d := b.Duels[game.Duel]
			if rounds += d.Rounds; d.Rounds > longest.Rounds {
				longest = d
			}
		}
	}
	totals := fmt.Sprintf("%s fought %s, of %s in all.",
		story.Count(len(b.Entrants), "entrant"), story.Count(len(b.Duels), "duel"), countRounds(b.Rules, rounds))
	if longest.Rounds > 0 {
		totals += fmt.Sprintf(" The longest took %s: `/duel history match:%d`.",
			countRounds(b.Rules, longest.Rounds), longest.ID)
	}
	return append(lines, totals)
}
