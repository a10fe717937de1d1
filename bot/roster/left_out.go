package roster

import (
	"errors"
	"slices"

	"duelbot/rules/lang"
	"duelbot/rules/names"
	"duelbot/rules/sheet"
)

// LeftOutRow is a row that is unlike the NPCs of its table, such as a title or a row of another table.
type LeftOutRow struct {
	Number int    `json:"number"`
	Text   string `json:"text"`
	Reason Reason `json:"reason"`
	// NPC is what the row becomes if the GM asks for it. It is nil if the row cannot be read as one.
	NPC *sheet.Fighter `json:"npc,omitempty"`
	// NPCsAbove counts the file's NPCs that come before the row.
	NPCsAbove     int  `json:"npcs_above"`
	DefaultHealth bool `json:"default_health,omitempty"`
}

// Phrase says, for example, `row 2 ("ACT TWO"): a title or a note`.
func (r LeftOutRow) Phrase() lang.Phrase { return lang.New(r.key(), r.values()...) }

func (r LeftOutRow) String() string { return r.Phrase().String() }

func (r LeftOutRow) key() lang.Key { return lang.KeyOf("roster.left_out", r.Reason) }

func (r LeftOutRow) values() []lang.Value {
	return []lang.Value{lang.Number("Row", r.Number), lang.Text("Text", escapeQuoted(r.Text))}
}

// CountIncludable counts the rows that WithLeftOutRows would add.
func (f File) CountIncludable() (count int) {
	for _, row := range f.LeftOut {
		if row.NPC != nil {
			count++
		}
	}
	return count
}

// WithLeftOutRows returns the file with every left-out row that can be an NPC in its place among the others.
func (f File) WithLeftOutRows() File {
	whole := f
	whole.NPCs, whole.LeftOut, whole.DefaultHealth = nil, nil, slices.Clone(f.DefaultHealth)
	copied := 0
	for _, row := range f.LeftOut {
		whole.NPCs = append(whole.NPCs, f.NPCs[copied:row.NPCsAbove]...)
		copied = row.NPCsAbove
		if row.NPC == nil {
			row.NPCsAbove = len(whole.NPCs)
			whole.LeftOut = append(whole.LeftOut, row)
			continue
		}
		whole.NPCs = append(whole.NPCs, *row.NPC)
		if row.DefaultHealth {
			whole.DefaultHealth = append(whole.DefaultHealth, row.NPC.Name)
		}
	}
	whole.NPCs = append(whole.NPCs, f.NPCs[copied:]...)
	return whole
}

// leaveOut notes an odd row, with the NPC that it would be.
func (r *fileReader) leaveOut(row row, odd oddRow) {
	left := LeftOutRow{Number: row.number, Text: odd.text, Reason: odd.reason, NPCsAbove: len(r.npcs)}
	layout := r.layout
	if odd.layout != nil {
		layout = odd.layout
	}
	cells, err := row.byColumn(layout)
	if odd.reason == NoName && err == nil && cells.allOptional() {
		return // A remark in a column that is ignored could never have been an NPC.
	}
	if err == nil && !odd.isHeader && len(r.leftOut) < MaxNPCs {
		if npc, problems := r.npcOf(cells); problems == nil {
			left.NPC, left.DefaultHealth = &npc, r.getsDefaultHealth(cells)
		}
	}
	r.leftOut = append(r.leftOut, left)
}

// ruleOutRepeatedNames keeps a left-out row from becoming a second NPC of some name.
func (r *fileReader) ruleOutRepeatedNames() {
	for i, row := range r.leftOut {
		if row.NPC == nil {
			continue
		}
		if key := names.Key(row.NPC.Name); r.rowOf[key] != 0 || len(r.rowOf) >= MaxNPCs {
			r.leftOut[i].NPC = nil
		} else {
			r.rowOf[key] = row.Number
		}
	}
}

// errNoNPCs says what a file has under its header instead.
func (r *fileReader) errNoNPCs() error {
	problems := []error{lang.Error("roster.no_npcs")}
	for _, row := range r.leftOut[:min(len(r.leftOut), problemsListed)] {
		problems = append(problems, lang.Error(row.key(), row.values()...))
	}
	if r.leftOut != nil {
		problems = append(problems, lang.Error("roster.no_npcs_advice"))
	}
	return errors.Join(problems...)
}
