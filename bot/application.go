package bot

import (
	"context"
	"fmt"
	"net/http"
	"net/url"

	"github.com/bwmarrin/discordgo"

	"duelbot/bot/discord"
	"duelbot/bot/doctor"
)

// Portal is where an application is made, and its token is reset.
const Portal = doctor.Portal

// invitePermissions is what the invite link asks for.
const invitePermissions = discordgo.PermissionViewChannel | discordgo.PermissionSendMessages |
	discordgo.PermissionEmbedLinks | discordgo.PermissionAttachFiles |
	discordgo.PermissionSendMessagesInThreads | discordgo.PermissionCreatePublicThreads

func inviteLink(application string) string {
	return fmt.Sprintf("https://discord.com/oauth2/authorize?client_id=%s&scope=bot+applications.commands&permissions=%d",
		application, invitePermissions)
}

// Application is what a token leads to.
type Application struct {
	InviteLink string
	// Problems says what is wrong with its settings in the portal, and how to mend each.
	Problems []string
}

// LookUpApplication asks Discord whose token it is. If Discord refuses the token, the error is ErrBadToken.
func LookUpApplication(ctx context.Context, token string, apiURL *url.URL) (Application, error) {
	client := discord.NewClient(discord.Config{Token: token, APIURL: apiURL})
	defer client.Close()
	var found discord.Application
	err := discord.Retry(ctx, realEnvironment().firstRetry, func() (err error) {
		found, err = client.Application(ctx)
		return err
	})
	switch {
	case discord.FailureOf(err).Status == http.StatusUnauthorized:
		return Application{}, ErrBadToken
	case err != nil:
		return Application{}, err
	}
	return Application{InviteLink: inviteLink(found.ID), Problems: doctor.PortalProblems(found)}, nil
}
