package match

import (
	"encoding/json"

	"duelbot/rules/pressure"
)

func parsePressureOptions(data []byte, into *Options) error {
	in := into.Pressure()
	if err := decode(data, &in); err != nil {
		return err
	}
	into.MaxRounds, into.PressureOptions = in.MaxRounds, in.OwnOptions
	return nil
}

func encodePressureOptions(options Options) ([]byte, error) {
	out := options.Pressure()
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

func encodePressureFighter(f Fighter) ([]byte, error) {
	out := pressureFighterJSON{f.sharedJSON(), f.Sheet.Sheet}
	return json.Marshal(struct {
		pressureFighterJSON
		Faces  int  `json:"faces"`
		Wounds int  `json:"wounds"`
		Vital  bool `json:"vital"`
	}{out, out.FacesAtOnce(), out.Wounds, out.Vital})
}
