package main

import (
	"cmp"
	"errors"
	"log/slog"
	"net/url"
	"regexp"
	"strconv"
	"strings"

	"duelbot/rules/server"
)

// settings is the configuration, checked. config.example.yaml documents each key.
type settings struct {
	token, database, httpListen string
	apiURL                      *url.URL
	guild                       server.GuildID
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

var allSettings = []setting{
	{key: "token", set: setToken},
	{key: "database", fallback: "duelbot.db", help: "the SQLite file", set: setDatabase},
	{key: "api_url", fallback: "https://discord.com", help: "where /api/v9/… is sent", set: setAPIURL},
	{key: "guild", help: "register the commands in this one server", set: setGuild},
	{key: "log_level", fallback: "info", help: "debug, info, warn or error", set: setLogLevel},
	{key: "log_format", fallback: "text", help: "text or json", set: setLogFormat},
	{key: "shard_count", fallback: "0", help: "gateway shards; 0 for as many as Discord advises", set: setShardCount},
	{key: "http_listen", help: "serve /healthz and /metrics at this host:port", set: setHTTPListen},
}

// mustBe leaves the value out of its error, since the value may be a token in the wrong place.
func mustBe(what string) error { return errors.New("must be " + what) }

// bareToken leaves out the word that goes before a token in a request, which people copy with it.
func bareToken(value string) string { return strings.TrimPrefix(strings.TrimSpace(value), "Bot ") }

func setToken(s *settings, value string) error {
	s.token = bareToken(value)
	if strings.ContainsFunc(s.token, func(r rune) bool { return r <= ' ' || r > '~' }) {
		return mustBe("one word of plain ASCII")
	}
	return nil
}

func setDatabase(s *settings, value string) error {
	if value == "" {
		return mustBe("a file's path")
	}
	s.database = value
	return nil
}

func setAPIURL(s *settings, value string) error {
	address, err := url.Parse(value)
	if err != nil || address.Host == "" || (address.Scheme != "http" && address.Scheme != "https") {
		return mustBe("an http or https address")
	}
	s.apiURL = address
	return nil
}

var digits = regexp.MustCompile(`^[0-9]{0,20}$`)

func setGuild(s *settings, value string) error {
	if !digits.MatchString(value) {
		return mustBe("a server's id, all digits")
	}
	s.guild = server.GuildID(value)
	return nil
}

func setLogLevel(s *settings, value string) error {
	if err := s.logLevel.UnmarshalText([]byte(value)); err != nil {
		return mustBe("debug, info, warn or error")
	}
	return nil
}

func setLogFormat(s *settings, value string) error {
	s.logJSON = strings.EqualFold(value, "json")
	if !s.logJSON && !strings.EqualFold(value, "text") {
		return mustBe("text or json")
	}
	return nil
}

func setShardCount(s *settings, value string) error {
	count, err := strconv.Atoi(cmp.Or(value, "0"))
	if err != nil || count < 0 || count > 4096 {
		return mustBe("a whole number from 0 to 4096")
	}
	s.shardCount = count
	return nil
}

func setHTTPListen(s *settings, value string) error {
	if value == "" || value == "off" {
		return nil
	}
	if !isHostPort(value) {
		return mustBe("host:port, such as 127.0.0.1:9090, or off")
	}
	s.httpListen = value
	return nil
}
