// Package board renders a tournament: its public board, and the private replies to what members do in it.
package board

import (
	"fmt"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"duelbot/bot/game"
	"duelbot/bot/game/rulesets"
	"duelbot/bot/render"
	"duelbot/bot/render/control"
	"duelbot/bot/render/picture/poster"
	"duelbot/bot/service/tournament"
	"duelbot/bot/text/grammar"
	"duelbot/bot/text/markdown"
	"duelbot/bot/text/story"
	"duelbot/rules/bracket"
	"duelbot/rules/duel"
	"duelbot/rules/lang"
	"duelbot/rules/server"
	"duelbot/store"
)

// board renders one tournament.
type board struct{ tournament.Board }

// Public renders a tournament's one public message. Its text has what goes on now, for whoever sees no embeds.
// The embed has the entrants, or the whole bracket or table, in words and as a picture.
func Public(l lang.Language, view tournament.Board, paint render.Painter) (render.Message, error) {
	b := board{view}
	embed := &discordgo.MessageEmbed{
		Title:  render.Title(b.title()),
		Color:  render.PhaseColour(b.Phase),
		Footer: &discordgo.MessageEmbedFooter{Text: b.terms()},
	}
	message := render.Message{Content: markdown.FirstLines(b.headlines(), render.MaxContent), Embed: embed}
	message.AddButtons(b.buttons()...)
	if b.Bracket == nil {
		embed.Description = markdown.FirstLines(b.lobbyLines(), render.RoomIn(embed))
		return message, nil
	}
	embed.Description = markdown.FirstLines(b.standingLines(), render.RoomIn(embed))
	return message, b.attachPicture(&message, paint)
}

func (b board) title() string {
	return fmt.Sprintf("Tournament #%d · %s", b.ID, markdown.Escape(b.Name))
}

func (b board) terms() string {
	options := b.Choices.Over(b.House)
	parts := []string{string(b.Format), fmt.Sprint("best of ", b.BestOf), string(b.Rules)}
	if name := story.UntilName(lang.English(), options.Until); name != "" {
		parts = append(parts, name)
	}
	parts = append(parts, game.UnusualOptions(lang.English(), rulesets.Rulebook(lang.English(), b.Rules), options, b.Pace(), false)...)
	if b.Clock > 0 {
		parts = append(parts, grammar.Duration(b.Clock)+" per step")
	}
	return strings.Join(parts, " · ")
}

func (b board) headlines() []string {
	switch b.Phase {
	case duel.Pending:
		return []string{
			fmt.Sprintf("🏟️ %s is open. Press **Join** to enter. %s presses **Start** once everyone is in.",
				markdown.BoldName(b.Name), server.Mention(b.Organiser)),
			markdown.Subtext(fmt.Sprintf("%d of up to %d have entered. Joining accepts all your duels in it.",
				len(b.Entrants), b.Format.MostEntrants())),
		}
	case duel.Lapsed:
		return []string{"🏟️ " + markdown.BoldName(b.Name) + " is off, and has no champion."}
	case duel.Finished:
		return []string{b.championLine()}
	}
	lines := []string{"🏟️ " + markdown.BoldName(b.Name) +
		" is under way. Each duel opens by itself, and pings its fighters."}
	for _, p := range b.Bracket.Pairings {
		if p.Running() != 0 {
			lines = append(lines, b.pairingLine(p))
		}
	}
	return lines
}

func (b board) championLine() string {
	if b.Bracket.Unplayed {
		return "🏟️ " + markdown.BoldName(b.Name) + " is over, and has no champion: nobody played a duel to its end."
	}
	return fmt.Sprintf("🏆 %s is the champion of %s!", markdown.BoldName(b.Entrants[b.Bracket.Champion()].Name),
		markdown.BoldName(b.Name))
}

func (b board) buttons() []discordgo.MessageComponent {
	in := func(action control.Action) control.Control { return control.InTournament(action, b.ID) }
	switch b.Phase {
	case duel.Pending:
		return []discordgo.MessageComponent{
			render.Button("Join", render.Green, in(control.Enter)),
			render.Button("Leave", render.Grey, in(control.Withdraw)),
			render.Button("Start", render.Blue, in(control.StartTournament)),
			render.Button("Call off", render.Red, in(control.AskCallOff)),
		}
	case duel.Live:
		return []discordgo.MessageComponent{render.Button("Withdraw", render.Grey, in(control.Withdraw))}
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
		line := "**" + markdown.ShortName(e.Name, markdown.GroupNameLength) + "**"
		switch {
		case e.NPC:
			line += " · 🤖"
		case e.Player != e.Name:
			line += " · " + markdown.ShortName(e.Player, markdown.GroupNameLength)
		}
		brief = append(brief, line)
		if e.Sheet != nil {
			line = markdown.JoinLines(line,
				markdown.Subtext(rulesets.Rulebook(lang.English(), b.Rules).WholeSheet(b.Pace().Sheet(e.Sheet.Sheet))))
		}
		whole = append(whole, line)
	}
	if markdown.Length(markdown.JoinLines(whole...)) > render.MaxDescription {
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

func (b board) attachPicture(m *render.Message, paint render.Painter) error {
	var names []string
	for _, e := range b.Entrants {
		names = append(names, e.Name)
	}
	data, err := paint(poster.Poster{Bracket: b.Bracket, Names: names})
	m.ShowPicture(render.PNGFile(fmt.Sprint("tournament-", b.ID), data))
	return err
}

// Champion renders the announcement of a tournament's winner, with a recap of how they got there, or that it has none.
func Champion(l lang.Language, view tournament.Board, paint render.Painter) (render.Message, error) {
	b := board{view}
	if b.Bracket.Unplayed {
		return render.Notice(b.championLine()), nil
	}
	seed := b.Bracket.Champion()
	champion := b.Entrants[seed]
	message := render.Message{Embed: &discordgo.MessageEmbed{
		Title:     render.Title(b.title()),
		Color:     render.ColourOver,
		Thumbnail: render.Thumbnail(champion.Portrait()),
	}}
	if champion.Member() != "" {
		message.Ping = []server.MemberID{champion.Member()}
	}
	message.Content = strings.TrimSpace(b.championLine() + " " + render.MentionAll(lang.English(), message.Ping))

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
	message.Embed.Description = markdown.FirstLines(slices.Concat(lines, []string{""}, b.recapLines()),
		render.RoomIn(message.Embed))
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
		grammar.Count(len(b.Entrants), "entrant"), grammar.Count(len(b.Duels), "duel"),
		story.CountRounds(lang.English(), rulesets.Must(b.Rules), rounds))
	if longest.Rounds > 0 {
		totals += fmt.Sprintf(" The longest took %s: `/duel history match:%d`.",
			story.CountRounds(lang.English(), rulesets.Must(b.Rules), longest.Rounds), longest.ID)
	}
	return append(lines, totals)
}
