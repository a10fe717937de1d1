package bot

import (
	"bytes"
	"context"
	"image"
	"image/png"
	"os"

	"duelbot/bot/render"
	"duelbot/bot/service/servicetest"
	"duelbot/rules/npc"
	"duelbot/rules/pressure"
	"duelbot/rules/server"
)

// This file spares each table the costly work that would come out the same at all of them.

// sharedMind solves each game once for all tests. A mind's choices never depend on what it remembers.
var sharedMind = npc.NewMind()

// provideDatabase copies the empty database to the table's path, unless the test has put a file there.
func (t *table) provideDatabase() {
	t.Helper()
	if _, err := os.Stat(t.path); err == nil {
		return
	}
	t.must(servicetest.WriteEmptyDatabase(t.path))
}

// evenAppraiser says that all gear is as good as a sword. Working out the true score means solving a game.
type evenAppraiser struct{}

func (evenAppraiser) Appraise(context.Context, server.Member, pressure.Weapon, pressure.Skill) (float64, error) {
	return 0.5, nil
}

// withRealAppraisals is for the tests that read what gear is worth.
func withRealAppraisals(t *table) { t.env.appraiser = nil }

// paintNothing gives a card or a board a picture of one pixel.
func paintNothing(render.Picture) ([]byte, error) {
	var file bytes.Buffer
	err := png.Encode(&file, image.NewGray(image.Rect(0, 0, 1, 1)))
	return file.Bytes(), err
}

// withRealPictures is for the tests that look at the pictures of cards and boards, or that they can be drawn.
func withRealPictures(t *table) { t.env.paint = nil }
