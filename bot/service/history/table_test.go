package history_test

import (
	"testing"

	"duelbot/bot/service/servicetest"
)

type member = servicetest.Member

var exchange = servicetest.Exchange

func newTable(t *testing.T) *servicetest.Table {
	t.Helper()
	t.Parallel()
	return servicetest.New(t)
}

func want[T any](t testing.TB, what string, got, wanted T) {
	t.Helper()
	servicetest.Want(t, what, got, wanted)
}
