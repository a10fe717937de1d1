package command

import (
	"context"
	"errors"
	"strconv"
	"sync"
	"testing"

	"duelbot/bot/internal/refusal"
	"duelbot/bot/internal/render"
	"duelbot/store"
)

func TestFewImportsRunAtOnce(t *testing.T) {
	var gate importers
	importAs := func(member string, work func()) error {
		var in interaction
		in.actor.ID = store.MemberID(member)
		_, err := gate.admitting(func(context.Context, interaction) (render.Message, error) {
			work()
			return render.Message{}, refusal.NoFile
		})(t.Context(), in)
		return err
	}
	want := func(member string, want error) {
		t.Helper()
		if err := importAs(member, func() {}); !errors.Is(err, want) {
			t.Errorf("%s: got %v, want %v", member, err, want)
		}
	}
	var running sync.WaitGroup
	begun, finish := make(chan struct{}), make(chan struct{})
	for i := range importsAtOnce {
		running.Go(func() { _ = importAs(strconv.Itoa(i), func() { begun <- struct{}{}; <-finish }) })
		<-begun
		want("0", refusal.ImportUnderWay)
	}
	want("another", refusal.ImportsBusy)
	close(finish)
	running.Wait()
	want("0", refusal.NoFile)
}
