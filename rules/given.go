package rules

// GivenOr returns the value of an option that was given, and otherwise its default.
func GivenOr[T any](given *T, otherwise T) T {
	if given == nil {
		return otherwise
	}
	return *given
}
