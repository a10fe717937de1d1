package render

import (
	"encoding/json"
	"fmt"
	"strconv"
	"strings"

	"duelbot/bot/render/control"
	"duelbot/bot/render/picture/chart"
	"duelbot/bot/service/history"
	"duelbot/bot/service/view"
	"duelbot/rules"
	"duelbot/rules/match"
)

// Account renders one page, from 0, of a duel round by round, with its files if it comes with any.
func Account(account history.Account, page int) (Message, error) {
	if account.Outline != nil {
		return outlineAlone(*account.Outline), nil
	}
	message := chronicle(account.Chronicle, page)
	if account.Files == nil {
		return message, nil
	}
	c, from := account.Chronicle, account.Files
	picture := chart.Match{Rules: c.Rules, Cast: from.Cast, States: from.States, Audience: from.Audience, Theme: c.Theme}
	files, err := attachments(c, picture, from.Record)
	message.Content, message.Files = chartKey(picture), files
	return message, err
}

// chroniclePage is a few screens of a phone, and holds the longest narration.
const chroniclePage = 2500

func chronicle(c view.Chronicle, page int) Message {
	embed := privateEmbed(cardTitle(c.Scene), nil, fighterFields(c.Scene)...)
	lines := append(termsLines(c.Scene), storyLines(c.Scene, c.Events, nameLength(c.Heading))...)
	if c.Stakes != "" {
		lines = append([]string{stakesLine(c.Stakes)}, lines...)
	}
	pages := paginate(lines, min(roomIn(embed)-len("Page 10000 of 10000"), chroniclePage))
	page = min(max(page, 0), len(pages)-1)
	embed.Description = pages[page]
	message := Message{Embed: embed}
	message.addPager(page, len(pages), func(page int) control.Control {
		return controlsOf(c.Scene, rules.NoSeat).with(control.ChroniclePage, strconv.Itoa(page))
	})
	return message
}

func paginate(lines []string, length int) []string {
	pages, used := []string{""}, 0
	for _, line := range lines {
		line = clip(line, length-1) + "\n"
		used += units(line)
		// A round that would start near the foot of a page starts the next.
		startsRound := strings.HasPrefix(line, "__")
		if used > length || startsRound && used > length*3/4 {
			pages, used = append(pages, ""), units(line)
		}
		pages[len(pages)-1] += line
	}
	return pages
}

// attachments returns a finished duel's chart, its transcript and, if the member may have it, its record.
func attachments(c view.Chronicle, picture chart.Match, record *match.Record) ([]File, error) {
	drawn, err := chartFile(c.ID, picture, Paint)
	if err != nil {
		return nil, err
	}
	name := fmt.Sprint("duel-", c.ID)
	files := []File{drawn, {Name: name + ".md", ContentType: "text/markdown; charset=utf-8", Data: transcript(c)}}
	if record == nil {
		return files, nil
	}
	data, err := json.Marshal(record)
	return append(files, File{Name: name + ".json", ContentType: "application/json", Data: data}), err
}
