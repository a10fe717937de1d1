tells.actions:
  one: "**Suas ações** ({{.Count}}): {{.Shares}}"
  other: "**Suas ações** ({{.Count}}): {{.Shares}}"
tells.after_being_hit:
  one: "**Após levar um golpe** ({{.Count}}): {{.Shares}}"
  other: "**Após levar um golpe** ({{.Count}}): {{.Shares}}"
tells.throws:
  one: "**Suas jogadas** ({{.Count}}): {{.Shares}}"
  other: "**Suas jogadas** ({{.Count}}): {{.Shares}}"
tells.after_losing_a_throw:
  one: "**Após perder uma jogada** ({{.Count}}): {{.Shares}}"
  other: "**Após perder uma jogada** ({{.Count}}): {{.Shares}}"
tells.share: "{{.Move}} {{.Percent}}"
tells.signalled:
  one: "Você usou uma forma com metade ou mais das suas apostas em {{.Signalled}} de {{.Count}} jogada."
  other: "Você usou uma forma com metade ou mais das suas apostas em {{.Signalled}} de {{.Count}} jogadas."
