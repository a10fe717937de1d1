package duel

import "duelbot/rules/server"

// A mention in an embed can show as a raw id, so the names that members go by are stored.

// noteName has a member's name stored, as Discord has just given it.
func (d *Duel) noteName(person server.Person) {
	if person.Name == "" {
		return
	}
	if d.changes.Names == nil {
		d.changes.Names = server.MemberNames{}
	}
	d.changes.Names[person.ID] = person.Name
}

// NamesToRead lists whose names SetNames must be told. The GM, and who plays an NPC, are named only up to step 1.
func (d *Duel) NamesToRead() []server.MemberID {
	if d.data.GM == "" || d.data.Step > 1 {
		return nil
	}
	return append(d.membersOf(d.npcs()), d.data.GM)
}

// SetNames tells the duel the stored names of those whom NamesToRead lists.
func (d *Duel) SetNames(names server.MemberNames) { d.names = names }

// nameOf returns the name that a member goes by, or "" if it is not known.
func (d *Duel) nameOf(member server.MemberID) string {
	if name, noted := d.changes.Names[member]; noted {
		return name
	}
	return d.names[member]
}
