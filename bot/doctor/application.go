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

// checkPortal looks at the application's settings. It leaves any URL out of its lines, since one can hold a secret.
func (d *doctor) checkPortal(application discord.Application) {
	if application.InteractionsEndpoint != "" {
		d.fail("interactions", errors.New(endpointIsSet), endpointCure)
	} else {
		d.ok("interactions", "no Interactions Endpoint URL is set")
	}
	if application.InstallsWithoutBot() {
		d.warn("Add App button", installsWithoutBot, installCure)
	} else {
		d.ok("Add App button", "it does not install the commands without the bot")
	}
}

const (
	endpointIsSet = "an Interactions Endpoint URL is set, so no command reaches the bot"
	endpointCure  = "Empty it at " + Portal + ", under General Information."

	installsWithoutBot = "the Add App button installs the commands without the bot, which then cannot post a duel"
	installCure        = "The invite link is not affected. To mend the button, open " + Portal + ", " +
		"choose Installation, and under Guild Install add the scope bot, " +
		"with the permissions View Channel, Send Messages, Send Messages in Threads, Create Public Threads, " +
		"Embed Links and Attach Files."
)

// PortalProblems says what is wrong with an application's settings, and how to mend each.
func PortalProblems(application discord.Application) (problems []string) {
	if application.InteractionsEndpoint != "" {
		problems = append(problems, endpointIsSet+". "+endpointCure)
	}
	if application.InstallsWithoutBot() {
		problems = append(problems, installsWithoutBot+". "+installCure)
	}
	return problems
}
