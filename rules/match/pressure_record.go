package match

import (
	"encoding/json"
	"slices"

	"duelbot/rules/pressure"
)

// pressureFormat returns the oldest format that holds all that the match uses.
func pressureFormat(r Record) format {
	cast := r.Cast()
	// Two fighters play the same under both kinds of melee, and faces counts only with flank.
	flanks := r.Options.Melee == pressure.Flank && len(cast) > 2
	hasNewerSheet := func(f Fighter) bool { return f.Sheet.needsFormat2InADuel() }
	escapes := func(e Entry) bool { return e.GM == Escape }
	switch {
	case flanks,
		r.Options.OpeningPressure > 0,
		r.Options.Until != pressure.UntilDown,
		slices.ContainsFunc(cast, hasNewerSheet),
		slices.ContainsFunc(r.Moves, escapes):
		return format2
	}
	return format1
}

func parsePressureOptions(data []byte, into *Options) error {
	in := into.Pressure()
	if err := decode(data, &in); err != nil {
		return err
	}
	into.MaxRounds, into.PressureOptions = in.MaxRounds, in.OwnOptions
	return nil
}

func encodePressureOptions(options Options, version format) ([]byte, error) {
	out := options.Pressure()
	if version == format1 {
		out.Melee = pressure.Open
		return json.Marshal(out)
	}
	// The outer keys replace the inner ones, which would be left out at their defaults.
	return json.Marshal(struct {
		pressure.Options
		Melee           pressure.Melee `json:"melee"`
		OpeningPressure int            `json:"opening_pressure"`
		Until           pressure.Until `json:"until"`
	}{out, out.Melee, out.OpeningPressure, out.Until})
}

type pressureFighterJSON struct {
	fighterJSON
	pressure.Sheet
}

func parsePressureFighter(data []byte, into *Fighter) error {
	in := pressureFighterJSON{into.sharedJSON(), into.Sheet.Sheet}
	in.Faces = in.FacesAtOnce() // A 0 that is still there after decoding is then the file's.
	if err := decode(data, &in); err != nil {
		return err
	}
	into.Sheet.Sheet = in.Sheet
	into.Veiled = in.Veiled
	return into.Sheet.SetFaces(in.Faces)
}

func encodePressureFighter(f Fighter, version format) ([]byte, error) {
	out := pressureFighterJSON{f.sharedJSON(), f.Sheet.Sheet}
	if version == format1 {
		out.Faces = 0
		return json.Marshal(out)
	}
	return json.Marshal(struct {
		pressureFighterJSON
		Faces  int  `json:"faces"`
		Wounds int  `json:"wounds"`
		Vital  bool `json:"vital"`
	}{out, out.FacesAtOnce(), out.Wounds, out.Vital})
}
