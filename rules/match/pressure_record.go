package match

import (
	"encoding/json"

	"duelbot/rules"
	"duelbot/rules/pressure"
)

func parsePressureOptions(data []byte, setup *Setup) error {
	into := &setup.Options
	// The outer key replaces the inner one, to tell a goal that says nothing from no goal.
	in := struct {
		pressure.Options
		Goal *struct {
			pressure.Goal
			Boxes *int `json:"boxes"`
		} `json:"goal"`
	}{Options: into.Pressure()}
	if err := decode(data, &in); err != nil {
		return err
	}
	into.MaxRounds, into.PressureOptions = in.MaxRounds, in.OwnOptions
	if in.Goal == nil {
		return nil
	}
	into.Goal = in.Goal.Goal
	usualBoxes := pressure.BoxesPerFighter * max(setup.CountOnSide(in.Goal.Side), 1)
	into.Goal.Boxes = rules.GivenOr(in.Goal.Boxes, usualBoxes)
	return into.Goal.Check()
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
