package bot

import (
	"log/slog"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/bwmarrin/discordgo"

	"duelbot/bot/discord"
	"duelbot/bot/standin"
	"duelbot/rules/server"
)

const guildCommandsRoute = "/applications/{application_id}/guilds/{guild_id}/commands"

// Introduce does what a start with that setting of guild does about the commands.
func (t *table) Introduce(guild string) error {
	log := slog.New(slog.NewTextHandler(t, nil))
	b := newBot(Config{Token: standin.Token, APIURL: t.server.URL(), Guild: server.GuildID(guild), Log: log}, t.env)
	defer b.client.Close()
	learned, err := b.introduce(t.Context())
	if err == nil {
		b.removeStaleCommands(t.Context(), learned)
	}
	return err
}

// PlantCommand registers a command as another build would, which removes no copies.
func (t *table) PlantCommand(guild, name string) {
	t.Helper()
	client := discord.NewClient(discord.Config{Token: standin.Token, APIURL: t.server.URL()})
	defer client.Close()
	_, err := client.Register(t.Context(), "1", guild, []*discordgo.ApplicationCommand{{Name: name, Description: "Old"}})
	t.must(err)
}

// wantDuelCommands checks how many times each server shows /duel.
func (t *table) wantDuelCommands(want map[string]int) {
	t.Helper()
	for guild, times := range want {
		shown := slices.DeleteFunc(t.server.CommandsIn(guild), func(c standin.Command) bool { return c.Name != "duel" })
		if len(shown) != times {
			t.Errorf("server %s shows /duel %d times, want %d", guild, len(shown), times)
		}
	}
}

// addGuilds returns the last of them.
func (t *table) addGuilds(count int) (last string) {
	for range count {
		last = t.server.AddGuild()
	}
	return last
}

func TestCommandsAreForServersThatHaveTheBot(t *testing.T) {
	table := newIdleTable(t)
	table.must(table.Introduce(""))
	table.wantDuelCommands(map[string]int{table.channel.Guild: 1})
	for _, c := range table.server.Commands() {
		if !slices.Equal(c.IntegrationTypes, []int{0}) || !slices.Equal(c.Contexts, []int{0}) {
			t.Errorf("/%s has the integration types %v and the contexts %v", c.Name, c.IntegrationTypes, c.Contexts)
		}
	}
}

func TestChangingGuildLeavesNoCopies(t *testing.T) {
	table := newIdleTable(t)
	a, b := table.addGuilds(210), table.channel.Guild // A is on the second page of the bot's servers.
	for _, step := range []struct {
		guild    string
		inA, inB int
	}{{"", 1, 1}, {a, 1, 0}, {b, 0, 1}, {a, 1, 0}, {"", 1, 1}} {
		table.must(table.Introduce(step.guild))
		table.wantDuelCommands(map[string]int{a: step.inA, b: step.inB})

		var requests atomic.Int32
		table.server.SetFault(func(standin.Request) *standin.Fault { requests.Add(1); return nil })
		table.must(table.Introduce(step.guild))
		if requests.Load() > 6 {
			t.Errorf("a start with guild %q unchanged took %d requests", step.guild, requests.Load())
		}
	}
}

func TestTheBotStartsThoughItCannotRemoveStaleCommandsYet(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		method, route string
		fault         standin.Fault
	}{
		"removing fails":        {"PUT", guildCommandsRoute, standin.Fault{Status: 500}},
		"removing is refused":   {"PUT", guildCommandsRoute, standin.Fault{Status: 400, Code: 30034}},
		"looking has no answer": {"GET", guildCommandsRoute, standin.Fault{}},
		"the servers are kept":  {"GET", "/users/@me/guilds", standin.Fault{Status: 403}},
		"no global list":        {"GET", "/applications/{application_id}/commands", standin.Fault{Status: 500}},
	} {
		t.Run(name, func(t *testing.T) {
			table := newIdleTable(t)
			oldHome := table.addGuilds(fewServers + 1)
			table.must(table.Introduce(oldHome))
			var failures atomic.Int32
			table.server.SetFault(func(r standin.Request) *standin.Fault {
				if r.Method != c.method || r.Route != c.route {
					return nil
				}
				failures.Add(1)
				return &c.fault
			})
			ended := table.Launch()
			table.Until("the bot is up", func() bool {
				select {
				case err := <-ended:
					t.Fatalf("the bot has stopped: %v", err)
				default:
				}
				return table.server.Connected() == 1 && failures.Load() > 0
			})
			table.Member("Ayla").Run("/duel help").Want("/duel start")

			table.server.SetFault(nil)
			table.Until("the stale commands are gone", func() bool {
				return len(table.server.CommandsIn(oldHome)) == len(table.server.CommandsIn(table.channel.Guild))
			})
			table.wantDuelCommands(map[string]int{oldHome: 1})
		})
	}
}

func TestASmallBotRemovesCopiesAtAnyStart(t *testing.T) {
	table := newIdleTable(t)
	table.must(table.Introduce(""))
	table.PlantCommand(table.channel.Guild, "duel")
	table.wantDuelCommands(map[string]int{table.channel.Guild: 2})
	table.must(table.Introduce(""))
	table.wantDuelCommands(map[string]int{table.channel.Guild: 1})
}

func TestAServerThatHidesItsCommandsDoesNotStopTheStart(t *testing.T) {
	table := newIdleTable(t)
	table.server.SetFault(func(r standin.Request) *standin.Fault {
		if r.Route == guildCommandsRoute {
			return &standin.Fault{Status: 403, Code: 50001}
		}
		return nil
	})
	table.must(table.Introduce(""))
	table.wantDuelCommands(map[string]int{table.channel.Guild: 1})
}

func TestAGuildWithoutTheBotLeavesTheCommandsWhereTheyWere(t *testing.T) {
	table := newIdleTable(t)
	table.must(table.Introduce(""))
	if err := table.Introduce("42"); err == nil || !strings.Contains(err.Error(), "invite it with https://") {
		t.Errorf("got %v", err)
	}
	table.wantDuelCommands(map[string]int{table.channel.Guild: 1})
}
