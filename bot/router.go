package bot

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"runtime/debug"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"
	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/time/rate"

	"duelbot/bot/internal/discord"
	"duelbot/bot/internal/render"
	duel "duelbot/bot/internal/service"
	"duelbot/store"
)

// The limit on one member's commands and presses.
const (
	pressesPerSecond = 20
	pressBurst       = 300
)

// remembered is how many recent interactions, and recent members, the router keeps in mind.
const remembered = 1024

// router takes each event to its handler. It alone recovers, defers, turns a refusal into a message, and logs.
type router struct {
	*Bot
	// seen spares a repeated delivery a second answer, which Discord would refuse.
	// That a repeat changes nothing does not rest on it, but on the database.
	seen   *lru.Cache[string, struct{}]
	limits *lru.Cache[store.MemberID, *rate.Limiter]

	// handling is read-locked by each handler, so that drain can wait for them all.
	handling sync.RWMutex
	stopped  bool
	// ctx ends when the bot stops. It cuts short only work that changes nothing.
	ctx  context.Context
	stop context.CancelFunc
}

func newRouter(b *Bot) *router {
	r := &router{Bot: b}
	r.ctx, r.stop = context.WithCancel(context.Background())
	// These fail only for a size below 1.
	r.seen, _ = lru.New[string, struct{}](remembered)
	r.limits, _ = lru.New[store.MemberID, *rate.Limiter](remembered)
	return r
}

// drain waits for the handlers under way, and lets no more begin.
func (r *router) drain() {
	r.stop()
	r.handling.Lock()
	defer r.handling.Unlock()
	r.stopped = true
}

func (r *router) dispatch(shard store.Shard, event *discordgo.Event) {
	r.handling.RLock()
	defer r.handling.RUnlock()
	if r.stopped {
		return
	}
	ctx, cancel := context.WithTimeout(context.Background(), r.env.handlerTimeout)
	defer cancel()
	err := recovering(func() error {
		if created, is := event.Struct.(*discordgo.InteractionCreate); is {
			return r.interact(ctx, created.Interaction, event.RawData)
		}
		return r.noteServers(ctx, shard, event)
	})
	if err != nil {
		r.log.Warn("event not handled", "type", event.Type, "cause", err)
	}
}

// recovering turns a panic into an error. Its stack is left without the arguments, which may hold a move.
func recovering(work func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = errors.New(stackArguments.ReplaceAllString(fmt.Sprintf("panic: %v\n%s", cause, debug.Stack()), "(…)"))
		}
	}()
	return work()
}

var stackArguments = regexp.MustCompile(`(?m)\([^()]*\)$`)

// noteServers learns in which servers the bot is.
func (r *router) noteServers(ctx context.Context, shard store.Shard, event *discordgo.Event) error {
	switch e := event.Struct.(type) {
	case *discordgo.Ready:
		present := map[store.GuildID]bool{}
		for _, guild := range e.Guilds {
			present[store.GuildID(guild.ID)] = true
		}
		return r.duels.Reconcile(ctx, shard, present)
	case *discordgo.GuildCreate:
		return r.duels.Joined(ctx, store.GuildID(e.ID))
	case *discordgo.GuildDelete:
		if !e.Unavailable {
			return r.duels.Removed(ctx, store.GuildID(e.ID))
		}
	}
	return nil
}

func (r *router) interact(ctx context.Context, raw *discordgo.Interaction, payload []byte) error {
	// discordgo hands over what it failed to decode, too.
	if raw == nil || raw.ID == "" {
		return errors.New("an interaction could not be decoded")
	}
	if repeat, _ := r.seen.ContainsOrAdd(raw.ID, struct{}{}); repeat {
		return nil
	}
	in, answer := decodeInteraction(raw, payload), r.client.Answer(raw)
	// A handler that has used up its time must still be able to say so. Answers have time limits of their own.
	replying := context.WithoutCancel(ctx)
	if raw.Type == discordgo.InteractionApplicationCommandAutocomplete {
		return answer.Suggest(replying, r.suggest(ctx, in))
	}

	defer r.publisher.holdFor(in.control.Duel)()
	began := time.Now()
	thought := make(chan error, 1)
	slow := time.AfterFunc(r.env.deferAfter, func() { thought <- answer.Defer(replying) })
	var message render.Message
	err := recovering(func() (err error) {
		message, err = r.handle(ctx, in)
		return err
	})
	result, inPlace := answered, in.onPanel
	if err != nil {
		message, result, inPlace = r.explain(ctx, in, err)
	}

	switch {
	case !slow.Stop():
		if err = <-thought; err == nil {
			err = answer.Fill(replying, outgoing(message))
		}
	case inPlace:
		err = answer.Update(replying, outgoing(message))
	default:
		err = answer.Private(replying, outgoing(message))
	}
	// Neither the control nor the options are logged: they would tell the move.
	r.log.Debug("interaction", "what", in.what(), "result", result)
	r.metrics.noteInteraction(result, time.Since(began))
	return err
}

func (r *router) handle(ctx context.Context, in interaction) (render.Message, error) {
	switch {
	case in.actor.Guild == "" || in.actor.ID == "":
		return render.Message{}, duel.Refuse("Duels are fought in a server, not in direct messages. Use this command in a channel there.")
	case !r.withinLimit(in.actor.ID):
		return render.Message{}, duel.Refuse("That is more than the limit of %d presses a second, so this one was not played. Wait a moment.", pressesPerSecond)
	case in.path == "":
		return r.press(ctx, in)
	}
	command, known := r.commands[in.path]
	if !known {
		return render.Message{}, duel.Refuse("I do not know that command. `/duel help` lists the ones I do.")
	}
	return command.run(ctx, in)
}

func (r *router) withinLimit(member store.MemberID) bool {
	if r.env.unlimited {
		return true
	}
	limiter, known := r.limits.Get(member)
	if !known {
		limiter = rate.NewLimiter(pressesPerSecond, pressBurst)
		r.limits.Add(member, limiter)
	}
	return limiter.AllowN(r.env.now(), 1)
}

// explain turns an error into the member's message. Only one that comes with a panel replaces the panel pressed.
func (r *router) explain(ctx context.Context, in interaction, err error) (message render.Message, result result, inPlace bool) {
	if refusal, is := errors.AsType[*duel.Refusal](err); is {
		if refusal.Panel != nil {
			r.retryCard(ctx, *refusal.Panel)
		}
		return render.Refusal(refusal), refused, in.onPanel && refusal.Panel != nil
	}
	r.log.Error("interaction failed", "what", in.what(), "cause", err)
	if errors.Is(err, store.ErrUnavailable) {
		return render.Notice("I could not save that: my database is full, locked or failing. Nothing has changed, and nothing earlier is lost. Try again in a moment, and tell whoever runs the bot if it goes on."), failed, false
	}
	return render.Notice("Something went wrong on my side. Your duel is safe: **My panel** shows where it stands. Tell whoever runs the bot if this goes on."), failed, false
}

// outgoing returns a rendered message as it is sent: whole, so that an edit leaves nothing of the old.
func outgoing(m render.Message) discord.Message {
	out := discord.Message{Content: m.Content, Embeds: []*discordgo.MessageEmbed{}, Components: m.Rows}
	if m.Embed != nil {
		out.Embeds = append(out.Embeds, m.Embed)
	}
	for _, member := range m.Ping {
		out.AllowedMentions.Users = append(out.AllowedMentions.Users, string(member))
	}
	for _, file := range m.Files {
		out.Files = append(out.Files, discord.File(file))
	}
	return out
}
