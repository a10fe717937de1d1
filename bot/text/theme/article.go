package theme

import (
	"regexp"

	"duelbot/rules/names"
)

// endsInArticleOrPossessive matches the text before the placeholder in "the {skill}" and "{fighter}'s {skill}".
var endsInArticleOrPossessive = regexp.MustCompile(`(?i)(?:(?:^|\PL)(?:the|an?|his|her|its|their|my|your|our)|['’]s) $`)

// fitArticle drops a name's own article where the line supplies one, so that nobody draws "the The Widowmaker".
func fitArticle(textBefore string, placeholder Placeholder, name string) string {
	// Lines are written for a bare noun such as "sword", so a weapon never needs an article of its own.
	isWeapon := placeholder == Weapon || placeholder == FoeWeapon
	if isWeapon || placeholder == Skill && endsInArticleOrPossessive.MatchString(textBefore) {
		return names.WithoutArticle(name)
	}
	return name
}
