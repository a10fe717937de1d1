# A player's habits, in their stats. Count is of all their moves, and Shares is a list of tells.share.
tells.actions:
  one: "**Your actions** ({{.Count}}): {{.Shares}}"
  other: "**Your actions** ({{.Count}}): {{.Shares}}"
tells.after_being_hit:
  one: "**After being hit** ({{.Count}}): {{.Shares}}"
  other: "**After being hit** ({{.Count}}): {{.Shares}}"
tells.throws:
  one: "**Your throws** ({{.Count}}): {{.Shares}}"
  other: "**Your throws** ({{.Count}}): {{.Shares}}"
tells.after_losing_a_throw:
  one: "**After losing a throw** ({{.Count}}): {{.Shares}}"
  other: "**After losing a throw** ({{.Count}}): {{.Shares}}"
tells.share: "{{.Move}} {{.Percent}}"
tells.signalled:
  one: "You threw a shape that held half your bids or more in {{.Signalled}} of {{.Count}} throws."
  other: "You threw a shape that held half your bids or more in {{.Signalled}} of {{.Count}} throws."
