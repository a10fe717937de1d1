package doctor

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"duelbot/bot/discord"
)

// mostServers bounds the search for copies, which takes a request for each.
const mostServers = 100

func (d *doctor) checkCommands(ctx context.Context, application string) {
	const check = "commands"
	registered, err := d.commandsIn(ctx, application, d.Guild)
	switch {
	case d.Guild != "" && discord.FailureOf(err).OutOfReach():
		d.fail(check, fmt.Errorf("the bot is not in guild %s", d.Guild),
			"Correct the setting guild, or invite the bot there with the link that serve prints.")
	case err != nil:
		d.fail(check, err, cureFor(err))
	case len(registered) == 0:
		d.ok(check, "none are registered yet, which serve does when it starts")
	case !slices.Equal(outline(registered), outline(d.Commands)):
		d.fail(check, errors.New("those that are registered are not this version's"), "Restart serve with this version.")
	default:
		d.ok(check, "this version's are registered")
	}
	d.checkCopies(ctx, application)
}

func (d *doctor) checkCopies(ctx context.Context, application string) {
	const check = "stale commands"
	var servers []string
	err := d.retry(ctx, func() (err error) {
		servers, err = d.Client.Servers(ctx, mostServers)
		return err
	})
	var places []string
	if err == nil {
		places, err = d.placesWithCopies(ctx, application, servers)
	}
	switch {
	case err != nil:
		d.fail(check, err, cureFor(err))
	case len(places) > 0:
		d.fail(check, fmt.Errorf("there are copies in %s", strings.Join(places, ", ")),
			"Restart serve. If they stay, start it once with guild set (or unset), and then as before.")
	case len(servers) == 0:
		d.ok(check, "none, and the bot is in no server yet: serve prints the invite link")
	case len(servers) == mostServers:
		d.ok(check, fmt.Sprintf("none in the bot's first %d servers", mostServers))
	default:
		d.ok(check, "none")
	}
}

// placesWithCopies names the places that have commands, but for the one where they belong.
func (d *doctor) placesWithCopies(ctx context.Context, application string, servers []string) ([]string, error) {
	var places []string
	for _, guild := range append([]string{""}, servers...) {
		if guild == d.Guild {
			continue
		}
		copies, err := d.commandsIn(ctx, application, guild)
		switch {
		case err != nil && !discord.FailureOf(err).OutOfReach():
			return nil, err
		case len(copies) > 0 && guild == "":
			places = append(places, "the global list")
		case len(copies) > 0:
			places = append(places, "server "+guild)
		}
	}
	return places, nil
}

func (d *doctor) commandsIn(ctx context.Context, application, guild string) ([]*discordgo.ApplicationCommand, error) {
	var commands []*discordgo.ApplicationCommand
	err := d.retry(ctx, func() (err error) {
		commands, err = d.Client.Commands(ctx, application, guild)
		return err
	})
	return commands, err
}

// outline lists the path of every command and option. Only names are compared, since Discord fills in defaults.
func outline(commands []*discordgo.ApplicationCommand) (paths []string) {
	for _, command := range commands {
		paths = append(paths, pathsUnder(command.Name, command.Options)...)
	}
	slices.Sort(paths)
	return paths
}

func pathsUnder(path string, options []*discordgo.ApplicationCommandOption) []string {
	paths := []string{path}
	for _, option := range options {
		paths = append(paths, pathsUnder(path+" "+option.Name, option.Options)...)
	}
	return paths
}
