// Package view builds what the renderers are given: cards, panels, chronicles and the like.
// It decides nothing about secrets. It asks the duel what one audience may know, and adds
// the theme and the link to the card.
package view

import (
	"duelbot/bot/service/ledger"
	"duelbot/bot/text/theme"
	"duelbot/rules"
	"duelbot/rules/duel"
	"duelbot/rules/server"
)

// Scene is a duel as one audience may know it, ready to be shown.
type Scene struct {
	duel.Scene
	// OwnTheme is the theme that the duel was given, or nil for its rule set's default.
	OwnTheme *theme.Theme
	// FullNames keeps the fighters' names when a renderer shortens those in the scene. A theme picks schools by them.
	FullNames []string
	// Message is the duel's card, or "" if none is up.
	Message server.MessageID
}

// NewScene takes a scene that the loaded duel has given.
func NewScene(d ledger.Loaded, scene duel.Scene) Scene {
	return Scene{Scene: scene, OwnTheme: d.Theme(), FullNames: scene.Names(), Message: d.Shown.MessageIn(scene.Channel)}
}

// PublicScene returns the duel as anyone may know it.
func PublicScene(d ledger.Loaded) Scene { return NewScene(d, d.PublicScene()) }

// Chronicle is a whole duel, round by round, as one member may know it.
type Chronicle struct {
	Scene
	Stakes string
	// Events are those that were logged, whatever the rules have become since.
	Events []rules.Event
}

// NewChronicle takes the duel's whole archive.
func NewChronicle(d ledger.Loaded, actor server.Actor, archive duel.Archive) (Chronicle, error) {
	scene, events, err := d.Read(actor, archive)
	return Chronicle{Scene: NewScene(d, scene), Stakes: archive.Stakes().Text, Events: events}, err
}

// Listing is an unfinished duel in one member's list.
type Listing struct {
	Scene
	// Mine is set if the duel involves the member, and WaitsForMe if it is their move.
	Mine, WaitsForMe bool
}

// NewListing returns the duel as the actor's list shows it.
func NewListing(d ledger.Loaded, actor server.Actor) (Listing, error) {
	if err := d.Allow(actor, duel.ToRead); err != nil {
		return Listing{}, err
	}
	scene := PublicScene(d)
	return Listing{Scene: scene, Mine: scene.Involves(actor.ID), WaitsForMe: d.WaitsFor(actor.ID)}, nil
}
