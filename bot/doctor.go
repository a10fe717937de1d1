package bot

import (
	"context"
	"io"
	"net/url"

	"duelbot/bot/command"
	"duelbot/bot/discord"
	"duelbot/bot/doctor"
	"duelbot/rules/server"
)

// Doctor checks a set-up without playing, and changes nothing of it.
type Doctor struct {
	// Token, APIURL, Guild and Shards are as in Config.
	Token  string
	APIURL *url.URL
	Guild  server.GuildID
	Shards int
	// Version is the program's.
	Version string
	// Database is the file's path.
	Database string
	// Channel, if set, is where a sample of each public message is posted, edited and deleted.
	Channel server.ChannelID
}

// Run writes a line for each check. It returns an error if any has failed.
func (d Doctor) Run(ctx context.Context, out io.Writer) error {
	return d.run(ctx, out, realEnvironment())
}

func (d Doctor) run(ctx context.Context, out io.Writer, env environment) error {
	client := discord.NewClient(discord.Config{Token: d.Token, APIURL: d.APIURL, Unpaced: env.unpaced})
	defer client.Close()
	return doctor.Run(ctx, out, doctor.Config{
		Client:       client,
		Version:      d.Version,
		APIURL:       d.APIURL,
		HasToken:     d.Token != "",
		Guild:        string(d.Guild),
		Shards:       d.Shards,
		Database:     d.Database,
		Channel:      string(d.Channel),
		Commands:     new(command.Handlers).Definitions(),
		Now:          env.now,
		OpenPatience: env.timing.Open,
		FirstRetry:   env.firstRetry,
	})
}
