package doctor

import (
	"slices"
	"time"

	"github.com/bwmarrin/discordgo"

	"duelbot/bot/discord"
	"duelbot/bot/render"
	"duelbot/rules/duel"
	"duelbot/rules/server"
)

// sample is one kind of public message, as it is posted and as it is then edited.
type sample struct {
	name           string
	posted, edited render.Message
}

// portrait is one of Discord's default avatars. Discord fetches it, and the bot does not.
const portrait = "https://cdn.discordapp.com/embed/avatars/0.png"

// Nobody on Discord has these ids.
var (
	ayla  = server.Person{ID: "1", Name: "Ayla", Avatar: portrait}
	brann = server.Person{ID: "2", Name: "Brann", Avatar: portrait}
)

func samples(now time.Time) ([]sample, error) {
	ofDuel, err := duelSamples(duel.InstantOf(now))
	if err != nil {
		return nil, err
	}
	ofTournament, err := tournamentSamples()
	return append(ofDuel, ofTournament...), err
}

// deadPrefix makes a custom id one that the bot cannot read, and so refuses.
const deadPrefix = "sample:"

// inert returns a message as it is sent, but pinging nobody, and with controls that do nothing.
func inert(message render.Message) discord.Message {
	message.Ping, message.Rows = nil, slices.Clone(message.Rows)
	for i, row := range message.Rows {
		var controls []discordgo.MessageComponent
		for _, component := range row.Components {
			switch c := component.(type) {
			case discordgo.Button:
				c.CustomID, c.Disabled = deadPrefix+c.CustomID, true
				controls = append(controls, c)
			case discordgo.SelectMenu:
				c.CustomID, c.Disabled = deadPrefix+c.CustomID, true
				controls = append(controls, c)
			}
		}
		message.Rows[i].Components = controls
	}
	return message.Outgoing()
}
