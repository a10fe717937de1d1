tells.actions:
  one: "**Tes actions** ({{.Count}}) : {{.Shares}}"
  other: "**Tes actions** ({{.Count}}) : {{.Shares}}"
tells.after_being_hit:
  one: "**Après une touche subie** ({{.Count}}) : {{.Shares}}"
  other: "**Après une touche subie** ({{.Count}}) : {{.Shares}}"
tells.throws:
  one: "**Tes assauts** ({{.Count}}) : {{.Shares}}"
  other: "**Tes assauts** ({{.Count}}) : {{.Shares}}"
tells.after_losing_a_throw:
  one: "**Après un assaut perdu** ({{.Count}}) : {{.Shares}}"
  other: "**Après un assaut perdu** ({{.Count}}) : {{.Shares}}"
tells.share: "{{.Move}} {{.Percent}}"
tells.signalled:
  one: "Tu as joué une figure portant au moins la moitié de tes mises {{.Signalled}} fois sur {{.Count}}."
  other: "Tu as joué une figure portant au moins la moitié de tes mises {{.Signalled}} fois sur {{.Count}}."
