tells.actions:
  one: "**Deine Aktionen** ({{.Count}}): {{.Shares}}"
  other: "**Deine Aktionen** ({{.Count}}): {{.Shares}}"
tells.after_being_hit:
  one: "**Nach erlittenem Treffer** ({{.Count}}): {{.Shares}}"
  other: "**Nach erlittenem Treffer** ({{.Count}}): {{.Shares}}"
tells.throws:
  one: "**Deine Showdowns** ({{.Count}}): {{.Shares}}"
  other: "**Deine Showdowns** ({{.Count}}): {{.Shares}}"
tells.after_losing_a_throw:
  one: "**Nach verlorenem Showdown** ({{.Count}}): {{.Shares}}"
  other: "**Nach verlorenem Showdown** ({{.Count}}): {{.Shares}}"
tells.share: "{{.Move}} {{.Percent}}"
tells.signalled:
  one: "In {{.Signalled}} von {{.Count}} Showdown lag mindestens die Hälfte deiner Gebote auf dem gezeigten Zeichen."
  other: "In {{.Signalled}} von {{.Count}} Showdowns lag mindestens die Hälfte deiner Gebote auf dem gezeigten Zeichen."
