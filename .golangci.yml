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
          files: ["**/rules/match/*.go", "**/rules/internal/solve/*.go", "**/rules/internal/tactics/*.go", "!$test"]
          deny: *ours
          allow: [duelbot/rules$, duelbot/rules/swords, duelbot/rules/pressure]
        npc:
          list-mode: lax
          files: ["**/rules/npc/*.go", "!$test"]
          deny: *ours
          allow:
            - duelbot/rules$
            - duelbot/rules/swords
            - duelbot/rules/pressure
            - duelbot/rules/internal/solve
            - duelbot/rules/internal/tactics$
        over-the-rules:
          list-mode: lax
          files: ["**/rules/sim/*.go", "**/rules/review/*.go", "**/rules/internal/rulestest/*.go", "**/rules/internal/tactics/train/*.go", "**/rules/internal/tactics/gen/*.go", "!$test"]
          deny: *ours
          allow: [duelbot/rules]
        theme:
          list-mode: lax
          files: ["**/bot/internal/theme/*.go", "!$test"]
          deny: *ours
          allow: [duelbot/rules$, duelbot/bot/internal/names]
        story:
          list-mode: lax
          files: ["**/bot/story/*.go", "!$test"]
          deny: *ours
          allow: [duelbot/rules, duelbot/bot/internal/theme]
        lesson:
          list-mode: lax
          files: ["**/bot/internal/lesson/*.go", "!$test"]
          deny: *ours
          allow: [duelbot/rules, duelbot/bot/internal/theme]
        foelist:
          list-mode: lax
          files: ["**/bot/internal/foelist/*.go", "!$test"]
          deny: *ours
        roster:
          list-mode: lax
          files: ["**/bot/roster/*.go", "!$test"]
          deny: *ours
          allow: [duelbot/rules, duelbot/bot/internal/foelist, duelbot/bot/internal/names]
        chart:
          list-mode: lax
          files: ["**/bot/chart/*.go", "!$test"]
          deny: *ours
          allow: [duelbot/rules, duelbot/bot/story, duelbot/bot/internal/lettering, duelbot/bot/internal/names, duelbot/bot/internal/theme]
        leaves:
          list-mode: lax
          files: ["**/bot/internal/refusal/*.go", "**/bot/internal/names/*.go", "**/bot/internal/paging/*.go", "**/bot/internal/panics/*.go", "**/bot/internal/metrics/*.go", "!$test"]
          deny: *ours
        share:
          list-mode: lax
          files: ["**/bot/internal/share/*.go", "!$test"]
          deny: *ours
          allow: [duelbot/store, duelbot/bot/internal/refusal]
        lettering:
          list-mode: lax
          files: ["**/bot/internal/lettering/*.go", "!$test"]
          deny: *ours
          allow: [duelbot/bot/internal/names]
        bracket:
          list-mode: lax
          files: ["**/bot/internal/bracket/*.go", "!$test"]
          deny: *ours
          allow: [duelbot/store]
        poster:
          list-mode: lax
          files: ["**/bot/internal/poster/*.go", "!$test"]
          deny: *ours
          allow: [duelbot/bot/internal/bracket, duelbot/bot/internal/lettering]
        tournament:
          list-mode: lax
          files: ["**/bot/internal/tournament/*.go", "!$test"]
          deny: *ours
          allow:
            - duelbot/rules
            - duelbot/store
            - duelbot/bot/roster
            - duelbot/bot/internal/bracket
            - duelbot/bot/internal/duel
            - duelbot/bot/internal/ledger
            - duelbot/bot/internal/names
            - duelbot/bot/internal/play
            - duelbot/bot/internal/refusal
            - duelbot/bot/internal/sheets
        duel:
          list-mode: lax
          files: ["**/bot/internal/duel/*.go", "!$test"]
          deny:
            - {pkg: duelbot, desc: see docs/architecture.md}
            - {pkg: github.com/bwmarrin/discordgo, desc: this package knows nothing of Discord}
            - {pkg: context, desc: a duel is a pure value}
            - {pkg: database/sql, desc: a duel is a pure value}
          allow:
            - duelbot/rules
            - duelbot/store
            - duelbot/bot/roster
            - duelbot/bot/internal/names
            - duelbot/bot/internal/refusal
            - duelbot/bot/internal/theme
        ledger:
          list-mode: lax
          files: ["**/bot/internal/ledger/*.go", "!$test"]
          deny: *ours
          allow:
            - duelbot/store
            - duelbot/bot/internal/duel
            - duelbot/bot/internal/names
            - duelbot/bot/internal/refusal
            - duelbot/bot/internal/theme
        use-cases:
          list-mode: lax
          files: ["**/bot/internal/play/*.go", "**/bot/internal/sheets/*.go", "**/bot/internal/history/*.go", "**/bot/internal/guild/*.go", "**/bot/internal/odds/*.go", "!$test"]
          deny: *ours
          allow:
            - duelbot/bot/internal/panics
            - duelbot/bot/internal/share
            - duelbot/rules
            - duelbot/store
            - duelbot/bot/roster
            - duelbot/bot/internal/duel
            - duelbot/bot/internal/foelist
            - duelbot/bot/internal/ledger
            - duelbot/bot/internal/lesson
            - duelbot/bot/internal/names
            - duelbot/bot/internal/odds
            - duelbot/bot/internal/paging
            - duelbot/bot/internal/refusal
            - duelbot/bot/internal/sheets
            - duelbot/bot/internal/theme
        control:
          list-mode: lax
          files: ["**/bot/internal/control/*.go", "!$test"]
          deny: *ours
          allow:
            - duelbot/rules$
            - duelbot/store
            - duelbot/bot/internal/bracket
            - duelbot/bot/internal/duel
            - duelbot/bot/internal/history
            - duelbot/bot/internal/lesson
            - duelbot/bot/internal/sheets
            - duelbot/bot/internal/tournament
        render:
          list-mode: lax
          files: ["**/bot/internal/render/*.go", "!$test"]
          deny: &onlyOurs [{pkg: duelbot, desc: see docs/architecture.md}]
          allow:
            - duelbot/rules
            - duelbot/store
            - duelbot/bot/roster
            - duelbot/bot/chart
            - duelbot/bot/story
            - duelbot/bot/internal/bracket
            - duelbot/bot/internal/control
            - duelbot/bot/internal/discord
            - duelbot/bot/internal/duel
            - duelbot/bot/internal/guild
            - duelbot/bot/internal/history
            - duelbot/bot/internal/lesson
            - duelbot/bot/internal/names
            - duelbot/bot/internal/odds
            - duelbot/bot/internal/play
            - duelbot/bot/internal/poster
            - duelbot/bot/internal/refusal
            - duelbot/bot/internal/sheets
            - duelbot/bot/internal/theme
            - duelbot/bot/internal/tournament
        publish:
          list-mode: lax
          files: ["**/bot/internal/publish/*.go", "!$test"]
          deny: *ours
          allow:
            - duelbot/bot/internal/share
            - duelbot/store
            - duelbot/bot/internal/discord
            - duelbot/bot/internal/duel
            - duelbot/bot/internal/ledger
            - duelbot/bot/internal/metrics
            - duelbot/bot/internal/panics
            - duelbot/bot/internal/render
            - duelbot/bot/internal/tournament
        panels:
          list-mode: lax
          files: ["**/bot/internal/panels/*.go", "!$test"]
          deny: *ours
          allow:
            - duelbot/store
            - duelbot/bot/internal/discord
            - duelbot/bot/internal/duel
            - duelbot/bot/internal/panics
            - duelbot/bot/internal/render
        sweep:
          list-mode: lax
          files: ["**/bot/internal/sweep/*.go", "!$test"]
          deny: *ours
          allow:
            - duelbot/bot/internal/duel
            - duelbot/bot/internal/share
            - duelbot/store
            - duelbot/bot/internal/discord
            - duelbot/bot/internal/guild
            - duelbot/bot/internal/panics
            - duelbot/bot/internal/play
            - duelbot/bot/internal/tournament
        command:
          # No ledger: a handler never loads a duel. The rules are here for their lists of choices.
          list-mode: lax
          files: ["**/bot/internal/command/*.go", "!$test"]
          deny: *onlyOurs
          allow:
            - duelbot/bot/internal/share
            - duelbot/rules$
            - duelbot/rules/match
            - duelbot/rules/npc
            - duelbot/rules/pressure
            - duelbot/rules/sim
            - duelbot/rules/swords
            - duelbot/store
            - duelbot/bot/roster
            - duelbot/bot/internal/bracket
            - duelbot/bot/internal/control
            - duelbot/bot/internal/discord
            - duelbot/bot/internal/duel
            - duelbot/bot/internal/guild
            - duelbot/bot/internal/history
            - duelbot/bot/internal/metrics
            - duelbot/bot/internal/names
            - duelbot/bot/internal/odds
            - duelbot/bot/internal/panels
            - duelbot/bot/internal/panics
            - duelbot/bot/internal/play
            - duelbot/bot/internal/refusal
            - duelbot/bot/internal/render
            - duelbot/bot/internal/sheets
            - duelbot/bot/internal/theme
            - duelbot/bot/internal/tournament
        doctor:
          # No ledger: its samples are values, and never come near the database.
          list-mode: lax
          files: ["**/bot/internal/doctor/*.go", "!$test"]
          deny: *onlyOurs
          allow:
            - duelbot/rules$
            - duelbot/store
            - duelbot/bot/internal/bracket
            - duelbot/bot/internal/discord
            - duelbot/bot/internal/duel
            - duelbot/bot/internal/render
            - duelbot/bot/internal/tournament
        wiring:
          list-mode: lax
          files: ["**/bot/*.go", "!$test"]
          deny: *onlyOurs
          allow:
            - duelbot/rules$
            - duelbot/rules/match
            - duelbot/rules/npc
            - duelbot/store
            - duelbot/bot/internal/command
            - duelbot/bot/internal/discord
            - duelbot/bot/internal/doctor
            - duelbot/bot/internal/duel
            - duelbot/bot/internal/guild
            - duelbot/bot/internal/history
            - duelbot/bot/internal/metrics
            - duelbot/bot/internal/odds
            - duelbot/bot/internal/panels
            - duelbot/bot/internal/play
            - duelbot/bot/internal/publish
            - duelbot/bot/internal/sheets
            - duelbot/bot/internal/share
            - duelbot/bot/internal/sweep
            - duelbot/bot/internal/tournament
        discord:
          list-mode: lax
          files: ["**/bot/internal/discord/*.go", "!$test"]
          deny: *onlyOurs
        demo:
          list-mode: lax
          files: ["**/bot/demo/*.go", "!$test"]
          deny: *ours
          allow: [duelbot/bot/standin]
