package command

import (
	"context"
	"slices"
	"sync"

	"duelbot/bot/internal/refusal"
	"duelbot/bot/internal/render"
	"duelbot/store"
)

// importsAtOnce bounds the memory that files take, from their download until they are saved.
const importsAtOnce = 3

// importers are the members whose imports are under way.
type importers struct {
	mutex   sync.Mutex
	members []store.MemberID
}

// admitting has a handler run only if there is room for one more import. Nobody waits: a queue would need a limit too.
func (i *importers) admitting(run handler) handler {
	return func(ctx context.Context, in interaction) (render.Message, error) {
		if err := i.enter(in.actor.ID); err != nil {
			return render.Message{}, err
		}
		defer i.leave(in.actor.ID)
		return run(ctx, in)
	}
}

func (i *importers) enter(member store.MemberID) error {
	i.mutex.Lock()
	defer i.mutex.Unlock()
	switch {
	case slices.Contains(i.members, member):
		return refusal.ImportUnderWay
	case len(i.members) == importsAtOnce:
		return refusal.ImportsBusy
	}
	i.members = append(i.members, member)
	return nil
}

func (i *importers) leave(member store.MemberID) {
	i.mutex.Lock()
	defer i.mutex.Unlock()
	i.members = slices.DeleteFunc(i.members, func(other store.MemberID) bool { return other == member })
}
