package card

import (
	"encoding/json"
	"fmt"
	"strconv"
	"strings"

	"duelbot/bot/game/rulesets"
	"duelbot/bot/render"
	"duelbot/bot/render/control"
	"duelbot/bot/render/picture/chart"
	"duelbot/bot/service/history"
	"duelbot/bot/service/view"
	"duelbot/bot/text/markdown"
	"duelbot/rules"
	"duelbot/rules/lang"
	"duelbot/rules/match"
)

// chroniclePage is a few screens of a phone, and holds the longest narration.
const chroniclePage = 2500

// Chronicle renders one page, from 0, of a duel round by round.
func Chronicle(l lang.Language, c view.Chronicle, page int) render.Message {
	embed := render.PrivateEmbed(cardTitle(c.Scene), nil, fighterFields(c.Scene)...)
	lines := append(termsLines(c.Scene), storyLines(c.Scene, c.Events, nameLength(c.Heading))...)
	if c.Stakes != "" {
		lines = append([]string{stakesLine(c.Stakes)}, lines...)
	}
	pages := paginate(lines, min(render.RoomIn(embed)-len("Page 10000 of 10000"), chroniclePage))
	page = min(max(page, 0), len(pages)-1)
	embed.Description = pages[page]
	message := render.Message{Embed: embed}
	message.AddPager(lang.English(), page, len(pages), func(page int) control.Control {
		return controlsOf(c.Scene, rules.NoSeat).with(control.ChroniclePage, strconv.Itoa(page))
	})
	return message
}

// ChronicleWithFiles is Chronicle with the files of a finished duel.
func ChronicleWithFiles(l lang.Language, account history.Account, page int) (render.Message, error) {
	c, from := account.Chronicle, account.Files
	picture := chart.Match{
		Chart: rulesets.Must(c.Rules), Cast: from.Cast, States: from.States, Audience: from.Audience, Theme: themeOf(c.Scene),
	}
	files, err := attachments(c, picture, from.Record)
	message := Chronicle(l, c, page)
	message.Content, message.Files = chartKey(picture), files
	return message, err
}

func paginate(lines []string, length int) []string {
	pages, used := []string{""}, 0
	for _, line := range lines {
		line = markdown.Clip(line, length-1) + "\n"
		used += markdown.Length(line)
		// A round that would start near the foot of a page starts the next.
		startsRound := strings.HasPrefix(line, "__")
		if used > length || startsRound && used > length*3/4 {
			pages, used = append(pages, ""), markdown.Length(line)
		}
		pages[len(pages)-1] += line
	}
	return pages
}

// attachments returns a finished duel's chart, its transcript and, if the member may have it, its record.
func attachments(c view.Chronicle, picture chart.Match, record *match.Record) ([]render.File, error) {
	drawn, err := chartFile(c.ID, picture, render.Paint)
	if err != nil {
		return nil, err
	}
	name := fmt.Sprint("duel-", c.ID)
	files := []render.File{drawn, {Name: name + ".md", ContentType: "text/markdown; charset=utf-8", Data: transcript(c)}}
	if record == nil {
		return files, nil
	}
	data, err := json.Marshal(record)
	return append(files, render.File{Name: name + ".json", ContentType: "application/json", Data: data}), err
}
