package store

import (
	"slices"

	"duelbot/rules"
	"duelbot/rules/duel"
	"duelbot/rules/server"
)

// Tournament is a tournament's row and its entrants. A lobby is Pending, and one that was called off is Lapsed.
type Tournament struct {
	ID    duel.TournamentID
	Guild server.GuildID
	// Home is Channel or, if that is a thread, its parent.
	Channel, Home server.ChannelID
	Phase         duel.Phase
	// Name is Organiser's words.
	Name      string
	Organiser server.MemberID
	// ForgottenOrganiser takes the place of Organiser until the tournament is over, so that it still counts as theirs.
	ForgottenOrganiser server.MemberHash
	// Terms and Bracket are JSON that names nobody. Bracket is "" until the start.
	Terms, Bracket string
	Theme          duel.ThemeID
	Entrants       []Entrant
	// Champion is empty if an NPC has won, or nobody.
	Champion server.MemberID
	EndedAt  duel.Instant
	// DueAt is when the sweeper must next look at the tournament.
	DueAt duel.Instant
	// Rev rises with each change that the board must show.
	Rev int

	storedEntrants []Entrant
}

// Payer returns for whom the tournament's work counts.
func (t *Tournament) Payer() server.Payer {
	return server.NewPayer(t.Guild, t.Organiser, t.ForgottenOrganiser)
}

// Entrant is a member who has joined a tournament, or an NPC that one has entered.
type Entrant struct {
	// Author is the member, or whoever wrote the NPC. It is empty for one who is forgotten.
	Author server.MemberID
	// SharedBy is as in a Seat.
	SharedBy server.MemberID
	NPC      bool
	// Body is their name and their sheet, as JSON.
	Body string
}

func (t *Tournament) columns() columns {
	return columns{
		{"guild", &t.Guild}, {"channel", &t.Channel}, {"home", &t.Home}, {"phase", &t.Phase},
		{"name", &t.Name}, {"organiser", &t.Organiser}, {"terms", &t.Terms}, {"theme", &t.Theme},
		{"bracket", &t.Bracket}, {"champion", &t.Champion}, {"ended_at", &t.EndedAt}, {"due_at", &t.DueAt},
		{"rev", &t.Rev}, {"forgotten_organiser", &t.ForgottenOrganiser},
	}
}

// Tournament loads one, or returns ErrNotFound.
func (tx *Tx) Tournament(id duel.TournamentID) (*Tournament, error) {
	t, err := first(rows(tx, func(t *Tournament) []any { return t.columns().fields() },
		`SELECT `+new(Tournament).columns().names()+` FROM tournaments WHERE id = ?`, id))
	if err != nil {
		return nil, err
	}
	t.ID = id
	t.Entrants, err = structs[Entrant](tx,
		`SELECT author, npc, body, lender AS shared_by FROM entrants WHERE tournament = ? ORDER BY number`, id)
	t.storedEntrants = slices.Clone(t.Entrants)
	return &t, err
}

// SaveTournament writes a tournament. A new one gets its number.
func (tx *Tx) SaveTournament(t *Tournament) (err error) {
	row := t.columns()
	if t.ID == 0 {
		t.ID, err = value[duel.TournamentID](tx, `INSERT `+row.into("tournaments")+` RETURNING id`, row.fields()...)
	} else {
		err = tx.exec(`UPDATE tournaments SET `+row.assignments()+` WHERE id = ?`, append(row.fields(), t.ID)...)
	}
	if err != nil || slices.Equal(t.Entrants, t.storedEntrants) {
		return err
	}
	if err := tx.exec(`DELETE FROM entrants WHERE tournament = ?`, t.ID); err != nil {
		return err
	}
	for number, e := range t.Entrants {
		err := tx.exec(`INSERT INTO entrants VALUES (?, ?, ?, ?, ?, ?)`, t.ID, number, e.Author, e.NPC, e.Body, e.SharedBy)
		if err != nil {
			return err
		}
	}
	t.storedEntrants = slices.Clone(t.Entrants)
	return nil
}

// TournamentDuel is how one of a tournament's duels stands.
type TournamentDuel struct {
	ID      duel.ID
	Channel server.ChannelID
	Phase   duel.Phase
	Ending  duel.Ending
	Rounds  int
	// Winner is rules.NoSeat if there is none.
	Winner rules.Seat
}

// TournamentDuels lists the duels that a tournament has opened, oldest first.
func (tx *Tx) TournamentDuels(id duel.TournamentID) ([]TournamentDuel, error) {
	return structs[TournamentDuel](tx, `
		SELECT id, channel, phase, ending, rounds,
			coalesce((SELECT seat FROM seats WHERE duel = id AND result = ?), ?) AS winner
		FROM duels WHERE tournament > 0 AND tournament = ? ORDER BY id`, duel.Won, rules.NoSeat, id)
}

// TournamentInfo returns a tournament's name, its payer, and the members who have joined it.
func (tx *Tx) TournamentInfo(id duel.TournamentID) (info duel.TournamentInfo, err error) {
	var t Tournament
	err = tx.queryRow(`SELECT name, guild, organiser, forgotten_organiser FROM tournaments WHERE id = ?`, id).
		Scan(&info.Name, &t.Guild, &t.Organiser, &t.ForgottenOrganiser)
	if err != nil {
		return info, err
	}
	info.Payer = t.Payer()
	info.Entrants, err = values[server.MemberID](tx, `SELECT author FROM entrants WHERE tournament = ? AND NOT npc`, id)
	return info, err
}

// MarkTournamentDue has the sweeper look at a running tournament.
func (tx *Tx) MarkTournamentDue(id duel.TournamentID, at duel.Instant) error {
	return tx.exec(`UPDATE tournaments SET due_at = ? WHERE id = ? AND phase = 'live'`, at, id)
}

// MarkBoardBehind has a tournament's board drawn again.
func (tx *Tx) MarkBoardBehind(id duel.TournamentID) error {
	return tx.exec(`UPDATE tournaments SET rev = rev + 1 WHERE id = ?`, id)
}

// Organisers lists the organiser of each of a server's lobbies and running tournaments, also one who is forgotten.
func (tx *Tx) Organisers(guild server.GuildID) ([]server.Payer, error) {
	open, err := rows(tx, func(t *Tournament) []any { return []any{&t.Guild, &t.Organiser, &t.ForgottenOrganiser} }, `
		SELECT guild, organiser, forgotten_organiser FROM tournaments WHERE guild = ? AND phase IN ('open', 'live')`, guild)
	var organisers []server.Payer
	for _, t := range open {
		organisers = append(organisers, t.Payer())
	}
	return organisers, err
}

// CurrentTournaments lists a channel's lobbies and running tournaments or, if it has none, its last tournament.
func (tx *Tx) CurrentTournaments(guild server.GuildID, channel server.ChannelID) ([]duel.TournamentID, error) {
	const here = `SELECT id FROM tournaments WHERE guild = ? AND channel = ?`
	open, err := values[duel.TournamentID](tx, here+` AND phase IN ('open', 'live') ORDER BY id`, guild, channel)
	if err != nil || open != nil {
		return open, err
	}
	return values[duel.TournamentID](tx, here+` ORDER BY id DESC LIMIT 1`, guild, channel)
}

const tournamentsOf = `
	SELECT id FROM tournaments WHERE guild = ?2
	AND (organiser = ?1 OR id IN (SELECT tournament FROM entrants WHERE author = ?1))`

// TournamentsOf lists every tournament that a member has organised or joined.
func (tx *Tx) TournamentsOf(member server.Member) ([]duel.TournamentID, error) {
	return values[duel.TournamentID](tx, tournamentsOf, member.ID, member.Guild)
}

// Title is a tournament that a member has won.
type Title struct {
	ID      duel.TournamentID
	Name    string
	Channel server.ChannelID
	EndedAt duel.Instant
}

// Titles lists those of a member, the latest first.
func (tx *Tx) Titles(member server.Member) ([]Title, error) {
	return structs[Title](tx, `
		SELECT id, name, channel, ended_at FROM tournaments WHERE guild = ? AND phase = 'finished' AND champion = ?
		ORDER BY ended_at DESC, id DESC`, member.Guild, member.ID)
}
