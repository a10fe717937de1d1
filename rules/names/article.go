package names

import "regexp"

// leadingArticle allows for the mark that Isolate puts first.
var leadingArticle = regexp.MustCompile(`(?i)^(` + firstStrongIsolate + `?)(?:the|an?) +(\S)`)

// WithoutArticle returns a name without a leading "The", "A" or "An".
func WithoutArticle(name string) string { return leadingArticle.ReplaceAllString(name, "$1$2") }

// HasArticle reports whether a name begins with "The", "A" or "An".
func HasArticle(name string) bool { return leadingArticle.MatchString(name) }
