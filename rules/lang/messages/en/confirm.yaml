# Questions that a panel asks before something is done.
confirm.which_ally: "Whom does {{.Fighter}} **{{.Move}}**? Nothing is played until you pick."
confirm.back_out: "Back out of duel #{{.Duel}}? It has not begun, so it counts as no loss."
confirm.yield: "Yield duel #{{.Duel}}? {{.Fighter}} leaves the fight at once, and that cannot be undone."
confirm.force: "Let the bot choose for {{.Fighters}}, in this step of duel #{{.Duel}}?"
confirm.call_off: "Call off duel #{{.Duel}}? It has not begun, so it counts for nothing."
confirm.end: "End duel #{{.Duel}} now, without a winner?"
confirm.end_with_winner: "End duel #{{.Duel}} now, as a win for {{.Winners}}?"

# An undo: the question, one sentence on what it takes back, and then any warnings.
confirm.undo: "Return duel #{{.Duel}} to the start of {{.Round}} {{.Number}}?"
confirm.undo_choices: "Everyone chooses afresh, and any set, stunt, add or remove since then is taken back too."
confirm.undo_later_changes: "That takes back any set, stunt, add, remove, end or loss on time since then. The rounds before it stand."
confirm.undo_changes: "That takes back any set, stunt, add, remove, end or loss on time."
confirm.undo_dice: "No member had a choice in it, so the bot plays it again at once, with new dice."
confirm.undo_voids_orders: "Standing orders are void."
confirm.undo_reopens: "⚠️ This duel of {{.Fighters}} is over. An undo reopens it, and takes back its result and any wounds that it left."
confirm.undo_keeps_blinds: "⚠️ Both blinds were shown when the duel ended, and they stay as they are."
