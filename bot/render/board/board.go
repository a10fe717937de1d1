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
type board struct {
	lang.Language
	tournament.Board
}

// newBoard tells a tournament in the language that it was opened in.
func newBoard(l lang.Language, view tournament.Board) board {
	return board{l.SwitchTo(view.Language), view}
}

// Public renders a tournament's one public message. Its text has what goes on now, for whoever sees no embeds.
// The embed has the entrants, or the whole bracket or table, in words and as a picture.
func Public(l lang.Language, view tournament.Board, paint render.Painter) (render.Message, error) {
	b := newBoard(l, view)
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
	return b.Say("board.title", lang.Number("Number", b.ID), lang.Text("Tournament", markdown.Escape(b.Name)))
}

// boldName is the tournament's name, as a sentence has it.
func (b board) boldName() string { return markdown.BoldName(b.Name) }

func (b board) terms() string {
	options := b.Choices.Over(b.House)
	parts := []string{
		b.Say(lang.KeyOf("board.format", b.Format)), b.Say("board.best_of", lang.Number("Duels", b.BestOf)), string(b.Rules),
	}
	if name := story.UntilName(b.Language, options.Until); name != "" {
		parts = append(parts, name)
	}
	display := rulesets.Rulebook(b.Language, b.Rules)
	parts = append(parts, game.UnusualOptions(b.Language, display, options, b.Pace(), false)...)
	if b.Clock > 0 {
		parts = append(parts, b.Say("board.clock", lang.Text("Time", b.Duration(b.Clock))))
	}
	return strings.Join(parts, " · ")
}

func (b board) headlines() []string {
	switch b.Phase {
	case duel.Pending:
		return []string{
			b.Say("board.open", lang.Text("Tournament", b.boldName()), lang.Text("Organiser", server.Mention(b.Organiser))),
			markdown.Subtext(
				b.Say("board.entered", lang.Count(len(b.Entrants)), lang.Number("Limit", b.Format.MostEntrants()))),
		}
	case duel.Lapsed:
		return []string{b.Say("board.called_off", lang.Text("Tournament", b.boldName()))}
	case duel.Finished:
		return []string{b.championLine()}
	}
	lines := []string{b.Say("board.under_way", lang.Text("Tournament", b.boldName()))}
	for _, p := range b.Bracket.Pairings {
		if p.Running() != 0 {
			lines = append(lines, b.pairingLine(p))
		}
	}
	return lines
}

func (b board) championLine() string {
	if b.Bracket.Unplayed {
		return b.Say("board.unplayed", lang.Text("Tournament", b.boldName()))
	}
	champion := markdown.BoldName(b.Entrants[b.Bracket.Champion()].Name)
	return b.Say("board.champion", lang.Text("Champion", champion), lang.Text("Tournament", b.boldName()))
}

func (b board) buttons() []discordgo.MessageComponent {
	in := func(action control.Action) control.Control { return control.InTournament(action, b.ID) }
	switch b.Phase {
	case duel.Pending:
		return []discordgo.MessageComponent{
			render.Button(b.Say("button.join"), render.Green, in(control.Enter)),
			render.Button(b.Say("button.leave"), render.Grey, in(control.Withdraw)),
			render.Button(b.Say("button.start"), render.Blue, in(control.StartTournament)),
			render.Button(b.Say("button.call_off"), render.Red, in(control.AskCallOff)),
		}
	case duel.Live:
		return []discordgo.MessageComponent{render.Button(b.Say("button.withdraw"), render.Grey, in(control.Withdraw))}
	}
	return nil
}

// lobbyLines shows the characters' sheets if there is room, so that everyone knows what they accept.
func (b board) lobbyLines() []string {
	if len(b.Entrants) == 0 {
		return []string{b.Say("board.nobody_entered")}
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
				markdown.Subtext(rulesets.Rulebook(b.Language, b.Rules).WholeSheet(b.Pace().Sheet(e.Sheet.Sheet), e.Sheet.Unit)))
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
	data, err := paint(poster.Poster{Language: b.Language, Bracket: b.Bracket, Names: names})
	m.ShowPicture(render.PNGFile(fmt.Sprint("tournament-", b.ID), data))
	return err
}

// Champion renders the announcement of a tournament's winner, with a recap of how they got there, or that it has none.
func Champion(l lang.Language, view tournament.Board, paint render.Painter) (render.Message, error) {
	b := newBoard(l, view)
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
	message.Content = strings.TrimSpace(b.championLine() + " " + render.MentionAll(l, message.Ping))

	lines := []string{b.Say("board.road_to_title")}
	for _, p := range b.Bracket.Pairings {
		switch {
		case !p.Has(seed) || !p.HasBoth():
		case b.Format == bracket.League:
			lines = append(lines, b.pairingLine(p))
		default:
			lines = append(lines, b.Say("board.result_in_round",
				lang.Part("Round", b.Bracket.Round(p.Round).Name()), lang.Text("Result", b.pairingLine(p))))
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
	set := rulesets.Must(b.Rules)
	totals := b.Say("board.totals", lang.Number("Entrants", len(b.Entrants)), lang.Count(len(b.Duels)),
		lang.Text("Rounds", story.CountRounds(b.Language, set, rounds)))
	if longest.Rounds > 0 {
		totals = grammar.Sentences(totals, b.Say("board.longest",
			lang.Text("Rounds", story.CountRounds(b.Language, set, longest.Rounds)), lang.Number("Duel", longest.ID)))
	}
	return append(lines, totals)
}
