// Package doctor checks a set-up without playing: the database, and what the bot needs of Discord.
// It writes to neither, but for samples that it deletes again, and so can run beside the bot.
package doctor

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/url"
	"time"

	"github.com/bwmarrin/discordgo"

	"duelbot/bot/discord"
)

// Config is the set-up to check.
type Config struct {
	Client   *discord.Client
	HasToken bool
	// Version is the program's, and APIURL the setting.
	Version string
	APIURL  *url.URL
	// Guild, Shards and Database are the settings. Channel is where the samples go, or "" for none.
	Guild, Database, Channel string
	Shards                   int
	// Commands are those that this build registers.
	Commands []*discordgo.ApplicationCommand

	Now func() time.Time
	// OpenPatience is how long the gateway may take to become ready, and FirstRetry the pause after a hiccup.
	OpenPatience, FirstRetry time.Duration
}

// doctor is one run of the checks.
type doctor struct {
	Config
	out    io.Writer
	failed int
}

// Run writes a line for each check. It returns an error if any has failed.
func Run(ctx context.Context, out io.Writer, config Config) error {
	d := &doctor{Config: config, out: out}
	d.describe()
	lastHeartbeat := d.checkDatabase(ctx)
	d.checkDisk()
	if application, works := d.checkToken(ctx); works {
		d.checkGateway(ctx, lastHeartbeat)
		d.checkPortal(application)
		d.checkCommands(ctx, application.ID)
		d.checkSamples(ctx)
	} else {
		d.skip("the rest", "it needs a token that works")
	}
	switch {
	case ctx.Err() != nil:
		return errors.New("interrupted")
	case d.failed > 0:
		return fmt.Errorf("%d of the checks failed", d.failed)
	}
	return nil
}

func (d *doctor) ok(check, found string) { d.line("ok", check, found) }

// warn is for what the bot can run with.
func (d *doctor) warn(check, found, cure string) { d.line("warn", check, found+". "+cure) }

func (d *doctor) skip(check, why string) { d.line("skip", check, why) }

func (d *doctor) fail(check string, cause error, cure string) {
	if errors.Is(cause, context.Canceled) {
		d.skip(check, "interrupted")
		return
	}
	d.failed++
	d.line("FAIL", check, fmt.Sprintf("%v. %s", cause, cure))
}

func (d *doctor) line(verdict, check, text string) {
	fmt.Fprintf(d.out, "%-4s  %s: %s\n", verdict, check, d.withoutPrivateDetails(text))
}

// retry keeps one hiccup of Discord's from being taken for a fault in the set-up.
func (d *doctor) retry(ctx context.Context, request func() error) error {
	return discord.Retry(ctx, d.FirstRetry, request)
}
