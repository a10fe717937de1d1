package discord

import (
	"fmt"

	"github.com/bwmarrin/discordgo"
)

// CommandMentions returns a mention, which can be clicked, for each path of the registered slash commands.
// A command that has subcommands cannot be run, and so gets none.
func CommandMentions(registered []*discordgo.ApplicationCommand) map[string]string {
	mentions := map[string]string{}
	for _, command := range registered {
		if command.Type == discordgo.UserApplicationCommand {
			continue
		}
		for _, path := range runnablePaths(command.Name, command.Options) {
			mentions[path] = fmt.Sprintf("</%s:%s>", path, command.ID)
		}
	}
	return mentions
}

func runnablePaths(path string, options []*discordgo.ApplicationCommandOption) (paths []string) {
	for _, option := range options {
		if option.Type <= discordgo.ApplicationCommandOptionSubCommandGroup {
			paths = append(paths, runnablePaths(path+" "+option.Name, option.Options)...)
		}
	}
	if paths == nil {
		return []string{path}
	}
	return paths
}
