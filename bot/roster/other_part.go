package roster

// otherPart is a second table, or a list of notes or loot, within a roster's file.
type otherPart struct {
	// start is the index of its heading or title.
	start int
	// hasNumbers is set if its rows may have numbers where NPCs have stats.
	hasNumbers bool
	// layout is set for a second table of NPCs.
	layout []Column
}

// partAt returns the part that a row belongs to, given that of the row above. It is nil within the roster's own table.
func (j rowJudge) partAt(i int, above *otherPart) *otherPart {
	row := j.rows[i]
	if row.repeatsHeadings {
		return nil
	}
	continues := above != nil && above.takes(row, i)
	if continues && above.hasNumbers && !row.isSecondHeader {
		return above
	}
	if started := j.partStartedBy(i); started != nil || !continues {
		return started
	}
	return above
}

func (p *otherPart) takes(row rowShape, i int) bool {
	switch {
	case row.hasStats:
		return p.hasNumbers
	case row.filled == 1 && sectionTitle.MatchString(row.text):
		return false
	case row.startsGroup && i > p.start+1:
		return p.hasNumbers && row.filled > 1
	}
	return true
}

// partStartedBy is rule 1 of rowJudge.
func (j rowJudge) partStartedBy(i int) *otherPart {
	row := j.rows[i]
	switch {
	case row.hasStats:
		return nil
	case row.isSecondHeader:
		return &otherPart{start: i, hasNumbers: true, layout: row.secondLayout}
	case j.isRowOfHeadings(i):
		return &otherPart{start: i, hasNumbers: row.hasWordForNumber}
	case row.filled == 1 && lootTitle.MatchString(row.text):
		return &otherPart{start: i, hasNumbers: true}
	case row.filled == 1 && listTitle.MatchString(row.text):
		return &otherPart{start: i}
	}
	return nil
}

// isRowOfHeadings tells "Ship,Crew" from an NPC without stats, and from one with a word in place of its health.
func (j rowJudge) isRowOfHeadings(i int) bool {
	row := j.rows[i]
	if !row.couldBeHeadings || i == 0 || i == len(j.rows)-1 {
		return false
	}
	if row.otherHeadings > 1 || otherHeading.MatchString(row.text) || row.otherHeadings > 0 && row.hasWordForNumber {
		return true
	}
	if j.style.isLabel(row.text) && row.name != "" {
		return false // It is a title, with a remark beside it.
	}
	above := j.rows[i-1]
	isAtTopOfGroup := row.startsGroup || above.filled == 1 && (above.startsGroup || j.whyOdd(i-1) != "")
	switch {
	case isAtTopOfGroup:
		next := j.rows[i+1]
		nextIsNoNPC := !next.startsGroup && !next.hasStats && !next.hasUsualValue
		return row.hasWordForNumber || nextIsNoNPC && (j.profile.hasNumbers() || row.standsOutLikeHeader)
	case row.hasBadNumber && row.name != "" && j.nextHasStats(i):
		return false // It could as well be an NPC, so the cell is refused.
	}
	return row.hasWordForNumber && above.hasStats
}
