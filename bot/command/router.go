package command

import (
	"context"
	"errors"
	"log/slog"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"
	lru "github.com/hashicorp/golang-lru/v2"

	"duelbot/bot/deliver/panels"
	"duelbot/bot/discord"
	"duelbot/bot/metrics"
	"duelbot/bot/panics"
	"duelbot/bot/render"
	"duelbot/bot/render/card"
	"duelbot/bot/render/control"
	"duelbot/bot/service/view"
	"duelbot/bot/share"
	"duelbot/bot/stack"
	"duelbot/rules/lang"
	"duelbot/rules/refusal"
	"duelbot/rules/server"
	"duelbot/store"
)

// remembered is how many recent interactions, and recent members, the router keeps in mind.
const remembered = 1024

// RouterConfig is what a router works with.
type RouterConfig struct {
	Handlers *Handlers
	Client   *discord.Client
	Panels   *panels.Keeper
	Log      *slog.Logger
	Metrics  *metrics.Metrics
	Language func() lang.Language
	// Welcomes adds a note to the first answer to a manager. Most tests turn it off, to see the answer alone.
	Welcomes bool
	// WithinLimit counts a member's command or press, and reports whether it may be handled.
	WithinLimit func(server.MemberID) bool
	Budget      *share.Budget
	// DeferAfter is how long a reply may take before it is deferred.
	DeferAfter time.Duration
	// Timeout bounds a handler's wait for its turn to write.
	Timeout time.Duration
	// WithTimeout is context.WithTimeout, except that a wait for a VACUUM does not count.
	WithTimeout func(context.Context, time.Duration) (context.Context, context.CancelFunc)
}

// Router takes each event to its handler. It alone recovers, defers, turns a refusal into a message, and logs.
type Router struct {
	config      RouterConfig
	commands    map[string]route
	controls    map[control.Action]route
	gates       map[cost]*share.Gate
	importRests *share.Rests
	// seen spares a repeated delivery a second answer, which Discord would refuse.
	// That a repeat changes nothing does not rest on it, but on the database.
	seen *lru.Cache[string, struct{}]

	// handling is read-locked by each handler, so that Drain can wait for them all.
	handling sync.RWMutex
	stopped  bool
	// running ends when the bot stops, which cuts short the slow commands.
	running context.Context
	stop    context.CancelFunc
}

// NewRouter returns a router that is ready for events.
func NewRouter(config RouterConfig) *Router {
	r := &Router{config: config, commands: map[string]route{}, controls: map[control.Action]route{}}
	for _, each := range config.Handlers.routes() {
		if each.isCommand() {
			r.commands[each.path] = each
		} else {
			r.controls[each.action] = each
		}
	}
	r.gates, r.importRests = newGates(), share.NewRests()
	r.seen, _ = lru.New[string, struct{}](remembered) // It fails only for a size below 1.
	r.running, r.stop = context.WithCancel(context.Background())
	return r
}

// Drain waits for the handlers under way, and lets no more begin.
func (r *Router) Drain() {
	r.stop()
	r.handling.Lock()
	defer r.handling.Unlock()
	r.stopped = true
}

// Interact answers a command, a press or a submitted form.
func (r *Router) Interact(raw *discord.Interaction) {
	stack.Grow()
	r.handleEvent(discord.InteractionEvent, func(ctx context.Context) error { return r.interact(ctx, raw) })
}

// Dispatch handles any other event from the gateway.
func (r *Router) Dispatch(shard store.Shard, event *discordgo.Event) {
	r.handleEvent(event.Type, func(ctx context.Context) error {
		if event.Type == discord.InteractionEvent {
			return errors.New("an interaction could not be decoded")
		}
		return r.config.Handlers.notePresence(ctx, shard, event)
	})
}

func (r *Router) handleEvent(name string, handle func(context.Context) error) {
	r.handling.RLock()
	defer r.handling.RUnlock()
	if r.stopped {
		return
	}
	ctx, cancel := r.config.WithTimeout(context.Background(), r.config.Timeout)
	defer cancel()
	if err := panics.Catch(func() error { return handle(ctx) }); err != nil {
		r.config.Log.Warn("event not handled", "type", name, "cause", err)
	}
}

func (r *Router) interact(ctx context.Context, raw *discord.Interaction) error {
	if repeat, _ := r.seen.ContainsOrAdd(raw.ID, struct{}{}); repeat {
		return nil
	}
	in := interactionOf(raw, r.config.Language())
	answer := r.config.Client.Answer(raw)
	if raw.Type == discordgo.InteractionApplicationCommandAutocomplete {
		return answer.Suggest(context.WithoutCancel(ctx), r.suggest(ctx, in))
	}

	turn := r.config.Panels.Begin(in.actor, answer)
	defer turn.End()
	answered := r.config.Handlers.Cards.HoldFor(in.control.Duel)
	defer answered()
	began := time.Now()
	reply, err := r.respond(ctx, in, answer)
	if keep := reply.message.Panel; keep != nil && err == nil {
		if reply.inPlace {
			turn.KeepInPlace(*keep, in.control.Duel)
		} else {
			turn.Keep(*keep)
		}
	}
	if in.isSealedDescription() {
		return err
	}
	// Neither the control nor the options are logged: they would tell the move.
	r.config.Log.Debug("interaction", "what", in.what(), "result", reply.result)
	r.config.Metrics.NoteInteraction(reply.result, time.Since(began))
	return err
}

// respond runs the handler and sends its reply, after a placeholder if it is slow.
func (r *Router) respond(ctx context.Context, in interaction, answer discord.Answer) (reply, error) {
	// A handler that has used up its time must still be able to say so. Answers have time limits of their own.
	replying := context.WithoutCancel(ctx)
	deferred := make(chan error, 1)
	timer := time.AfterFunc(r.config.DeferAfter, func() { deferred <- answer.Defer(replying) })
	reply := r.replyTo(ctx, in)
	if reply.result != metrics.OK {
		reply.message = render.HandBack(reply.message, in.ownWords())
	}
	send := answer.Private
	switch inTime := timer.Stop(); {
	case !inTime:
		if err := <-deferred; err != nil {
			return reply, err
		}
		send = answer.Edit
	case reply.message.Modal != nil:
		return reply, answer.Modal(replying, *reply.message.Modal)
	case in.onPanel && reply.replacesPanel:
		send, reply.inPlace = answer.Update, true
	}
	err := send(replying, reply.message.Outgoing())
	if discord.RefusedContents(err) && reply.message.HasPictures() {
		// The command has done its work by now, so the member must hear of it.
		err = send(replying, render.PictureRefused(reply.language, reply.message).Outgoing())
	}
	return reply, err
}

// reply is what an interaction is answered with.
type reply struct {
	message render.Message
	// language is set if the handler has succeeded.
	language lang.Language
	result   metrics.Result
	// replacesPanel is unset for a bare refusal, which must leave the member their controls.
	replacesPanel bool
	// inPlace is set if the reply was sent as a change to the message that was pressed.
	inPlace bool
}

func (r *Router) replyTo(ctx context.Context, in interaction) reply {
	var message render.Message
	// A move is answered in its duel's language, and so is spared a query for the server's.
	isMove := in.control.Action == control.Move
	err := panics.Catch(func() (err error) {
		if !isMove {
			if in, err = r.inServersLanguage(ctx, in); err != nil {
				return err
			}
		}
		message, err = r.handle(ctx, in)
		return err
	})
	if err == nil {
		message = r.withWelcome(ctx, in, message)
		return reply{message: message, language: in.language, result: metrics.OK, replacesPanel: true}
	}
	if isMove {
		in, _ = r.inServersLanguage(ctx, in) // The move's own error is the one to tell.
	}
	if refused, hasPanel := errors.AsType[*view.RefusalWithPanel](err); hasPanel {
		r.config.Handlers.retryCard(refused.Panel)
		return reply{message: card.RefusalWithPanel(in.language, refused), result: metrics.Refused, replacesPanel: true}
	}
	if refused, isRefusal := errors.AsType[*refusal.Refusal](err); isRefusal {
		return reply{message: render.Refusal(in.language, refused), result: metrics.Refused}
	}
	r.config.Log.Error("interaction failed", "what", in.what(), "cause", err)
	return reply{message: failureMessage(in.language, err), result: metrics.Failed}
}

// failureMessage claims no more than is known of what was saved.
func failureMessage(l lang.Language, err error) render.Message {
	switch {
	case errors.Is(err, store.ErrDamaged):
		return render.Damaged(l)
	case errors.Is(err, store.ErrUnavailable):
		return render.NotSaved(l)
	}
	return render.Failure(l)
}

// handle finds the interaction's route, and runs it.
func (r *Router) handle(ctx context.Context, in interaction) (render.Message, error) {
	if in.actor.Guild == "" || in.actor.ID == "" {
		return render.Message{}, refusal.DirectMessage
	}
	if !r.config.WithinLimit(in.actor.ID) {
		return render.Message{}, refusal.TooFast.With(lang.Number("Limit", pressesPerSecond))
	}
	if in.path == "" {
		found, known := r.controls[in.control.Action]
		if !known {
			return render.Message{}, refusal.UnknownControl
		}
		return r.runInTurn(ctx, found, in)
	}
	found, known := r.commands[in.path]
	if !known {
		return render.Message{}, refusal.UnknownCommand
	}
	return r.runInTurn(ctx, found, in)
}
