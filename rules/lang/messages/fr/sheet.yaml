sheet.flees_at: "fuit à {{.Health}}"
sheet.vital: "rôle clé"

sheet.saved: "Fiche créée : {{.Sheet}}"
sheet.changed: "Fiche modifiée : {{.Sheet}}"
sheet.deleted: "Fiche supprimée : {{.Sheet}}"
sheet.weapon_renamed: "⚠️ L'armurerie n'a pas de {{.New}} : ce n'est qu'un nouveau nom pour {{.Old}}. `/gear save` crée une arme, y compris à partir de celle d'un de tes PNJ."
sheet.weapon_gone: "⚠️ Cette arme n'est plus sur la fiche : {{.Weapon}}"
sheet.portrait_preview: "Si aucune image n'apparaît ici, le lien mène à une page, ou a expiré."

sheet.next.changed: "Les duels en cours gardent leur fiche de départ."
sheet.next.new_npc: "Nomme ce PNJ dans `npc` avec `/duel start`, ou parmi les `npcs` de `/duel skirmish`."
sheet.next.copied_npc: "Ce PNJ part du prétiré ou du PNJ partagé du même nom, et le remplace pour toi."
sheet.next.in_use_in_channel: "C'est maintenant le personnage utilisé dans ce salon."
sheet.next.in_use_in_thread: "C'est maintenant le personnage utilisé dans ce seul fil."
sheet.next.not_in_use: "`/fighter use` choisit ce personnage pour un salon."

sheet.use.in_channel: "Fiche utilisée dans ce salon : {{.Sheet}}"
sheet.use.in_thread: "Fiche utilisée dans ce seul fil : {{.Sheet}}"
sheet.use.none_in_channel: "Plus aucun personnage n'est utilisé dans ce salon : la fiche par défaut du serveur s'applique."
sheet.use.none_in_thread: "Plus aucun personnage n'est utilisé dans ce seul fil : la fiche par défaut du serveur s'applique."

sheet.list.characters:
  one: "{{.Count}} personnage"
  other: "{{.Count}} personnages"
sheet.list.npcs:
  one: "Ton bestiaire : {{.Count}} PNJ"
  other: "Ton bestiaire : {{.Count}} PNJ"
sheet.list.ready_made: "Prétirés, pour toutes les tables"
sheet.list.ready_made_tougher: "Prétirés plus coriaces"

sheet.list.in_use: "✅ en jeu ici"
sheet.list.characters_advice: "`/fighter save` en crée ou en modifie un, et `/fighter use` en choisit un pour ce salon."
sheet.list.npcs_advice: "`/npc save` en crée ou en modifie un, et `/npc import` lit un fichier de tableur."
sheet.list.shared:
  one: "Tes co-MJ partagent aussi {{.Count}} PNJ. Son nom est suggéré quand tu écris."
  other: "Tes co-MJ partagent aussi {{.Count}} PNJ. Leurs noms sont suggérés quand tu écris."

sheet.export:
  one: "Ton bestiaire, {{.Count}} PNJ en tout. Modifie-le dans un tableur, et `/npc import` le relira."
  other: "Ton bestiaire, {{.Count}} PNJ en tout. Modifie-le dans un tableur, et `/npc import` le relira."
sheet.export_note: "Quand les valeurs d'une arme sont vides, ce sont ses valeurs habituelles."
sheet.export_template: "Ton bestiaire est vide : voici un modèle. Dans un tableur, remplace ses lignes d'exemple par tes PNJ, et `/npc import` le lira."
sheet.export_template_note: "Seul le nom est requis. Une cellule vide prend la valeur par défaut."

sheet.in_brief: "santé {{.Health}}, {{.Weapon}}"
sheet.in_brief_with_hit_points: "{{.Health}} PV, {{.Weapon}}"

sheet.list.modern_heading: "Prétirés, pour un jeu contemporain ou de science-fiction"
sheet.list.modern_item: "{{.Name}} (santé {{.Health}}, {{.Weapon}})"
