package sheet

// A sheet can have the hit points of the group's own game in place of health. Its Health, Wounds and FleesAt
// then all count hit points. A fight is always played in health, and so has a Scale.

// Unit is what a sheet's Health counts.
type Unit string

// The units.
const (
	InHealth    Unit = ""
	InHitPoints Unit = "hp"
)

// MinLikelyHitPoints is the health from which a fight of equals tends to reach the default round limit.
const MinLikelyHitPoints = 20

// LooksLikeHitPoints reports whether a health is probably meant as hit points, where the house health is the usual.
func LooksLikeHitPoints(health, houseHealth int) bool {
	return health >= MinLikelyHitPoints && houseHealth < MinLikelyHitPoints
}

// Toughness is how much a fighter can take, and has taken.
type Toughness struct {
	Unit         Unit
	Full, Wounds int
}

// Toughness returns the fighter's health or hit points.
func (f Fighter) Toughness() Toughness {
	return Toughness{Unit: f.Unit, Full: f.Health, Wounds: f.Wounds}
}

// Left returns what the wounds leave.
func (t Toughness) Left() int { return t.Full - t.Wounds }

// WoundsIn returns the wounds as they count on a sheet with this unit and this full number.
// Within one unit they stay as they are, and between two they keep their proportion.
func (t Toughness) WoundsIn(unit Unit, full int) int {
	if t.Unit == unit || t.Wounds == 0 {
		return t.Wounds
	}
	return min(inProportion(t.Wounds, t.Full, full), max(full-1, 0))
}

// SetToughness gives the fighter a health, or hit points. Their wounds and FleesAt follow a change of unit.
func (f *Fighter) SetToughness(unit Unit, full int) {
	f.Wounds = min(f.Toughness().WoundsIn(unit, full), full-1)
	if f.Unit != unit {
		f.FleesAt = fleesAtOf(f.FleesAt, f.Health, full)
	}
	f.Unit, f.Health = unit, full
}

// fleesAtOf is inProportion, except that a fighter who would flee at all still does.
func fleesAtOf(fleesAt, whole, newWhole int) int {
	if fleesAt == 0 {
		return 0
	}
	return max(inProportion(min(fleesAt, whole), whole, newWhole), 1)
}

// inProportion returns the part of a new whole that a part is of its own whole, rounded half up.
func inProportion(part, whole, newWhole int) int { return (2*part*newWhole + whole) / (2 * whole) }
