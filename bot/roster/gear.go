package roster

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"duelbot/rules/lang"
	"duelbot/rules/names"
	"duelbot/rules/pressure"
	"duelbot/rules/sheet"
)

// setWeapon hands over a weapon of the armoury whole. Any other name only renames the weapon in hand.
func setWeapon(n *sheet.Fighter, armoury Armoury, text string) error {
	name, err := names.Clean(text)
	if err != nil {
		return err
	}
	weapon, found, err := armoury.FindTyped(name)
	if found {
		n.Weapon = weapon
	} else {
		n.Weapon.Name = name
	}
	return err
}

func setEffects(n *sheet.Fighter, text string) error {
	n.Weapon.Effects = pressure.Effects{}
	if strings.EqualFold(text, none) {
		return nil
	}
	inOrder := effectAsShown.ReplaceAllString(text, "$action: $effect")
	words := strings.FieldsFunc(inOrder, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(":,;", r) })
	if len(words) == 0 || len(words)%2 != 0 {
		return lang.Error("roster.cell.not_effects", lang.Text("Typed", cellExcerpt(text)))
	}
	for pair := range slices.Chunk(words, 2) {
		if err := n.Weapon.Effects.Add(pair[0], pair[1]); err != nil {
			return err
		}
	}
	return n.Weapon.Effects.Check()
}

// none takes away a weapon's effects, or a skill.
const none = "none"

var (
	// effectAsShown finds "poison on Light", as it is copied from a message.
	effectAsShown = regexp.MustCompile(`(?P<effect>\pL+) on (?P<action>\pL+)`)
	// skillAsSaved takes "Crane's Beak, counter: daze", also with other marks between its parts.
	skillAsSaved = regexp.MustCompile(`^(?P<name>.*?)(?: ?[,;:(–—-] ?| )(?P<action>\pL+) ?[: ] ?(?P<effect>\pL+)\)?$`)
	// skillAsShown takes "Crane's Beak (daze on Counter)", as it is copied from a message.
	skillAsShown = regexp.MustCompile(`^(?P<name>.*?) ?[,(] ?(?P<effect>\pL+) on (?P<action>\pL+)\)?$`)
)

func parseSkill(text string) (pressure.Skill, error) {
	if strings.EqualFold(text, none) {
		return pressure.Skill{}, nil
	}
	name, typedAction, typedEffect := splitSkill(text)
	if name == "" {
		return pressure.Skill{}, lang.Error("roster.cell.not_a_skill", lang.Text("Typed", cellExcerpt(text)))
	}
	action, effect, err := pressure.ParseEffect(typedAction, typedEffect)
	if err != nil {
		return pressure.Skill{}, lang.Error("roster.cell.bad_skill", lang.Cause("Cause", err))
	}
	if endsInAnEffect(name) {
		return pressure.Skill{}, lang.Error("roster.cell.skill_with_two_effects")
	}
	name, err = names.Clean(name)
	return pressure.Skill{Name: name, On: action, Effect: effect}, err
}

func endsInAnEffect(name string) bool {
	_, action, effect := splitSkill(name)
	_, _, err := pressure.ParseEffect(action, effect)
	return err == nil && strings.Contains(name, ":") // "Light Armour" is a fair name.
}

// splitSkill returns nothing for a text that is in neither form.
func splitSkill(text string) (name, action, effect string) {
	for _, form := range []*regexp.Regexp{skillAsShown, skillAsSaved} {
		if parts := form.FindStringSubmatch(text); parts != nil {
			return parts[form.SubexpIndex("name")], parts[form.SubexpIndex("action")], parts[form.SubexpIndex("effect")]
		}
	}
	return "", "", ""
}

// FormatSkill spells a skill as it is typed.
func FormatSkill(skill pressure.Skill) string {
	if skill.Effect == "" {
		return none
	}
	return fmt.Sprintf("%s, %s: %s", skill.Name, skill.On, skill.Effect)
}
