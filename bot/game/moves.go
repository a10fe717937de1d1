package game

// MoveStyle is how a move is shown.
type MoveStyle struct {
	// Name says the move in a sentence. Label is short enough for a phone's row of buttons.
	Name, Label, Icon string
	// Menu, if set, is the prompt of the select that offers the move instead of a button.
	Menu string
	// InSecondRow puts the button after the main row. IsGrey makes it grey.
	InSecondRow, IsGrey bool
	// ForAlly is set if the move's target is an ally, and IsGuard if it is a foe whom the move does not attack.
	ForAlly, IsGuard bool
}
