package render

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/bwmarrin/discordgo"

	duel "duelbot/bot/internal/service"
	"duelbot/bot/story"
	"duelbot/rules"
	"duelbot/rules/match"
	"duelbot/store"
)

// link leads to a duel's card or, while there is none, to its channel.
func link(h duel.Heading) string {
	return strings.TrimSuffix(fmt.Sprintf("https://discord.com/channels/%s/%s/%s", h.Guild, h.Channel, h.Message), "/")
}

// Redrawn tells whoever asked for a duel's status where its card is.
func Redrawn(p duel.Panel) Message {
	notice := fmt.Sprintf("Duel #%d's card is at the foot of <#%s>.", p.ID, p.Channel)
	if p.Mine == 0 && !p.Powers && p.Trouble == "" {
		return Notice(notice)
	}
	return Panel(p).WithNotice(notice)
}

// List renders a server's unfinished duels.
func List(list duel.List) Message {
	if list.Total == 0 {
		return Notice("No duel is open in this server. Start one with `/duel start`.")
	}
	var lines []string
	section := ""
	for _, d := range list.Duels {
		heading := "__Others in this server__"
		if d.WaitsForMe {
			heading = "__Waiting for you__"
		} else if d.Mine {
			heading = "__Yours, waiting for someone else__"
		}
		if heading != section {
			lines, section = append(lines, heading), heading
		}
		lines = append(lines, fmt.Sprintf("[#%d](%s) %s · %s", d.ID, link(d.Heading), versus(d.Heading), progress(d.Scene)))
	}
	return Message{Embed: privateEmbed(story.Count(list.Total, "open duel"), lines)}
}

func progress(scene duel.Scene) string {
	switch {
	case scene.Match == nil && scene.Kind == duel.Skirmish:
		return "a lobby, open to join"
	case scene.Match == nil:
		return "an open challenge"
	case scene.Phase == store.Pending:
		return "not yet accepted"
	}
	said := fmt.Sprintf("%s, %s %d", scene.Rules, strings.ToLower(story.RoundName(scene.Rules)), scene.Match.Rounds+1)
	if scene.Deadline != 0 {
		said += ", due " + when(scene.Deadline)
	}
	return said
}

// History renders a page of finished duels.
func History(history duel.History) Message {
	if history.Total == 0 {
		return Notice("No finished duel fits that here. `/duel start` begins one, and `/duel list` shows those under way.")
	}
	var lines []string
	var options []discordgo.SelectMenuOption
	for _, d := range history.Duels {
		lines = append(lines, fmt.Sprintf("**#%d** %s · %s, %s · %s\n%s", d.ID, versus(d), d.Rules,
			story.Count(d.Rounds, strings.ToLower(story.RoundName(d.Rules))), when(d.EndedAt), verdict(d)))
		options = append(options, discordgo.SelectMenuOption{
			Label: clip(oneLine(fmt.Sprintf("#%d %s", d.ID, strings.Join(d.Names(), ", "))), maxOptionText), Value: fmt.Sprint(d.ID),
		})
	}
	message := Message{Embed: privateEmbed(story.Count(history.Total, "finished duel"), lines)}
	message.addSelect(standalone(OpenChronicle, ""), "Open one, round by round", options)
	message.addPager(history.Page, history.Pages, func(page int) Control {
		query := history.HistoryQuery
		query.Page = page
		return historyControl(query)
	})
	return message
}

func verdict(d duel.Heading) string {
	n := story.Narrator{Names: boldNames(d.Names(), groupName)}
	if len(d.Fighters) > 4 {
		n.Names = boldNames(d.Names(), crowdedName)
	}
	ended := match.Ended{Winner: rules.NoSide, Why: match.Ending(d.Ending)}
	for _, f := range d.Fighters {
		if n.Lineup = append(n.Lineup, rules.Standing{Side: f.Side}); f.Result == store.Won {
			ended.Winner = f.Side
		}
	}
	return n.Ending(ended)
}

// Chronicle renders one page, from 0, of a duel round by round.
func Chronicle(c duel.Chronicle, page int) Message {
	embed := privateEmbed(cardTitle(c.Scene), nil)
	for seat := range c.Fighters {
		embed.Fields = append(embed.Fields, fighterField(c.Scene, rules.Seat(seat)))
	}
	lines := storyLines(c.Scene, c.Events, nameLength(c.Heading))
	if c.Stakes != "" {
		lines = append([]string{"**Stakes:** " + Escape(c.Stakes)}, lines...)
	}
	pages := paginate(lines, min(roomIn(embed)-len("Page 10000 of 10000"), chroniclePage))
	page = min(max(page, 0), len(pages)-1)
	embed.Description = pages[page]
	message := Message{Embed: embed}
	message.addPager(page, len(pages), func(page int) Control {
		return controlsOf(c.Scene, rules.NoSeat).with(ChroniclePage, strconv.Itoa(page))
	})
	return message
}

// chroniclePage is a few screens of a phone, and holds the longest narration.
const chroniclePage = 2500

func paginate(lines []string, length int) []string {
	pages, used := []string{""}, 0
	for _, line := range lines {
		line = clip(line, length-1) + "\n"
		// A round that would start near the foot of a page starts the next.
		if used += units(line); used > length || strings.HasPrefix(line, "__") && used > length*3/4 {
			pages, used = append(pages, ""), units(line)
		}
		pages[len(pages)-1] += line
	}
	return pages
}

// Transcript renders a duel as a Markdown file, for a campaign's notes.
func Transcript(c duel.Chronicle) []byte {
	blocks := []string{"# " + cardTitle(c.Scene), fmt.Sprintf("%s, %s. Ended on %s (UTC).",
		story.Title(c.Rules), Escape(strings.Join(optionsOf(c.Rules, c.Options), ", ")), c.EndedAt.Time().UTC().Format("2 January 2006"))}
	if c.Stakes != "" {
		blocks = append(blocks, "**Stakes:** "+Escape(c.Stakes))
	}
	n := narrator(c.Scene, pairName)
	for _, passage := range n.Tell(c.Events) {
		if passage.Round > 0 {
			blocks = append(blocks, fmt.Sprintf("## %s %d", story.RoundName(c.Rules), passage.Round))
		}
		blocks = append(blocks, passage.Lines...)
	}
	blocks = append(blocks, "## At the end")
	for i, name := range n.Names {
		seat := rules.Seat(i)
		blocks = append(blocks, fmt.Sprintf("- %s%s: %s", name, condition(c.Scene, seat), strings.Join(numbers(c.Scene, seat), " · ")))
	}
	// Markdown files, unlike Discord, read entities.
	return []byte(strings.ReplaceAll(strings.Join(blocks, "\n\n"), "&", `\&`) + "\n")
}
