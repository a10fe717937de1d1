package discord

import (
	"context"
	"net/http"
	"net/url"
	"slices"
	"strconv"

	"github.com/bwmarrin/discordgo"
)

// Application is the one to which the token belongs.
type Application struct {
	ID string `json:"id"`
	// InteractionsEndpoint, if set, gets the interactions in place of the gateway.
	InteractionsEndpoint string `json:"interactions_endpoint_url"`
	// Installs says what the Add App button asks for: under "0" in a server, and under "1" for a user.
	Installs map[string]struct {
		Asks *struct {
			Scopes []string `json:"scopes"`
		} `json:"oauth2_install_params"`
	} `json:"integration_types_config"`
	// CustomInstallURL, if set, is where that button leads instead.
	CustomInstallURL string `json:"custom_install_url"`
}

// InstallsWithoutBot reports whether the Add App button gives a server the commands, but no bot to post the cards.
func (a Application) InstallsWithoutBot() bool {
	const inServer = "0"
	asks := a.Installs[inServer].Asks
	return a.CustomInstallURL == "" && asks != nil && !slices.Contains(asks.Scopes, "bot")
}

// Application asks for the bot's own.
func (c *Client) Application(ctx context.Context) (Application, error) {
	return get[Application](ctx, c, discordgo.EndpointOAuth2Application("@me"))
}

// Servers returns the ids of up to so many of the servers that the bot is in.
func (c *Client) Servers(ctx context.Context, most int) ([]string, error) {
	const longestPage = 200
	var ids []string
	endpoint := discordgo.EndpointUserGuilds("@me")
	for len(ids) < most {
		limit := min(most-len(ids), longestPage)
		query := url.Values{"limit": {strconv.Itoa(limit)}}
		if len(ids) > 0 {
			query.Set("after", ids[len(ids)-1])
		}
		// The pages share a rate limit, so they must wait their turn on one route.
		r := request{method: http.MethodGet, url: endpoint + "?" + query.Encode()}
		page, err := decodeAnswer[[]identified](c.paced(ctx, ctx, endpoint, urgent, r))
		if err != nil {
			return nil, err
		}
		for _, server := range page {
			ids = append(ids, server.ID)
		}
		if len(page) < limit {
			break
		}
	}
	return ids, nil
}

func commandsEndpoint(application, guild string) string {
	if guild == "" {
		return discordgo.EndpointApplicationGlobalCommands(application)
	}
	return discordgo.EndpointApplicationGuildCommands(application, guild)
}

// Commands lists the commands that are registered for one server alone, or for "" the global ones.
// It gives way to cards, since a search of every server takes many requests.
func (c *Client) Commands(ctx context.Context, application, guild string) ([]*discordgo.ApplicationCommand, error) {
	r := request{method: http.MethodGet, url: commandsEndpoint(application, guild)}
	return decodeAnswer[[]*discordgo.ApplicationCommand](c.paced(ctx, ctx, r.url, deferrable, r))
}

// scopedCommand has the fields that discordgo lacks. Without them, a member could install
// a global command for themselves, and use it in DMs and in servers where the bot cannot post.
type scopedCommand struct {
	*discordgo.ApplicationCommand
	IntegrationTypes []int `json:"integration_types,omitempty"`
	Contexts         []int `json:"contexts,omitempty"`
}

// Register replaces the application's commands, in one server or for "" in all that have the bot.
// It returns them with their ids.
func (c *Client) Register(
	ctx context.Context, application, guild string, commands []*discordgo.ApplicationCommand,
) ([]*discordgo.ApplicationCommand, error) {
	const installedInServer, usedInServer = 0, 0
	scoped := make([]scopedCommand, len(commands))
	for i, command := range commands {
		scoped[i].ApplicationCommand = command
		if guild == "" {
			scoped[i].IntegrationTypes, scoped[i].Contexts = []int{installedInServer}, []int{usedInServer}
		}
	}
	r, err := jsonRequest(http.MethodPut, commandsEndpoint(application, guild), scoped)
	if err != nil {
		return nil, err
	}
	return decodeAnswer[[]*discordgo.ApplicationCommand](c.paced(ctx, ctx, r.url, urgent, r))
}
