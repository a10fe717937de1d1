package doctor

import (
	"context"
	"errors"

	"duelbot/bot/discord"
)

func (d *doctor) checkToken(ctx context.Context) (application discord.Application, works bool) {
	const check = "token"
	if !d.HasToken {
		d.fail(check, errors.New("there is none"), tokenCure)
		return application, false
	}
	err := d.retry(ctx, func() (err error) {
		application, err = d.Client.Application(ctx)
		return err
	})
	if err != nil {
		d.fail(check, err, cureFor(err))
		return application, false
	}
	d.ok(check, "it is that of application "+application.ID)
	return application, true
}

// checkEndpoint leaves the URL out of its line, since one can hold a secret.
func (d *doctor) checkEndpoint(application discord.Application) {
	const check = "interactions"
	if application.InteractionsEndpoint != "" {
		d.fail(check, errors.New("an Interactions Endpoint URL is set, so no command reaches the bot"),
			"Empty it at "+portal+", under General Information.")
		return
	}
	d.ok(check, "no Interactions Endpoint URL is set")
}
