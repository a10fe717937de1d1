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
  enable: [bodyclose, depguard, errorlint, gocritic, misspell, nolintlint, revive, unconvert, unparam, usetesting]
  settings:
    errcheck:
      exclude-functions: [fmt.Fprint, fmt.Fprintf, fmt.Fprintln]
    misspell:
      ignore-rules: [practise]
    nolintlint:
      require-explanation: true
      require-specific: true

    # The arrows of docs/architecture.md. A package may import of ours only what is
    # allowed here; "$" ends a whole path. TestImportsFollowTheArrows reads this too.
    depguard:
      rules:
        vocabulary:
          list-mode: lax
          files: ["**/rules/*.go", "**/bot/standin/*.go", "!$test"]
          deny: &ours [{pkg: duelbot, desc: see docs/architecture.md}, {pkg: github.com/bwmarrin/discordgo, desc: this package knows nothing of Discord}]
        rule-sets:
          list-mode: lax
          files: ["**/rules/swords/*.go", "**/rules/pressure/*.go", "**/store/*.go", "!$test"]
          deny: *ours
          allow: [duelbot/rules$]
        match:
          list-mode: lax
          files: ["**/rules/match/*.go", "**/rules/internal/solve/*.go", "!$test"]
          deny: *ours
          allow: [duelbot/rules$, duelbot/rules/swords, duelbot/rules/pressure]
        npc:
          list-mode: lax
          files: ["**/rules/npc/*.go", "!$test"]
          deny: *ours
          allow: [duelbot/rules$, duelbot/rules/swords, duelbot/rules/pressure, duelbot/rules/internal/solve]
        over-the-rules:
          list-mode: lax
          files: ["**/rules/sim/*.go", "**/rules/internal/rulestest/*.go", "**/bot/story/*.go", "**/bot/roster/*.go", "!$test"]
          deny: *ours
          allow: [duelbot/rules]
        chart:
          list-mode: lax
          files: ["**/bot/chart/*.go", "!$test"]
          deny: *ours
          allow: [duelbot/rules, duelbot/bot/story]
        duel:
          list-mode: lax
          files: ["**/bot/internal/service/*.go", "!$test"]
          deny: *ours
          allow: [duelbot/rules, duelbot/store, duelbot/bot/roster]
        render:
          list-mode: lax
          files: ["**/bot/internal/render/*.go", "!$test"]
          deny: &onlyOurs [{pkg: duelbot, desc: see docs/architecture.md}]
          allow: [duelbot/rules, duelbot/store, duelbot/bot/roster, duelbot/bot/story, duelbot/bot/internal/service]
        discord:
          list-mode: lax
          files: ["**/bot/internal/discord/*.go", "!$test"]
          deny: *onlyOurs
        demo:
          list-mode: lax
          files: ["**/bot/demo/*.go", "!$test"]
          deny: *ours
          allow: [duelbot/bot/standin]
