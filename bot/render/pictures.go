package render

import (
	"slices"

	"github.com/bwmarrin/discordgo"

	"duelbot/bot/text/markdown"
	"duelbot/rules/lang"
)

const pngType = "image/png"

// Picture is a chart or a poster that has yet to be drawn.
type Picture interface{ PNG() ([]byte, error) }

// Painter draws a picture. That is slow, so tests that never look at one pass a painter that leaves it blank.
type Painter func(Picture) ([]byte, error)

// Paint is the real Painter.
func Paint(picture Picture) ([]byte, error) { return picture.PNG() }

// PNGFile returns a picture as an attachment. The name has no extension.
func PNGFile(name string, data []byte) File {
	return File{Name: name + ".png", ContentType: pngType, Data: data}
}

func isPicture(file File) bool { return file.ContentType == pngType }

// ShowPicture attaches a picture and makes it the embed's image.
func (m *Message) ShowPicture(picture File) {
	m.Files = []File{picture}
	m.Embed.Image = &discordgo.MessageEmbedImage{URL: "attachment://" + picture.Name}
}

// HasPictures reports whether WithoutPictures would change the message.
func (m Message) HasPictures() bool {
	hasPortrait := func(embed *discordgo.MessageEmbed) bool { return embed.Thumbnail != nil }
	return slices.ContainsFunc(m.Files, isPicture) || slices.ContainsFunc(m.Outgoing().Embeds, hasPortrait)
}

// WithoutPictures returns the message without its charts and portraits. Its other files stay.
func (m Message) WithoutPictures() Message {
	bare := func(embed discordgo.MessageEmbed) *discordgo.MessageEmbed {
		embed.Image, embed.Thumbnail = nil, nil
		return &embed
	}
	m.Files, m.Quotes = slices.DeleteFunc(slices.Clone(m.Files), isPicture), slices.Clone(m.Quotes)
	for i, embed := range m.Quotes {
		m.Quotes[i] = bare(*embed)
	}
	if m.Embed != nil {
		m.Embed = bare(*m.Embed)
	}
	return m
}

// PictureRefused is WithoutPictures for a private answer, and says why the picture is missing if there is room.
func PictureRefused(l lang.Language, answer Message) Message {
	answer = answer.WithoutPictures()
	notice := l.Say("notice.picture_refused")
	if noted := markdown.JoinLines(answer.Content, notice); markdown.Length(noted) <= MaxContent {
		answer.Content = noted
	}
	return answer
}
