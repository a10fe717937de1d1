package pressure

import "duelbot/rules"

// Marks is what effects have left on a fighter, beside a daze and a stagger. Everyone can see them.
type Marks struct {
	// Poison counts the rounds at whose end the fighter will lose 1 health.
	Poison int8 `json:"poison,omitzero"`
	// Disarmed and Focused last for one round, and Armoured until the next hit.
	Disarmed bool `json:"disarmed,omitzero"`
	Focused  bool `json:"focused,omitzero"`
	Armoured bool `json:"armoured,omitzero"`
}

// focusDice is added to the reflexes of whoever is focused.
const focusDice = 2

// ReadDice returns how many dice a fighter with these marks and these reflexes rolls for a read.
func (m Marks) ReadDice(reflexes int) int {
	if m.Focused {
		return reflexes + focusDice
	}
	return reflexes
}

// With adds other marks to these. Two poisons do not add up: the longer one counts.
func (m Marks) With(other Marks) Marks {
	return Marks{
		Poison:   max(m.Poison, other.Poison),
		Disarmed: m.Disarmed || other.Disarmed,
		Focused:  m.Focused || other.Focused,
		Armoured: m.Armoured || other.Armoured,
	}
}

// LimitedTo keeps only those of the marks that the other marks have too.
func (m Marks) LimitedTo(other Marks) Marks {
	return Marks{
		Poison:   min(m.Poison, other.Poison),
		Disarmed: m.Disarmed && other.Disarmed,
		Focused:  m.Focused && other.Focused,
		Armoured: m.Armoured && other.Armoured,
	}
}

// Overlap reports whether these marks and the others have an effect in common.
func (m Marks) Overlap(other Marks) bool { return m.LimitedTo(other) != Marks{} }

// without takes off every effect that the other marks have.
func (m Marks) without(other Marks) Marks {
	if other.Poison > 0 {
		m.Poison = 0
	}
	m.Disarmed = m.Disarmed && !other.Disarmed
	m.Focused = m.Focused && !other.Focused
	m.Armoured = m.Armoured && !other.Armoured
	return m
}

// Stages lists the forms that one effect's marks take as they wear off, the weakest first.
func (m Marks) Stages() []Marks {
	var stages []Marks
	for rounds := int8(1); rounds < m.Poison; rounds++ {
		stages = append(stages, Marks{Poison: rounds})
	}
	return append(stages, m)
}

// mark leaves marks on a fighter. Armour works at once, and the others begin with the next round.
func (r *round) mark(seat rules.Seat, marks Marks) {
	if marks.Armoured {
		r.Fighters[seat].Marks.Armoured = true
	}
	r.newMarks[seat] = r.newMarks[seat].With(marks)
}

// renewMarks ends a round for a fighter's marks: a poison does its harm, and this round's new marks begin.
func (r *round) renewMarks(seat rules.Seat) {
	f, gained := &r.Fighters[seat], r.newMarks[seat]
	if f.Marks.Poison > 0 && f.Status.InFight() {
		f.Marks.Poison--
		r.harm(seat, Poison)
	}
	f.Marks.Poison = max(f.Marks.Poison, gained.Poison)
	f.Marks.Disarmed, f.Marks.Focused = gained.Disarmed, gained.Focused
	if !f.Status.InFight() {
		f.Marks = Marks{}
	}
}
