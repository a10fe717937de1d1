package duel

import (
	"fmt"
	"maps"
	"slices"

	"duelbot/rules"
	"duelbot/rules/match"
	"duelbot/rules/server"
)

// Snapshot is one stored version of a duel, decoded. It never changes, so any number of goroutines can Load it.
type Snapshot struct {
	data           Data
	participations map[server.MemberID][]Participation
	// match is set once the duel has begun.
	match match.Match
	// stepLog is the log from the entry that opened the current step.
	stepLog []Entry
	presses stepPresses
	recent  recentLog
}

// stepPresses is what the entries of the current step say of who has pressed.
type stepPresses struct {
	// lastMove is each seat's newest press.
	lastMove [rules.MaxSeats]server.InteractionID
	// choices counts each seat's presses, and changes those of a GM.
	choices [rules.MaxSeats]int
	changes int
}

// NewSnapshot decodes what is stored of a duel. The log begins with the entry that opened the current step.
func NewSnapshot(data Data, stepLog []Entry, roles map[server.MemberID][]Participation) (*Snapshot, error) {
	if _, err := ruleSetNamed(data.Rules); err != nil {
		return nil, err
	}
	s := &Snapshot{data: data, participations: roles, stepLog: stepLog}
	s.recent.after = max(data.StepSeq-1, 0)
	if data.Step == 0 {
		return s, nil
	}
	at := slices.IndexFunc(stepLog, func(row Entry) bool { return row.Seq == data.StateSeq })
	if at < 0 {
		return nil, fmt.Errorf("duel %d has no entry %d", data.ID, data.StateSeq)
	}
	var err error
	if s.match, err = match.Decode(data.Rules, stepLog[at].State); err != nil {
		return nil, err
	}
	// The first entry ended the step before, so its press is not one of this step.
	for _, row := range stepLog[1:] {
		if s.replay(row) != nil {
			// The cause is left out because it would quote a sealed choice into the bot's log.
			return nil, fmt.Errorf("entry %d of duel %d cannot be applied", row.Seq, data.ID)
		}
	}
	return s, nil
}

// replay counts an entry of this step, and applies it unless the stored state has it.
func (s *Snapshot) replay(row Entry) error {
	entry, err := s.count(row)
	if err != nil || row.Seq <= s.data.StateSeq {
		return err
	}
	turn, err := s.match.Apply(entry, &rules.Script{})
	s.match = turn.After
	return err
}

// count notes whose press an entry of this step was.
func (s *Snapshot) count(row Entry) (match.Entry, error) {
	entry, err := match.ParseEntry(s.data.Rules, row.Entry)
	switch {
	case err != nil:
	case entry.GM != "":
		s.presses.changes++
	case row.Interaction != "":
		s.presses.lastMove[entry.Seat] = row.Interaction
		s.presses.choices[entry.Seat]++
	}
	return entry, err
}

// Data returns the duel's data, for reading only.
func (s *Snapshot) Data() *Data { return &s.data }

// WithData returns the snapshot after a change that has left the log and the roles as they were.
func (s *Snapshot) WithData(data Data) *Snapshot {
	next := *s
	next.data = data
	return &next
}

// Surroundings is what a duel needs to know of its server and its tournament, which can change while it does not.
type Surroundings struct {
	Theme Theme
	// Tournament is set for a tournament's duel.
	Tournament TournamentInfo
	// NoWords and GMRole are the house rules as they are now.
	NoWords bool
	GMRole  server.RoleID
}

// Load returns a duel that can be changed without changing the snapshot.
func (s *Snapshot) Load(around Surroundings) *Duel {
	d := &Duel{
		loaded:         s,
		data:           s.data.clone(),
		participations: cloneRoles(s.participations),
		match:          s.match,
		gmRole:         around.GMRole,
		noWords:        around.NoWords,
		theme:          around.Theme,
		tournament:     around.Tournament,
	}
	d.loadedProgress = d.progress()
	return d
}

func cloneRoles(roles map[server.MemberID][]Participation) map[server.MemberID][]Participation {
	clone := make(map[server.MemberID][]Participation, len(roles))
	for member, all := range roles {
		clone[member] = slices.Clone(all)
	}
	return clone
}

// Snapshot returns the duel as it is stored once its changes are. It returns nil if those take back some of the log,
// which must then be read again.
func (d *Duel) Snapshot() *Snapshot {
	if d.changes.Undone != nil {
		return nil
	}
	s := &Snapshot{data: d.data.clone(), participations: d.loaded.participations, match: d.match, recent: d.loaded.recent}
	if d.changes.Participations != nil {
		s.participations = cloneRoles(d.participations)
		maps.DeleteFunc(s.participations, func(_ server.MemberID, all []Participation) bool { return len(all) == 0 })
	}
	for _, row := range slices.Concat(d.loaded.stepLog, d.changes.Entries) {
		row = row.withoutEncodings()
		if row.Seq < d.data.StepSeq {
			s.recent = s.recent.with(row, d.isNotable(row))
			continue
		}
		s.stepLog = append(s.stepLog, row)
		if row.Seq == d.data.StepSeq {
			continue
		}
		if _, err := s.count(row); err != nil {
			return nil
		}
	}
	return s
}
