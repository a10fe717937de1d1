ending.nobody_standing: "Niemand steht mehr: unentschieden."
ending.nobody_holds_the_field: "Nach der Flucht behauptet niemand das Feld: unentschieden."
ending.draw_at_limit: "Das Rundenlimit ist erreicht: unentschieden."
ending.all_out_of_time: "Die Zeit ist abgelaufen. Niemand gewinnt."
ending.by_gm_without_winner: "Die SL beendet das Duell. Niemand gewinnt."
ending.abandoned: "Das Duell ist verwaist und wird geschlossen. Niemand gewinnt."
ending.stopped_without_winner: "Das Duell wird abgebrochen. Niemand gewinnt."
ending.win:
  one: "{{.Winners}} gewinnt!"
  other: "{{.Winners}} gewinnen!"
ending.win_by_yield:
  one: "{{.Winners}} gewinnt durch Aufgabe."
  other: "{{.Winners}} gewinnen durch Aufgabe."
ending.win_by_escape:
  one: "Der Kampf endet mit einer Flucht. {{.Winners}} behauptet das Feld."
  other: "Der Kampf endet mit einer Flucht. {{.Winners}} behaupten das Feld."
ending.win_at_limit:
  one: "Das Rundenlimit ist erreicht, und {{.Winners}} gewinnt nach Punkten."
  other: "Das Rundenlimit ist erreicht, und {{.Winners}} gewinnen nach Punkten."
ending.win_on_time:
  one: "{{.Winners}} gewinnt auf Zeit."
  other: "{{.Winners}} gewinnen auf Zeit."
ending.win_by_gm:
  one: "Die SL beendet das Duell: {{.Winners}} gewinnt."
  other: "Die SL beendet das Duell: {{.Winners}} gewinnen."
ending.stopped_with_winner:
  one: "Das Duell wird abgebrochen, und {{.Winners}} gewinnt."
  other: "Das Duell wird abgebrochen, und {{.Winners}} gewinnen."

ending.first_blood.name: "bis zum ersten Blut"
ending.first_blood.rule: "**Bis zum ersten Blut:** Wer Schaden nimmt, ist besiegt."
ending.first_blood.win:
  one: "Erstes Blut: {{.Winners}} gewinnt!"
  other: "Erstes Blut: {{.Winners}} gewinnen!"
ending.bloodied.name: "bis zum halben Leben"
ending.bloodied.rule: "**Bis zum halben Leben:** Wer nach einem Treffer höchstens die Hälfte hat, ist besiegt."
ending.bloodied.win:
  one: "{{.Winners}} gewinnt das Duell bis zum halben Leben!"
  other: "{{.Winners}} gewinnen das Duell bis zum halben Leben!"
ending.single_strike.name: "ein einziger Schlag"
ending.single_strike.draw: "Der einzige Schlag ist geführt, keine Seite ist besiegt: unentschieden."
ending.single_strike.win:
  one: "{{.Winners}} gewinnt mit einem einzigen Schlag!"
  other: "{{.Winners}} gewinnen mit einem einzigen Schlag!"

ending.aftermath: "⚖️ {{.Margin}}. {{.Line}}"
ending.aftermath_without_line: "⚖️ {{.Margin}}."
ending.aftermath_without_margin: "⚖️ {{.Line}}"
