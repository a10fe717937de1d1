package lesson

import "duelbot/rules"

// courses is the table of rule sets.
var courses = map[rules.Name]course{
	rules.Pressure: pressureCourse(),
	rules.Swords:   swordsCourse(),
}
