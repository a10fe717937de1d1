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
          files: ["**/bot/text/theme/*.go", "!$test"]
          deny: *ours
          allow: [duelbot/rules$, duelbot/rules/names]
        story:
          list-mode: lax
          files: ["**/bot/text/story/*.go", "!$test"]
          deny: *ours
          allow: [duelbot/rules, duelbot/bot/text/theme]
        lesson:
          list-mode: lax
          files: ["**/bot/game/lesson/*.go", "!$test"]
          deny: *ours
          allow: [duelbot/rules, duelbot/bot/text/theme]
        foelist:
          list-mode: lax
          files: ["**/bot/roster/foelist/*.go", "!$test"]
          deny: *ours
        roster:
          list-mode: lax
          files: ["**/bot/roster/*.go", "!$test"]
          deny: *ours
          allow: [duelbot/rules, duelbot/bot/roster/foelist, duelbot/rules/names]
        chart:
          list-mode: lax
          files: ["**/bot/render/picture/chart/*.go", "!$test"]
          deny: *ours
          allow: [duelbot/rules, duelbot/bot/text/story, duelbot/bot/render/picture/lettering, duelbot/rules/names, duelbot/bot/text/theme]
        leaves:
          list-mode: lax
          files: ["**/rules/refusal/*.go", "**/rules/names/*.go", "**/bot/service/paging/*.go", "**/bot/panics/*.go", "**/bot/metrics/*.go", "!$test"]
          deny: *ours
        share:
          list-mode: lax
          files: ["**/bot/service/share/*.go", "!$test"]
          deny: *ours
          allow: [duelbot/store, duelbot/rules/refusal]
        lettering:
          list-mode: lax
          files: ["**/bot/render/picture/lettering/*.go", "!$test"]
          deny: *ours
          allow: [duelbot/rules/names]
        bracket:
          list-mode: lax
          files: ["**/rules/bracket/*.go", "!$test"]
          deny: *ours
          allow: [duelbot/store]
        poster:
          list-mode: lax
          files: ["**/bot/render/picture/poster/*.go", "!$test"]
          deny: *ours
          allow: [duelbot/rules/bracket, duelbot/bot/render/picture/lettering]
        tournament:
          list-mode: lax
          files: ["**/bot/service/tournament/*.go", "!$test"]
          deny: *ours
          allow:
            - duelbot/rules
            - duelbot/store
            - duelbot/bot/roster
            - duelbot/rules/bracket
            - duelbot/rules/duel
            - duelbot/bot/service/ledger
            - duelbot/rules/names
            - duelbot/bot/service/play
            - duelbot/rules/refusal
            - duelbot/bot/service/sheets
        duel:
          list-mode: lax
          files: ["**/rules/duel/*.go", "!$test"]
          deny:
            - {pkg: duelbot, desc: see docs/architecture.md}
            - {pkg: github.com/bwmarrin/discordgo, desc: this package knows nothing of Discord}
            - {pkg: context, desc: a duel is a pure value}
            - {pkg: database/sql, desc: a duel is a pure value}
          allow:
            - duelbot/rules
            - duelbot/store
            - duelbot/bot/roster
            - duelbot/rules/names
            - duelbot/rules/refusal
            - duelbot/bot/text/theme
        ledger:
          list-mode: lax
          files: ["**/bot/service/ledger/*.go", "!$test"]
          deny: *ours
          allow:
            - duelbot/store
            - duelbot/rules/duel
            - duelbot/rules/names
            - duelbot/rules/refusal
            - duelbot/bot/text/theme
        use-cases:
          list-mode: lax
          files: ["**/bot/service/play/*.go", "**/bot/service/sheets/*.go", "**/bot/service/history/*.go", "**/bot/service/guild/*.go", "**/bot/service/odds/*.go", "!$test"]
          deny: *ours
          allow:
            - duelbot/bot/panics
            - duelbot/bot/service/share
            - duelbot/rules
            - duelbot/store
            - duelbot/bot/roster
            - duelbot/rules/duel
            - duelbot/bot/roster/foelist
            - duelbot/bot/service/ledger
            - duelbot/bot/game/lesson
            - duelbot/rules/names
            - duelbot/bot/service/odds
            - duelbot/bot/service/paging
            - duelbot/rules/refusal
            - duelbot/bot/service/sheets
            - duelbot/bot/text/theme
        control:
          list-mode: lax
          files: ["**/bot/render/control/*.go", "!$test"]
          deny: *ours
          allow:
            - duelbot/rules$
            - duelbot/store
            - duelbot/rules/bracket
            - duelbot/rules/duel
            - duelbot/bot/service/history
            - duelbot/bot/game/lesson
            - duelbot/bot/service/sheets
            - duelbot/bot/service/tournament
        render:
          list-mode: lax
          files: ["**/bot/render/*.go", "!$test"]
          deny: &onlyOurs [{pkg: duelbot, desc: see docs/architecture.md}]
          allow:
            - duelbot/rules
            - duelbot/store
            - duelbot/bot/roster
            - duelbot/bot/render/picture/chart
            - duelbot/bot/text/story
            - duelbot/rules/bracket
            - duelbot/bot/render/control
            - duelbot/bot/discord
            - duelbot/rules/duel
            - duelbot/bot/service/guild
            - duelbot/bot/service/history
            - duelbot/bot/game/lesson
            - duelbot/rules/names
            - duelbot/bot/service/odds
            - duelbot/bot/service/play
            - duelbot/bot/render/picture/poster
            - duelbot/rules/refusal
            - duelbot/bot/service/sheets
            - duelbot/bot/text/theme
            - duelbot/bot/service/tournament
        publish:
          list-mode: lax
          files: ["**/bot/deliver/*.go", "!$test"]
          deny: *ours
          allow:
            - duelbot/bot/service/share
            - duelbot/store
            - duelbot/bot/discord
            - duelbot/rules/duel
            - duelbot/bot/service/ledger
            - duelbot/bot/metrics
            - duelbot/bot/panics
            - duelbot/bot/render
            - duelbot/bot/service/tournament
        panels:
          list-mode: lax
          files: ["**/bot/deliver/panels/*.go", "!$test"]
          deny: *ours
          allow:
            - duelbot/store
            - duelbot/bot/discord
            - duelbot/rules/duel
            - duelbot/bot/panics
            - duelbot/bot/render
        sweep:
          list-mode: lax
          files: ["**/bot/deliver/sweep/*.go", "!$test"]
          deny: *ours
          allow:
            - duelbot/rules/duel
            - duelbot/bot/service/share
            - duelbot/store
            - duelbot/bot/discord
            - duelbot/bot/service/guild
            - duelbot/bot/panics
            - duelbot/bot/service/play
            - duelbot/bot/service/tournament
        command:
          # No ledger: a handler never loads a duel. The rules are here for their lists of choices.
          list-mode: lax
          files: ["**/bot/command/*.go", "!$test"]
          deny: *onlyOurs
          allow:
            - duelbot/bot/service/share
            - duelbot/rules$
            - duelbot/rules/match
            - duelbot/rules/npc
            - duelbot/rules/pressure
            - duelbot/rules/sim
            - duelbot/rules/swords
            - duelbot/store
            - duelbot/bot/roster
            - duelbot/rules/bracket
            - duelbot/bot/render/control
            - duelbot/bot/discord
            - duelbot/rules/duel
            - duelbot/bot/service/guild
            - duelbot/bot/service/history
            - duelbot/bot/metrics
            - duelbot/rules/names
            - duelbot/bot/service/odds
            - duelbot/bot/deliver/panels
            - duelbot/bot/panics
            - duelbot/bot/service/play
            - duelbot/rules/refusal
            - duelbot/bot/render
            - duelbot/bot/service/sheets
            - duelbot/bot/text/theme
            - duelbot/bot/service/tournament
        doctor:
          # No ledger: its samples are values, and never come near the database.
          list-mode: lax
          files: ["**/bot/doctor/*.go", "!$test"]
          deny: *onlyOurs
          allow:
            - duelbot/rules$
            - duelbot/store
            - duelbot/rules/bracket
            - duelbot/bot/discord
            - duelbot/rules/duel
            - duelbot/bot/render
            - duelbot/bot/service/tournament
        wiring:
          list-mode: lax
          files: ["**/bot/*.go", "!$test"]
          deny: *onlyOurs
          allow:
            - duelbot/rules$
            - duelbot/rules/match
            - duelbot/rules/npc
            - duelbot/store
            - duelbot/bot/command
            - duelbot/bot/discord
            - duelbot/bot/doctor
            - duelbot/rules/duel
            - duelbot/bot/service/guild
            - duelbot/bot/service/history
            - duelbot/bot/metrics
            - duelbot/bot/service/odds
            - duelbot/bot/deliver/panels
            - duelbot/bot/service/play
            - duelbot/bot/deliver
            - duelbot/bot/service/sheets
            - duelbot/bot/service/share
            - duelbot/bot/deliver/sweep
            - duelbot/bot/service/tournament
        discord:
          list-mode: lax
          files: ["**/bot/discord/*.go", "!$test"]
          deny: *onlyOurs
        demo:
          list-mode: lax
          files: ["**/bot/demo/*.go", "!$test"]
          deny: *ours
          allow: [duelbot/bot/standin]
