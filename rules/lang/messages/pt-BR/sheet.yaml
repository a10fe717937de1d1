sheet.flees_at: "foge com {{.Health}}"
sheet.vital: "vital"

sheet.saved: "Salvei {{.Sheet}}"
sheet.changed: "Alterei {{.Sheet}}"
sheet.deleted: "Excluí {{.Sheet}}"
sheet.weapon_renamed: "⚠️ O arsenal não tem {{.New}}, então é só um novo nome para {{.Old}}. `/gear save` cria uma arma, inclusive a partir da de um NPC seu."
sheet.weapon_gone: "⚠️ Esta arma saiu da ficha: {{.Weapon}}"
sheet.portrait_preview: "Se não aparecer imagem aqui, o link leva a uma página, ou expirou."

sheet.next.changed: "Duelos em andamento mantêm a ficha com que começaram."
sheet.next.new_npc: "Use este nome como `npc` em `/duel start`, ou entre os `npcs` de `/duel skirmish`."
sheet.next.copied_npc: "Esta ficha parte do NPC pronto ou compartilhado de mesmo nome, e o substitui para você."
sheet.next.in_use_in_channel: "Agora este é o personagem em uso neste canal."
sheet.next.in_use_in_thread: "Agora este é o personagem em uso só neste tópico."
sheet.next.not_in_use: "`/fighter use` escolhe este personagem para um canal."

sheet.use.in_channel: "Em uso neste canal: {{.Sheet}}"
sheet.use.in_thread: "Em uso só neste tópico: {{.Sheet}}"
sheet.use.none_in_channel: "Agora não há personagem em uso neste canal, então vale a ficha padrão do servidor."
sheet.use.none_in_thread: "Agora não há personagem em uso só neste tópico, então vale a ficha padrão do servidor."

sheet.list.characters:
  one: "{{.Count}} personagem"
  other: "{{.Count}} personagens"
sheet.list.npcs:
  one: "Seu elenco: {{.Count}} NPC"
  other: "Seu elenco: {{.Count}} NPCs"
sheet.list.ready_made: "Prontos, para quem mestrar"
sheet.list.ready_made_tougher: "Prontos e mais fortes"

sheet.list.in_use: "✅ em uso aqui"
sheet.list.characters_advice: "`/fighter save` cria ou altera um, e `/fighter use` escolhe um para este canal."
sheet.list.npcs_advice: "`/npc save` cria ou altera um, e `/npc import` lê uma planilha."
sheet.list.shared:
  one: "Quem mestra com você compartilha mais {{.Count}} NPC. O nome é sugerido ao digitar."
  other: "Quem mestra com você compartilha mais {{.Count}} NPCs. Os nomes são sugeridos ao digitar."

sheet.export:
  one: "Seu elenco, {{.Count}} ao todo. Edite como planilha, e `/npc import` o lê de volta."
  other: "Seu elenco, {{.Count}} ao todo. Edite como planilha, e `/npc import` o lê de volta."
sheet.export_note: "Onde os números de uma arma estão vazios, valem os normais dela."
sheet.export_template: "Seu elenco está vazio, então este é um modelo. Escreva seus NPCs por cima das linhas de exemplo, e `/npc import` lê a planilha."
sheet.export_template_note: "Só o nome é obrigatório. Célula vazia recebe o padrão."

sheet.in_brief: "vida {{.Health}}, {{.Weapon}}"
sheet.in_brief_with_hit_points: "{{.Health}} PV, {{.Weapon}}"

sheet.list.modern_heading: "Prontos, para jogos modernos ou de ficção científica"
sheet.list.modern_item: "{{.Name}} (vida {{.Health}}, {{.Weapon}})"
