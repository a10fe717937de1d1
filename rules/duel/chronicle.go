package duel

import (
	"duelbot/rules"
	"duelbot/rules/match"
	"duelbot/rules/server"
)

// Read returns the duel and all of its events as far as the actor may know them, given the whole archive.
// A duel under way gives only what its cards have told.
func (d *Duel) Read(actor server.Actor, archive Archive) (Scene, []rules.Event, error) {
	if err := d.Allow(actor, ToRead); err != nil {
		return Scene{}, nil, err
	}
	if d.data.Phase != Finished {
		if err := d.needPlaying(); err != nil {
			return Scene{}, nil, err
		}
	}
	audience := rules.Audience{GM: d.seesVeiledSheets(d.participantOf(actor))}
	events, err := d.tell(archive, 0, ToTheEnd, audience)
	return d.scene(audience), events, err
}

// MatchStates is how a match went. It holds secrets, and is for a chart alone, which draws only what its audience may know.
type MatchStates struct {
	Cast   []match.Fighter
	States []match.Match
}

// Files is what a finished duel's attachments are made from.
type Files struct {
	MatchStates
	// Audience is for whom the chart is to be drawn.
	Audience rules.Audience
	// Record is nil if it would show the member an NPC's sheet.
	Record *match.Record
}

// Files returns what goes with the chronicle of a finished duel.
func (d *Duel) Files(actor server.Actor, archive Archive) (Files, error) {
	if err := d.Allow(actor, ToRead); err != nil {
		return Files{}, err
	}
	record, err := d.Record(archive)
	if err != nil {
		return Files{}, err
	}
	course, err := d.MatchStates(archive.Log)
	if err != nil {
		return Files{}, err
	}
	who := d.participantOf(actor)
	files := Files{MatchStates: course, Audience: rules.Audience{GM: d.seesVeiledSheets(who)}}
	if d.mayHaveRecord(who) {
		files.Record = &record
	}
	return files, nil
}

// MatchStates returns the fighters, and the states that the match went through.
func (d *Duel) MatchStates(log []Entry) (MatchStates, error) {
	var course MatchStates
	for _, s := range d.data.Seats {
		course.Cast = append(course.Cast, s.fighter())
	}
	for _, row := range log {
		entry, err := d.entryOf(row)
		if err != nil {
			return MatchStates{}, err
		}
		// Narration survives an undo, so the state stored with it can belong to a round that was undone.
		if len(row.State) == 0 || outlivesUndo(entry) {
			continue
		}
		state, err := match.Decode(d.data.Rules, row.State)
		if err != nil {
			return MatchStates{}, err
		}
		course.States = append(course.States, state)
	}
	return course, nil
}
