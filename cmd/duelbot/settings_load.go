package main

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"regexp"
	"slices"
	"strings"

	"github.com/spf13/cast"
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
	"github.com/spf13/viper"
)

const (
	envPrefix   = "DUELBOT"
	defaultFile = "config.yaml"
)

func addSettingFlags(flags *pflag.FlagSet) {
	flags.String("config", "", "the settings file (default "+defaultFile+", if it is there)")
	for _, s := range allSettings {
		if s.help != "" {
			flags.String(s.key, s.fallback, s.help)
		}
	}
}

// loadSettings takes flags over variables over the file over the defaults.
func loadSettings(cmd *cobra.Command) (settings, error) {
	v := viper.New()
	if err := readSettingsFile(v, cmd); err != nil {
		return settings{}, err
	}
	return addFlagsAndVariables(v, cmd)
}

// loadSettingsForSetup is loadSettings for a file that need not be there yet, and whose token may be mistyped.
func loadSettingsForSetup(cmd *cobra.Command) (settings, error) {
	v := viper.New()
	if exists(settingsPath(cmd)) {
		if err := readSettingsFile(v, cmd); err != nil {
			return settings{}, err
		}
	}
	v.Set("token", "")
	return addFlagsAndVariables(v, cmd)
}

func settingsPath(cmd *cobra.Command) string {
	return cmp.Or(cmd.Flag("config").Value.String(), defaultFile)
}

func addFlagsAndVariables(v *viper.Viper, cmd *cobra.Command) (loaded settings, err error) {
	v.SetEnvPrefix(envPrefix)
	v.AutomaticEnv()
	for _, s := range allSettings {
		v.SetDefault(s.key, s.fallback)
		flag := cmd.Flags().Lookup(s.key)
		if flag != nil {
			if err := v.BindPFlag(s.key, flag); err != nil {
				return loaded, err
			}
		}
		if err := s.load(v, &loaded); err != nil {
			err = fmt.Errorf("setting %s %w", s.key, err)
			if flag != nil && flag.Changed {
				return loaded, wrongCall{err}
			}
			return loaded, err
		}
	}
	return loaded, nil
}

func (s setting) load(v *viper.Viper, into *settings) error {
	value, err := cast.ToStringE(v.Get(s.key))
	if err != nil {
		return mustBe("a single value")
	}
	return s.set(into, strings.TrimSpace(value))
}

func isSetting(key string) bool {
	return slices.ContainsFunc(allSettings, func(s setting) bool { return s.key == strings.ToLower(key) })
}

func readSettingsFile(v *viper.Viper, cmd *cobra.Command) error {
	named, path := cmd.Flag("config").Value.String(), settingsPath(cmd)
	data, err := readInput(cmd, path)
	if named == "" && errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil {
		return err
	}
	if err := checkSettingsSize(data); err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	v.SetConfigType("yaml")
	if err := v.ReadConfig(bytes.NewReader(data)); err != nil {
		// The parser quotes the text that it stumbles on, which may be the token.
		oneLine := strings.Join(strings.Fields(err.Error()), " ")
		return fmt.Errorf("%s: %s.\n%s", path, quoted.ReplaceAllString(oneLine, "…"), settingsFileCure)
	}
	for _, key := range slices.Sorted(slices.Values(v.AllKeys())) {
		if !isSetting(key) {
			// A token that was pasted as a key is cut off before its secret part.
			return fmt.Errorf("%s: unknown key %.20q; config.example.yaml lists the keys", path, key)
		}
	}
	return nil
}

const settingsFileCure = `Each line must be a key, a colon, a space and a value, as in "log_level: info".
Mend the file, or else move it away and run "duelbot setup".`

var quoted = regexp.MustCompile("`[^`]*`")
