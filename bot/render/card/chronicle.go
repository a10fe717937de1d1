package card

import (
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"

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

// chroniclePage is a few screens of a phone. Only a longer line makes a longer page.
const chroniclePage = 2500

// Chronicle renders one page, from 0, of a duel round by round. How the fighters stand comes last.
func Chronicle(l lang.Language, c view.Chronicle, page int) render.Message {
	s := newScene(l, c.Scene)
	var stakes []string
	if c.Stakes != "" {
		stakes = []string{s.stakesLine(c.Stakes)}
	}
	lines := slices.Concat(stakes, s.termsLines(), s.storyLines(s.narrator(nameLength(c.Heading)), c.Events))
	ending := markdown.JoinLines(append(markdown.Quote(s.standings(s.everyone(), !s.isGroup())), s.consequences()...)...)
	if last := len(lines) - 1; last >= 0 && markdown.Length(lines[last]+ending) < chroniclePage {
		lines, ending = lines[:last], markdown.JoinLines(lines[last], ending) // The last page has the result too.
	}
	pages := paginate(append(lines, ending))
	page = min(max(page, 0), len(pages)-1)
	message := render.Message{Embed: render.PrivateEmbed(s.title(), nil)}
	message.Embed.Description = pages[page]
	message.AddPager(l, page, len(pages), func(page int) control.Control {
		return s.controlsFor(rules.NoSeat).with(control.ChroniclePage, strconv.Itoa(page))
	})
	return message
}

// ChronicleWithFiles is Chronicle with the files of a finished duel.
func ChronicleWithFiles(l lang.Language, account history.Account, page int) (render.Message, error) {
	c, from := account.Chronicle, account.Files
	s := newScene(l, c.Scene)
	picture := s.chartOf(from.MatchStates)
	picture.Audience = from.Audience
	files, err := s.attachments(c, picture, from.Record)
	message := Chronicle(l, c, page)
	message.Content, message.Files = s.chartKey(picture), files
	return message, err
}

func paginate(lines []string) []string {
	pages, used := []string{""}, 0
	for _, line := range lines {
		line = markdown.Clip(line, render.MaxDescription-1) + "\n"
		used += markdown.Length(line)
		// A round that would start near the foot of a page starts the next.
		startsRound := strings.HasPrefix(line, "__")
		if isFull := used > chroniclePage || startsRound && used > chroniclePage*3/4; isFull && pages[0] != "" {
			pages, used = append(pages, ""), markdown.Length(line)
		}
		pages[len(pages)-1] += line
	}
	return pages
}

// attachments returns a finished duel's chart, its story file and, if the member may have it, its record.
func (s *scene) attachments(c view.Chronicle, picture chart.Match, record *match.Record) ([]render.File, error) {
	drawn, err := chartFile(c.ID, picture, render.Paint)
	if err != nil {
		return nil, err
	}
	name := fmt.Sprint("duel-", c.ID)
	storyFile := render.File{Name: name + ".md", ContentType: "text/markdown; charset=utf-8", Data: s.storyFile(c)}
	files := []render.File{drawn, storyFile}
	if record == nil {
		return files, nil
	}
	data, err := json.Marshal(record)
	return append(files, render.File{Name: name + ".json", ContentType: "application/json", Data: data}), err
}
