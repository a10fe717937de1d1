package command

// docs/reference/commands.md is written from the commands as Discord is told them.

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/bwmarrin/discordgo"
	"github.com/google/go-cmp/cmp"
)

var update = flag.Bool("update", false, "write docs/reference/commands.md again")

const referenceIntro = `# Slash commands

<!-- This page is generated. Change the commands in bot/command, and run: go test ./bot/command -update -->

This page lists every command and option. The [player's guide](../player.md) and the [GM's guide](../gm.md) show how to use them.

An option is typed as its name, a colon and a value: ` + "`/duel start npc:Mook`" + `. Only the options marked **required** must be given.
A description that begins with "pressure:" or "swords:" is of an option for that rule set alone.

`

func commandReference() string {
	var contents, pages strings.Builder
	contents.WriteString("| Command | For |\n|---|---|\n")
	for _, command := range new(Handlers).Definitions() {
		if command.Type == discordgo.UserApplicationCommand {
			fmt.Fprintf(&contents, "| **%s** | It is under Apps, in the menu that opens on a member's name. |\n", command.Name)
			continue
		}
		fmt.Fprintf(&contents, "| [`/%s`](#%[1]s) | %s |\n", command.Name, command.Description)
		fmt.Fprintf(&pages, "\n## /%s\n", command.Name)
		writeSubcommands(&pages, "/"+command.Name, command.Options)
	}
	return referenceIntro + contents.String() + pages.String()
}

func writeSubcommands(page *strings.Builder, parent string, subcommands []*discordgo.ApplicationCommandOption) {
	for _, each := range subcommands {
		if each.Type == discordgo.ApplicationCommandOptionSubCommandGroup {
			writeSubcommands(page, parent+" "+each.Name, each.Options)
			continue
		}
		fmt.Fprintf(page, "\n### %s %s\n\n%s.\n", parent, each.Name, each.Description)
		if each.Options != nil {
			page.WriteString("\n| Option | For | Takes |\n|---|---|---|\n")
		}
		for _, o := range each.Options {
			name := "`" + o.Name + "`"
			if o.Required {
				name += " **required**"
			}
			fmt.Fprintf(page, "| %s | %s | %s |\n", name, o.Description, valuesOf(o))
		}
	}
}

func valuesOf(o *discordgo.ApplicationCommandOption) string {
	var choices []string
	for _, choice := range o.Choices {
		choices = append(choices, fmt.Sprintf("`%v`", choice.Value))
	}
	switch {
	case choices != nil:
		return strings.Join(choices, ", ")
	case o.Autocomplete:
		return "text, with suggestions"
	case o.MinValue != nil && o.MaxValue != 0:
		return fmt.Sprintf("%v to %v", *o.MinValue, o.MaxValue)
	}
	return map[discordgo.ApplicationCommandOptionType]string{
		discordgo.ApplicationCommandOptionString:     "text",
		discordgo.ApplicationCommandOptionInteger:    "a number",
		discordgo.ApplicationCommandOptionBoolean:    "`true`, `false`",
		discordgo.ApplicationCommandOptionUser:       "a member",
		discordgo.ApplicationCommandOptionRole:       "a role",
		discordgo.ApplicationCommandOptionAttachment: "a file",
	}[o.Type]
}

func TestTheCommandReferenceIsCurrent(t *testing.T) {
	const path = "../../docs/reference/commands.md"
	want := commandReference()
	if *update {
		if err := os.WriteFile(path, []byte(want), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	got, err := os.ReadFile(path)
	// Git on Windows may have changed the line ends.
	if diff := cmp.Diff(want, strings.ReplaceAll(string(got), "\r\n", "\n")); err != nil || diff != "" {
		t.Errorf("%s is out of date; run go test ./bot/command -update: %v\n%s", path, err, diff)
	}
}
