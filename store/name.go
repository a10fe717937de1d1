package store

import "duelbot/rules/server"

// PutName notes the name that a member goes by in a server.
func (tx *Tx) PutName(member server.Member, name string) error {
	return tx.exec(`INSERT INTO member_names VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET name = ?3 WHERE name != ?3`,
		member.ID, member.Guild, name)
}

// Names returns the names of some of a server's members.
func (tx *Tx) Names(guild server.GuildID, members []server.MemberID) (server.MemberNames, error) {
	names := server.MemberNames{}
	for _, member := range members {
		name, err := valueOrZero[string](tx, `SELECT name FROM member_names WHERE owner = ? AND guild = ?`, member, guild)
		if err != nil {
			return nil, err
		}
		if name != "" {
			names[member] = name
		}
	}
	return names, nil
}
