import.title: "Prévia da importação"
import.summary: "Novos: {{.New}}, alterados: {{.Changed}}, iguais: {{.Unchanged}}. Nada é salvo até você apertar **Confirmar**."
import.see_file: "O arquivo anexo tem as listas completas."
import.file_is_cut: "… e mais do que cabe neste arquivo"
import.include_left_out:
  one: "Incluir {{.Count}} linha omitida"
  other: "Incluir {{.Count}} linhas omitidas"

import.list.changed: "Alterados"
import.list.new: "Novos"
import.list.left_out: "⚠️ Linhas omitidas, por destoarem das outras"
import.list.default_health: "Sem vida informada: vale o padrão"
import.list.hides_ready_made: "No lugar dos prontos"
import.list.plain_swords: "Fora do arsenal: valem como espadas comuns"
import.list.old_numbers: "⚠️ Arma nova, números antigos"
import.list.ignored: "Colunas ignoradas"

import.portrait.new: "retrato com imagem"
import.portrait.added: "retrato nenhum → imagem"
import.portrait.removed: "retrato imagem → nenhum"
import.portrait.replaced: "retrato imagem → outra"

import.done:
  one: "Importação feita: {{.Count}} salvo no seu elenco. Veja em `/npc list`."
  other: "Importação feita: {{.Count}} salvos no seu elenco. Veja em `/npc list`."
import.cell.true: "sim"
import.cell.false: "não"
