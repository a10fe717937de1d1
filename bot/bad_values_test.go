package bot

import (
	"fmt"
	"maps"
	"strings"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"

	"duelbot/bot/service/odds"
	"duelbot/bot/standin"
	"duelbot/rules/lang"
)

// badTexts are wrong for most options, each in its own way.
var badTexts = []string{
	" ", "zzz", "-1", "99999999999999999999", "seat 99", "zzz x0, ,", "zzz x99", "heavy: zzz", "zzz: daze",
	"zzz, heavy: zzz", "heavy: daze, heavy: stun", "always:zzz", "always:escape", "1e9 days", "http://%zz", "\u200b", "<@1>",
}

var badFiles = []string{"", "\x00\xff\xfe", "PK\x03\x04", "\"", "name: [", "a: *b", "name,health\nzzz,zzz", "- zzz"}

// badValues returns what Discord would let a member give an option, and the bot may have to turn down.
func (t *table) badValues(option standin.Command) (values []string) {
	for _, choice := range option.Choices {
		values = append(values, choice.Value)
	}
	switch kind := discordgo.ApplicationCommandOptionType(option.Type); {
	case values != nil:
	case kind == discordgo.ApplicationCommandOptionString:
		values = append(values, strings.Repeat("*", max(option.MaxLength, 1)))
		for _, text := range badTexts {
			if option.MaxLength == 0 || len(text) <= option.MaxLength {
				values = append(values, text)
			}
		}
	case kind == discordgo.ApplicationCommandOptionInteger:
		least, most := -1<<40, 1<<40
		if option.Min != nil {
			least = *option.Min
		}
		if option.Max != nil {
			most = *option.Max
		}
		values = []string{fmt.Sprint(least), fmt.Sprint(most)}
	case kind == discordgo.ApplicationCommandOptionBoolean:
		values = []string{"true"}
	case kind == discordgo.ApplicationCommandOptionUser:
		values = []string{
			t.server.AddMember(standin.Member{Name: "Robot", Bot: true}).ID,
			t.server.AddMember(standin.Member{Name: "Stranger", Outsider: true}).ID,
		}
	case kind == discordgo.ApplicationCommandOptionAttachment:
		for _, file := range badFiles {
			values = append(values, t.server.Upload("zzz.txt", []byte(file)).ID)
		}
	}
	return values
}

// optionsByCommand returns the options of each command, by a path such as "/duel start".
func optionsByCommand(path string, parts []standin.Command) map[string][]standin.Command {
	found := map[string][]standin.Command{}
	if parts == nil {
		found[path] = nil // A command without options.
	}
	for _, part := range parts {
		if part.Type > int(discordgo.ApplicationCommandOptionSubCommandGroup) {
			found[path] = append(found[path], part)
		} else {
			maps.Copy(found, optionsByCommand(strings.TrimSpace(path+" "+part.Name), part.Options))
		}
	}
	return found
}

// requiredOptions gives each a value that lets the command get as far as its other options.
func (t *table) requiredOptions(options []standin.Command) (given []string) {
	for _, option := range options {
		switch {
		case !option.Required:
		case option.Type == int(discordgo.ApplicationCommandOptionString) && option.Choices == nil:
			given = append(given, option.Name+":Mook")
		default:
			given = append(given, option.Name+":"+t.badValues(option)[0])
		}
	}
	return given
}

// gmInNewServer returns a manager who has a duel, a tournament and a character, and is far from every limit.
func (t *table) gmInNewServer() *member {
	t.channel = t.server.PutChannel(standin.Channel{Guild: t.server.AddGuild()})
	gm := t.Manager("GM")
	gm.send(gm.command(call("/duel start", "opponent:"+t.Member("Ayla").ID, "npc:Mook", "control:me")))
	gm.send(gm.command(call("/tournament open", "name:Mook")))
	gm.send(gm.command(call("/fighter save", "name:Mook")))
	return gm
}

func TestEveryBadValueIsExplained(t *testing.T) {
	// Odds that the bot can work out are of no interest here, and slow.
	table := newTable(t, func(t *table) { t.env.oddsLimits = odds.Limits{Question: time.Nanosecond, Tuning: time.Nanosecond} })
	for path, options := range optionsByCommand("", table.server.Commands()) {
		required := table.requiredOptions(options)
		for _, option := range options {
			gm := table.gmInNewServer()
			for _, value := range table.badValues(option) {
				got := gm.send(gm.command(call(path, append(required, option.Name+":"+value)...))).text()
				isFailure := got == lang.Source("notice.failure")
				if isFailure || strings.Contains(got, lang.Source("common.unexpected_error")) {
					t.Errorf("/%s %s:%q is answered with: %s", path, option.Name, value, got)
				}
			}
		}
	}
}
