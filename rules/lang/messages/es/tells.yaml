tells.actions:
  one: "**Tus acciones** ({{.Count}}): {{.Shares}}"
  other: "**Tus acciones** ({{.Count}}): {{.Shares}}"
tells.after_being_hit:
  one: "**Tras recibir un golpe** ({{.Count}}): {{.Shares}}"
  other: "**Tras recibir un golpe** ({{.Count}}): {{.Shares}}"
tells.throws:
  one: "**Tus jugadas** ({{.Count}}): {{.Shares}}"
  other: "**Tus jugadas** ({{.Count}}): {{.Shares}}"
tells.after_losing_a_throw:
  one: "**Tras perder una jugada** ({{.Count}}): {{.Shares}}"
  other: "**Tras perder una jugada** ({{.Count}}): {{.Shares}}"
tells.share: "{{.Move}} {{.Percent}}"
tells.signalled:
  one: "Sacaste una figura con la mitad o más de tus pujas en {{.Signalled}} de {{.Count}} jugada."
  other: "Sacaste una figura con la mitad o más de tus pujas en {{.Signalled}} de {{.Count}} jugadas."
