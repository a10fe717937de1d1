version: "2"

formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [duelbot]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0

linters:
  default: standard
  enable: [bodyclose, depguard, errorlint, gocritic, lll, misspell, nolintlint, revive, unconvert, unparam, usetesting]
  exclusions:
    rules:
      # A test's line may hold a whole command or card.
      - {path: _test\.go, linters: [lll]}
  settings:
    errcheck:
      exclude-functions: [fmt.Fprint, fmt.Fprintf, fmt.Fprintln]
    misspell:
      ignore-rules: [practise]
    nolintlint:
      require-explanation: true
      require-specific: true

    # Imports point only down the tree in docs/architecture.md. A lower layer lists what of ours it
    # may import, and an upper one what it may not.
    depguard:
      rules:
        rules:
          list-mode: lax
          files: ["${config-path}/rules/**", "!$test"]
          deny: &ours
            - {pkg: duelbot, desc: see docs/architecture.md}
            - {pkg: github.com/bwmarrin/discordgo, desc: this layer knows nothing of Discord}
          allow: [duelbot/rules]
        store:
          list-mode: lax
          files: ["${config-path}/store/**", "!$test"]
          deny: *ours
          allow: [duelbot/rules]
        discord:
          list-mode: lax
          files: ["**/bot/discord/**", "**/bot/standin/**", "**/bot/demo/**", "**/bot/metrics/**", "**/bot/panics/**", "!$test"]
          deny: [{pkg: duelbot, desc: see docs/architecture.md}]
          allow: [duelbot/bot/standin, duelbot/bot/share, duelbot/rules/server]
        share:
          list-mode: lax
          files: ["**/bot/share/**", "**/bot/stack/**", "!$test"]
          deny: *ours
          allow: [duelbot/rules]
        text:
          list-mode: lax
          files: ["**/bot/text/**", "**/bot/roster/**", "!$test"]
          deny: *ours
          allow: [duelbot/rules, duelbot/bot/text, duelbot/bot/roster]
        service:
          list-mode: lax
          files: ["**/bot/service/**", "!**/servicetest/**", "!$test"]
          deny: *ours
          allow: [duelbot/rules, duelbot/store, duelbot/bot/panics, duelbot/bot/share, duelbot/bot/stack, duelbot/bot/text, duelbot/bot/roster, duelbot/bot/service]
        game:
          list-mode: lax
          files: ["**/bot/game/**", "!$test"]
          deny: *ours
          allow: [duelbot/rules, duelbot/bot/text, duelbot/bot/roster, duelbot/bot/service/view, duelbot/bot/service/history, duelbot/bot/game]
        render:
          list-mode: lax
          files: ["**/bot/render/**", "!$test"]
          deny: [{pkg: duelbot/bot/deliver}, {pkg: duelbot/bot/command}, {pkg: duelbot/bot/service/ledger, desc: a renderer gets a view}]
        deliver:
          list-mode: lax
          files: ["**/bot/deliver/**", "!$test"]
          deny: [{pkg: duelbot/bot/command}]
        command:
          list-mode: lax
          files: ["**/bot/command/**", "!$test"]
          deny: [{pkg: duelbot/bot/service/ledger, desc: a handler never loads a duel}]
