// Package roster reads and writes NPC sheets as GMs keep them: in a spreadsheet,
// or typed as a list of foes. It knows nothing of Discord or of the database.
package roster

// The limits of a roster.
const (
	MaxBytes = 8 << 20
	MaxNPCs  = 5000
)
