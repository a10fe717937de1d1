package command

import (
	"cmp"
	"strings"

	"github.com/bwmarrin/discordgo"

	"duelbot/bot/discord"
	"duelbot/bot/render/control"
	"duelbot/bot/text/markdown"
	"duelbot/rules/lang"
	"duelbot/rules/names"
	"duelbot/rules/server"
)

// interaction is a command, a press or a submitted modal, decoded. discordgo's own getters panic on
// a type that they do not expect, so none of them is used.
type interaction struct {
	actor server.Actor
	// language is the server's, in which to answer. A duel's messages keep the duel's own.
	language lang.Language
	// locale and guildLocale are Discord's names for the language of the member's client, and of the server.
	locale, guildLocale string
	// permissions are the bot's, in the channel.
	permissions int64
	channelType discordgo.ChannelType
	inThread    bool

	// path is a command's words, such as "gm set". It is empty for a press.
	path     string
	options  map[string]*discordgo.ApplicationCommandInteractionDataOption
	resolved discord.Resolved
	// pickedUser is the id of a user command's target, or of whoever was picked in a user select.
	pickedUser string

	control        control.Control
	pressedMessage server.MessageID
	// onPanel is set if the pressed message is ephemeral, and so may be updated with secrets.
	onPanel bool
	// written is the text of a modal that was submitted.
	written string
}

func interactionOf(raw *discord.Interaction, language lang.Language) interaction {
	in := interaction{locale: raw.Locale, guildLocale: raw.GuildLocale, permissions: raw.BotPermissions}
	in.language = language.SwitchTo(in.languageInDiscord())
	in.actor = actorOf(raw, in.language)
	// An id that cannot be read gives a control without an action, which is refused.
	switch raw.Type {
	case discordgo.InteractionApplicationCommand, discordgo.InteractionApplicationCommandAutocomplete:
		in.decodeCommand(raw.Data)
	case discordgo.InteractionMessageComponent:
		in.decodePress(raw)
	case discordgo.InteractionModalSubmit:
		in.control, _ = control.Parse(raw.Data.CustomID)
		in.written = raw.Data.Written()
		// The menu's form leads to its next screen. Any other is answered with a new message.
		isInMenu := in.control.Action == control.MakeCharacter || in.control.Action == control.SetHitPoints
		in.onPanel = isInMenu && isOnEphemeralMessage(raw)
	}
	in.decodeChannel(raw)
	if raw.Member != nil {
		in.decodeWriting(raw.Member.Permissions)
	}
	return in
}

func (in *interaction) decodePress(raw *discord.Interaction) {
	in.control, _ = control.Parse(raw.Data.CustomID)
	in.pressedMessage, in.onPanel = server.MessageID(raw.Message.ID), isOnEphemeralMessage(raw)
	switch {
	case len(raw.Data.Values) == 0:
	case raw.Data.ComponentType == discordgo.UserSelectMenuComponent:
		in.pickedUser, in.resolved = raw.Data.Values[0], raw.Data.Resolved
	default:
		in.control.Arg = raw.Data.Values[0]
	}
}

func isOnEphemeralMessage(raw *discord.Interaction) bool {
	return raw.Message.Flags&discordgo.MessageFlagsEphemeral != 0
}

func actorOf(raw *discord.Interaction, l lang.Language) server.Actor {
	actor := server.Actor{
		Guild:       server.GuildID(raw.GuildID),
		Channel:     server.ChannelID(raw.ChannelID),
		Interaction: server.InteractionID(raw.ID),
		Language:    l.Code(),
	}
	member := raw.Member
	if member == nil || member.User == nil {
		return actor
	}
	actor.Person = personOf(l, actor.Guild, member.User, member)
	actor.ManagesServer = member.Permissions&(discordgo.PermissionManageServer|discordgo.PermissionAdministrator) != 0
	for _, role := range member.Roles {
		actor.Roles = append(actor.Roles, server.RoleID(role))
	}
	return actor
}

func (in *interaction) decodeChannel(raw *discord.Interaction) {
	in.actor.LastMessage = server.MessageID(raw.Channel.LastMessage)
	in.channelType = raw.Channel.Type
	in.actor.OutsideTextChannel = in.channelType != discordgo.ChannelTypeGuildText
	channel := discordgo.Channel{Type: in.channelType}
	if channel.IsThread() {
		in.inThread = true
		in.actor.Parent = cmp.Or(server.ChannelID(raw.Channel.Parent), in.actor.Channel)
	}
}

func (in *interaction) decodeCommand(data discord.InteractionData) {
	in.path = data.Name
	options := data.Options
	// Discord nests a subcommand, and its group, as the only option of the word before.
	for len(options) == 1 && options[0].Type <= discordgo.ApplicationCommandOptionSubCommandGroup {
		in.path += " " + options[0].Name
		options = options[0].Options
	}
	in.options = map[string]*discordgo.ApplicationCommandInteractionDataOption{}
	for _, option := range options {
		in.options[option.Name] = option
	}
	in.resolved, in.pickedUser = data.Resolved, data.Target
}

func personOf(l lang.Language, guild server.GuildID, user *discordgo.User, member *discordgo.Member) server.Person {
	// Discord leaves the server and the user out of a member, and discordgo needs both for an avatar's link.
	whole := discordgo.Member{GuildID: string(guild), User: user}
	if member != nil {
		whole.Nick, whole.Avatar = member.Nick, member.Avatar
	}
	return server.Person{
		ID:       server.MemberID(user.ID),
		Name:     cmp.Or(ifVisible(whole.Nick), ifVisible(user.GlobalName), user.Username, l.Say("command.nameless_member")),
		Username: user.Username,
		Avatar:   whole.AvatarURL(""),
		Bot:      user.Bot,
	}
}

// ifVisible returns a name, or "" for one that shows nothing.
func ifVisible(name string) string {
	if !names.IsVisible(name) {
		return ""
	}
	return strings.TrimSpace(name)
}

// what names the interaction for the log.
func (in interaction) what() string { return cmp.Or(in.path, "press") }

// isSealedDescription reports whether the interaction opens or submits a description. Not even the log may tell.
func (in interaction) isSealedDescription() bool {
	return in.control.Action == control.Describe || in.control.Action == control.SealDescription
}

// ownWords returns what the member has written in character, and would lose by a refusal.
func (in interaction) ownWords() string {
	if strings.HasPrefix(in.path, "encounter") {
		return markdown.JoinLines(text[string](in, "opening"), text[string](in, "stakes"))
	}
	return cmp.Or(in.written, text[string](in, "text"))
}
