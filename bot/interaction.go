package bot

import (
	"cmp"
	"encoding/json"
	"fmt"
	"strings"

	"github.com/bwmarrin/discordgo"

	"duelbot/bot/internal/render"
	duel "duelbot/bot/internal/service"
	"duelbot/bot/roster"
	"duelbot/store"
)

// interaction is a command or a press, decoded. discordgo's own getters panic on
// a type that they do not expect, so none of them is used.
type interaction struct {
	actor duel.Actor
	// permissions are the bot's, in the channel.
	permissions int64
	inThread    bool

	// path is a command's words, such as "duel gm set". It is empty for a press.
	path     string
	options  map[string]*discordgo.ApplicationCommandInteractionDataOption
	resolved discordgo.ApplicationCommandInteractionDataResolved

	control render.Control
	// onPanel is set if the pressed message is ephemeral, and so may be updated with secrets.
	onPanel bool
}

func decodeInteraction(raw *discordgo.Interaction, payload []byte) interaction {
	in := interaction{permissions: raw.AppPermissions, actor: duel.Actor{
		Guild: store.GuildID(raw.GuildID), Channel: store.ChannelID(raw.ChannelID), Interaction: store.InteractionID(raw.ID),
	}}
	if member := raw.Member; member != nil && member.User != nil {
		in.actor.Person = personOf(member.User, member)
		in.actor.ManagesServer = member.Permissions&(discordgo.PermissionManageServer|discordgo.PermissionAdministrator) != 0
		for _, role := range member.Roles {
			in.actor.Roles = append(in.actor.Roles, store.RoleID(role))
		}
	}
	switch data := raw.Data.(type) {
	case discordgo.ApplicationCommandInteractionData:
		in.decodeCommand(data)
	case discordgo.MessageComponentInteractionData:
		// An id that cannot be read gives a control without an action, which is refused.
		if in.control, _ = render.ParseControl(data.CustomID); len(data.Values) > 0 {
			in.control.Arg = data.Values[0]
		}
		in.onPanel = raw.Message != nil && raw.Message.Flags&discordgo.MessageFlagsEphemeral != 0
	}
	// A move is the same in any channel, and is spared a second reading of the payload.
	if in.control.Action != render.Move {
		in.decodeThread(payload)
	}
	return in
}

func (in *interaction) decodeThread(payload []byte) {
	// discordgo does not know this field. Without it, the channel is taken for an ordinary one.
	var extra struct {
		Channel struct {
			Type   discordgo.ChannelType `json:"type"`
			Parent store.ChannelID       `json:"parent_id"`
		} `json:"channel"`
	}
	if json.Unmarshal(payload, &extra) == nil && (&discordgo.Channel{Type: extra.Channel.Type}).IsThread() {
		in.inThread, in.actor.Parent = true, cmp.Or(extra.Channel.Parent, in.actor.Channel)
	}
}

func (in *interaction) decodeCommand(data discordgo.ApplicationCommandInteractionData) {
	in.path, in.options = data.Name, map[string]*discordgo.ApplicationCommandInteractionDataOption{}
	given := data.Options
	for len(given) == 1 && given[0].Type <= discordgo.ApplicationCommandOptionSubCommandGroup {
		in.path, given = in.path+" "+given[0].Name, given[0].Options
	}
	for _, option := range given {
		in.options[option.Name] = option
	}
	if data.Resolved != nil {
		in.resolved = *data.Resolved
	}
}

func personOf(user *discordgo.User, member *discordgo.Member) duel.Person {
	nick := ""
	if member != nil {
		nick = member.Nick
	}
	name := cmp.Or(strings.TrimSpace(nick), strings.TrimSpace(user.GlobalName), user.Username, "Someone")
	return duel.Person{ID: store.MemberID(user.ID), Name: name, Bot: user.Bot}
}

// what names the interaction for the log.
func (in interaction) what() string { return cmp.Or(in.path, "press") }

// given returns an option's value, or nil if it is missing or of another type.
func given[T string | float64 | bool](in interaction, name string) *T {
	if option := in.options[name]; option != nil {
		if value, is := option.Value.(T); is {
			return &value
		}
	}
	return nil
}

// text returns a string option, or an id, as one of our types. A missing one is empty.
func text[T ~string](in interaction, name string) T {
	return T(strings.TrimSpace(*cmp.Or(given[string](in, name), new(""))))
}

func (in interaction) flag(name string) bool { return *cmp.Or(given[bool](in, name), new(false)) }

func (in interaction) number(name string) *int {
	if value := given[float64](in, name); value != nil {
		return new(int(*value))
	}
	return nil
}

// match returns the duel that the command names, or 0.
func (in interaction) match() store.DuelID { return store.DuelID(*cmp.Or(in.number("match"), new(0))) }

func (in interaction) person(name string) *duel.Person {
	id := text[string](in, name)
	if id == "" {
		return nil
	}
	return new(personOf(cmp.Or(in.resolved.Users[id], &discordgo.User{ID: id}), in.resolved.Members[id]))
}

// cells returns the options that begin with the prefix, as a row of a sheet.
func (in interaction) cells(prefix string) roster.Cells {
	cells := roster.Cells{}
	for name, option := range in.options {
		if column, has := strings.CutPrefix(name, prefix); has {
			cells[roster.Column(column)] = fmt.Sprint(option.Value)
		}
	}
	return cells
}

// checkPermissions refuses to open a duel whose cards could not be posted, and names what is missing.
func (in interaction) checkPermissions(ownThread bool) error {
	var missing []string
	for _, permission := range []struct {
		name   string
		bit    int64
		needed bool
	}{
		{"View Channel", discordgo.PermissionViewChannel, true},
		{"Send Messages", discordgo.PermissionSendMessages, !in.inThread},
		{"Send Messages in Threads", discordgo.PermissionSendMessagesInThreads, in.inThread || ownThread},
		{"Create Public Threads", discordgo.PermissionCreatePublicThreads, !in.inThread && ownThread},
		{"Embed Links", discordgo.PermissionEmbedLinks, true},
	} {
		if permission.needed && in.permissions&(permission.bit|discordgo.PermissionAdministrator) == 0 {
			missing = append(missing, permission.name)
		}
	}
	if missing == nil {
		return nil
	}
	return duel.Refuse("I cannot run a duel here without these permissions: %s. Ask an admin to give them to me, or use another channel.", strings.Join(missing, ", "))
}
