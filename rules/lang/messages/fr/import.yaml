import.title: "Aperçu de l'import"
import.summary: "Nouveaux : {{.New}}, modifiés : {{.Changed}}, inchangés : {{.Unchanged}}. Rien n'est enregistré avant **Confirmer**."
import.see_file: "Le fichier joint contient les listes complètes."
import.file_is_cut: "… et plus que ce fichier ne peut en contenir"
import.include_left_out:
  one: "Inclure {{.Count}} ligne écartée"
  other: "Inclure {{.Count}} lignes écartées"

import.list.changed: "Modifiés"
import.list.new: "Nouveaux"
import.list.left_out: "⚠️ Lignes écartées, car différentes des autres"
import.list.default_health: "Sans santé indiquée, donc par défaut"
import.list.hides_ready_made: "À la place des prétirés"
import.list.plain_swords: "Hors armurerie, donc de simples épées"
import.list.old_numbers: "⚠️ Nouvelle arme, anciennes valeurs"
import.list.ignored: "Colonnes ignorées"

import.portrait.new: "portrait fourni"
import.portrait.added: "portrait aucun → une image"
import.portrait.removed: "portrait une image → aucun"
import.portrait.replaced: "portrait une image → une autre"

import.done:
  one: "Import terminé : {{.Count}} PNJ dans ton bestiaire. `/npc list` l'affiche."
  other: "Import terminé : {{.Count}} PNJ dans ton bestiaire. `/npc list` l'affiche."
import.cell.true: "oui"
import.cell.false: "non"
