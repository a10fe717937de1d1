package main

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"net"
	"net/url"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cast"
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
	"github.com/spf13/viper"

	"duelbot/rules"
	"duelbot/store"
)

// settings is the configuration, checked. config.example.yaml documents each key.
type settings struct {
	token, database, httpListen string
	apiURL                      *url.URL
	guild                       store.GuildID
	logLevel                    slog.Level
	logJSON                     bool
	shardCount                  int
}

type setting struct {
	key, fallback string
	// help is empty for a setting that has no flag.
	help string
	set  func(s *settings, value string) error
}

const (
	envPrefix   = "DUELBOT"
	defaultFile = "config.yaml"
)

var digits = regexp.MustCompile(`^[0-9]{0,20}$`)

var allSettings = []setting{
	{"token", "", "", func(s *settings, value string) error {
		s.token = strings.TrimPrefix(value, "Bot ")
		return expect(!strings.ContainsFunc(s.token, func(r rune) bool { return r <= ' ' || r > '~' }), "one word of plain ASCII")
	}},
	{"database", "duelbot.db", "the SQLite file", func(s *settings, value string) error {
		s.database = value
		return expect(value != "", "a file's path")
	}},
	{"api_url", "https://discord.com", "where /api/v9/… is sent", func(s *settings, value string) (err error) {
		s.apiURL, err = url.Parse(value)
		return expect(err == nil && s.apiURL.Host != "" && slices.Contains([]string{"http", "https"}, s.apiURL.Scheme), "an http or https address")
	}},
	{"guild", "", "register the commands in this one server", func(s *settings, value string) error {
		s.guild = store.GuildID(value)
		return expect(digits.MatchString(value), "a server's id, all digits")
	}},
	{"log_level", "info", "debug, info, warn or error", func(s *settings, value string) error {
		return expect(s.logLevel.UnmarshalText([]byte(value)) == nil, "debug, info, warn or error")
	}},
	{"log_format", "text", "text or json", func(s *settings, value string) error {
		s.logJSON = strings.EqualFold(value, "json")
		return expect(s.logJSON || strings.EqualFold(value, "text"), "text or json")
	}},
	{"shard_count", "0", "gateway shards; 0 for as many as Discord advises", func(s *settings, value string) (err error) {
		s.shardCount, err = strconv.Atoi(cmp.Or(value, "0"))
		return expect(err == nil && rules.Range{Max: 4096}.Check(s.shardCount) == nil, "a whole number from 0 to 4096")
	}},
	{"http_listen", "", "serve /healthz and /metrics at this host:port", func(s *settings, value string) error {
		if value == "" || value == "off" {
			return nil
		}
		s.httpListen = value
		return expect(isHostPort(value), "host:port, such as 127.0.0.1:9090, or off")
	}},
}

// expect leaves the value out of its error, since it may be a token in the wrong place.
func expect(holds bool, what string) error {
	if !holds {
		return errors.New("must be " + what)
	}
	return nil
}

func isHostPort(address string) bool {
	_, port, splitErr := net.SplitHostPort(address)
	_, portErr := strconv.ParseUint(port, 10, 16)
	return splitErr == nil && portErr == nil
}

func addSettingFlags(flags *pflag.FlagSet) {
	flags.String("config", "", "the settings file (default "+defaultFile+", if it is there)")
	for _, s := range allSettings {
		if s.help != "" {
			flags.String(s.key, s.fallback, s.help)
		}
	}
}

// loadSettings takes flags over variables over the file over the defaults.
func loadSettings(cmd *cobra.Command) (loaded settings, err error) {
	v := viper.New()
	if err := readSettingsFile(v, cmd); err != nil {
		return loaded, err
	}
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
		value, err := cast.ToStringE(v.Get(s.key))
		if err = cmp.Or(expect(err == nil, "a single value"), s.set(&loaded, strings.TrimSpace(value))); err == nil {
			continue
		}
		if err = fmt.Errorf("setting %s %w", s.key, err); flag != nil && flag.Changed {
			return loaded, wrongCall{err}
		}
		return loaded, err
	}
	return loaded, nil
}

func isSetting(key string) bool {
	return slices.ContainsFunc(allSettings, func(s setting) bool { return s.key == strings.ToLower(key) })
}

func readSettingsFile(v *viper.Viper, cmd *cobra.Command) error {
	named := cmd.Flag("config").Value.String()
	path := cmp.Or(named, defaultFile)
	data, err := readInput(cmd, path)
	if named == "" && errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil {
		return err
	}
	v.SetConfigType("yaml")
	if err := v.ReadConfig(bytes.NewReader(data)); err != nil {
		// The parser quotes the text that it stumbles on, which may be the token.
		return fmt.Errorf("%s: %s", path, quoted.ReplaceAllString(strings.Join(strings.Fields(err.Error()), " "), "…"))
	}
	for _, key := range slices.Sorted(slices.Values(v.AllKeys())) {
		if !isSetting(key) {
			return fmt.Errorf("%s: unknown key %.40q; config.example.yaml lists the keys", path, key)
		}
	}
	return nil
}

var quoted = regexp.MustCompile("`[^`]*`")

// logger also warns of variables that look like settings and are none. They do
// not stop the start, because container platforms make such names up by themselves.
func (s settings) logger(cmd *cobra.Command) *slog.Logger {
	options := &slog.HandlerOptions{Level: s.logLevel}
	log := slog.New(slog.NewTextHandler(cmd.ErrOrStderr(), options))
	if s.logJSON {
		log = slog.New(slog.NewJSONHandler(cmd.ErrOrStderr(), options))
	}
	for _, variable := range os.Environ() {
		name, _, _ := strings.Cut(variable, "=")
		if key, ours := strings.CutPrefix(name, envPrefix+"_"); ours && !isSetting(key) {
			log.Warn("this variable is not a setting, and is ignored", "name", name)
		}
	}
	return log
}
