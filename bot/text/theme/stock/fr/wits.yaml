name: wits
language: fr
about: Une dispute ou un interrogatoire, où personne n'est touché.
bodily_harm: false

words:
  light: Piquer
  heavy: Accuser
  defend: Ignorer
  counter: Réfuter
  evade: Éluder
  escape: Prendre congé
  protect: Intercéder
  health: conviction
  pressure: Embarras
  weapon: rhétorique
  round: Tour
  rock: Logique
  paper: Passion
  scissors: Charme
  fold: Laisser dire
  tokens: aplomb
  exchange: Échange
  and: et
  clean_win: Sans réplique
  costly_win: Non sans mal
  narrow_win: À une voix près

icons:
  light: 💬
  heavy: 👉
  defend: 🤐
  counter: ⚖️
  evade: 🎭
  clash: 🗯️

weapons:
  sword: dialectique
  club: insolence
  dagger: sarcasme
  spear: insistance
  shield: mauvaise foi
  maul: indignation
  rapier: ironie
  flail: grandiloquence
  unarmed: franc-parler
  bare hands: franc-parler
  fists: franc-parler

schools:
  - dans les concours d'éloquence
  - au barreau
  - aux halles
  - au séminaire
  - dans les ambassades
  - dans la presse à scandale
  - sur les bancs de l'Assemblée
  - aux repas de famille
  - dans les salons
  - au conseil municipal
  - à la salle des ventes
  - sur les planches

lines:
  opening:
    - "La porte se ferme sur {fighters}, {foes} et bien des choses à dire."
    - "Il y a la vérité selon {fighters}, et la vérité selon {foes}."
    - "Ce ne sera pas long : {fighters} contre {foes}."
    - "La tablée se tait. Tous les regards vont de {fighters} à {foes}."
    - "Cela commence fort poliment entre {fighters} et {foes}."
    - "On avait promis de ne pas en parler : {fighters} contre {foes}."
  arrival:
    - "{fighter} a écouté assez longtemps."
    - "Un toussotement annonce que {fighter} a un mot à ajouter."
    - "Sans qu'on demande rien, {fighter} donne son avis, comme {school}."
  removal:
    - "On n'a plus de questions pour {fighter}."
    - "La conversation se referme sur la place de {fighter}."
    - "On remercie {fighter}, sans demander la suite."
  yield:
    - "{fighter} prononce le mot le plus dur : « Soit. »"
    - "{fighter} concède ce point, et tous les autres."
    - "Dans un soupir, {fighter} retire tout."
    - "« Comme il vous plaira », dit {fighter}."
    - "À la réflexion, on aura mal renseigné {fighter}."
    - "On arrache des excuses à {fighter}, mot après mot."
  out_of_time:
    - "Qui ne dit mot consent, et {fighter} ne dit mot."
    - "La réplique parfaite viendra à {fighter} dans l'escalier."
    - "Le silence de {fighter} dure tant qu'il vaut aveu."
  rout:
    - "Sans cette voix, la cause de {fighters} ne tient plus."
    - "Soudain, cela n'a jamais été l'avis de {fighters}."
    - "Après cela, on ne tire plus un mot de {fighters}."
  victory:
    - "Le dernier mot revient à {fighter}."
    - "C'est la version de {fighter} que l'on répétera."
    - "Plus personne ne contredit {fighter}, qui savoure le silence."
    - "L'assistance a son opinion : c'est celle de {fighter}."
    - "{fighter} a gagné, et triomphe avec une modestie insupportable."
    - "Qu'on porte au procès-verbal que {fighter} avait raison."
  group_victory:
    - "{fighters} ont gain de cause, et tâchent de ne pas le montrer."
    - "{fighters} attendent d'autres objections. Il n'en vient pas."
    - "Désormais, tout s'est passé comme le disent {fighters}."
  no_winner:
    - "On a beaucoup parlé, et nul n'a changé d'avis."
    - "La question reste entière, les rancunes aussi."
    - "Tout le monde se souviendra d'avoir gagné. À tort."
  after_clean_win:
    - "L'avis du camp gagnant prévaut, et l'autre fait une concession de plus."
    - "L'avis du camp gagnant prévaut, et l'autre répond franchement à une question."
    - "Qui gagne impose son avis, et dit qui d'autre s'y rallie."
  after_costly_win:
    - "Qui gagne impose son avis, au prix d'une petite concession."
    - "Qui gagne impose son avis, et dit quel mot de trop a été lâché."
    - "Qui gagne impose son avis, et nomme une personne froissée au passage."
  after_narrow_win:
    - "L'avis du camp gagnant prévaut, mais l'autre obtient un vrai compromis."
    - "L'avis du camp gagnant prévaut, pour l'heure. L'autre dit ce qui rouvrirait le débat."
    - "L'avis du camp gagnant prévaut, mais l'autre y ajoute une clause."
  after_win:
    - "L'avis du camp gagnant prévaut, et l'autre dit ce qu'il doit admettre."
    - "L'avis du camp gagnant prévaut, et l'autre nomme une concession."
    - "L'avis du camp gagnant prévaut, et l'autre dit ce qu'il compte faire."

  read:
    - "{fighter} entend déjà où va cette phrase."
    - "Un raclement de gorge trop étudié alerte {fighter}."
    - "{fighter} a déjà entendu ce discours."
    - "Un coup d'œil vers la porte apprend la suite à {fighter}."
    - "{fighter} sait lire des notes à l'envers."
    - "Ce silence était calculé, et {fighter} sait pourquoi."
  rethink:
    - "{fighter} ravale une remarque et en choisit une autre."
    - "Entre le souffle et le mot, {fighter} change de cap."
    - "{fighter} laisse là sa réplique toute prête, et improvise."
    - "« Ou plutôt », dit {fighter}, qui reprend du début."
    - "{fighter} saute discrètement une page de ses notes."
    - "Une quinte de toux couvre le revirement de {fighter}."
  light_hit:
    - "{foe} attend un discours. Un mot suffit à {fighter}."
    - "Rien à réfuter dans l'aparté de {fighter}, et {foe} grimace."
    - "Un murmure de {fighter} pique {foe} au vif."
    - "{foe} n'attendait pas tant de {weapon} chez {fighter}, et cela se voit."
    - "« Vraiment ? » dit {fighter}. {foe} avait tout prévu, sauf cela."
    - "{fighter} écorche à peine le nom de {foe}. Cela reste."
  heavy_hit:
    - "{fighter} cite le jour et l'heure, et le calme de {foe} se fissure."
    - "{foe} peut ignorer bien des choses, pas tant de {weapon} chez {fighter}."
    - "{foe} feint de ne pas entendre. {fighter} répète, lentement."
    - "À force de {weapon}, {fighter} fait baisser les yeux à {foe}."
    - "{fighter} lit la lettre à voix haute, et {foe} doit bien l'entendre."
    - "Oui ou non ? {fighter} insiste jusqu'à ce que {foe} se trouble."
  counter_hit:
    - "Avec un rien de {weapon}, {fighter} dégonfle la tirade de {foe}."
    - "{fighter} laisse finir {foe}, puis cite le pire passage."
    - "Le réquisitoire de {foe} a un trou, et {fighter} s'y promène."
    - "{foe} tonne, jusqu'à ce que {fighter} demande des preuves."
    - "{foe} en dit trop, et {fighter} prenait des notes."
    - "Ce n'est pas ce que {foe} disait hier, rappelle {fighter}."
  glancing_hit:
    - "{fighter} note que {foe} n'a pas répondu. Cela pique un peu."
    - "En plein verbiage, {foe} entend tout de même pouffer {fighter}."
    - "{fighter} relève un lapsus dans les détours de {foe}."
    - "Un soupçon de {weapon} suffit à {fighter} pour agacer {foe}."
    - "{foe} change presque de sujet, mais {fighter} glisse une pointe."
    - "Un mot de {fighter} poursuit {foe} jusque dans sa digression."
  open_hit:
    - "{foe} cherche ses mots, alors {fighter} en fournit."
    - "Dans le bafouillage de {foe}, {fighter} laisse tomber un fait glacial."
    - "{fighter} termine la phrase de {foe}, de la pire façon."
    - "Devant tant de {weapon} chez {fighter}, {foe} reste sans voix."
    - "{fighter} explique aimablement à tous ce qui cloche chez {foe}."
    - "{foe} reste bouche bée, et {fighter} déroule toute la liste."
  blindside:
    - "{foe} discute ailleurs quand un détail revient à {fighter}."
    - "Du fond d'une autre querelle, {foe} entend le verdict de {fighter}."
    - "{fighter} ajoute une note en bas de page, dont {foe} se passerait bien."
    - "{foe} avait oublié que {fighter} écoutait, et s'en mord les doigts."
    - "Depuis le sofa, {fighter} répète ce que {foe} disait en privé."
    - "{foe} brille ailleurs, jusqu'à ce que {fighter} parle de l'héritage."
  harmless_hit:
    - "{fighter} a parfaitement raison, et {foe} s'en moque."
    - "{fighter} a la dent dure, mais {foe} a entendu pire en famille."
    - "{fighter} marque un point dont {foe} se passe très bien."
    - "Le sel de la remarque de {fighter} échappe à {foe}."
  block:
    - "{fighter} laisse traîner la remarque de {foe} jusqu'au ridicule."
    - "Poliment, {fighter} demande si {foe} a dit quelque chose."
    - "{foe} tend l'hameçon, et {fighter} ne mord pas."
    - "{foe} lance une pique. {fighter} admire les moulures."
    - "{fighter} répond à la raillerie de {foe} en proposant du café."
    - "{foe} fait de l'esprit, et {fighter} attend que cela passe."
  clash:
    - "« Laissez-moi finir ! » crient {fighter} et {foe}."
    - "Le ton monte, et ni {fighter} ni {foe} n'entend un mot."
    - "{fighter} coupe la parole à {foe}, qui la coupait."
    - "Les voix de {fighter} et de {foe} se couvrent mutuellement."
    - "« Mensonge », dit {fighter}. « Calomnie », dit {foe}. Rien ne porte."
    - "{fighter} et {foe} font de beaux discours, en même temps."
  standoff:
    - "{fighter} laisse un silence à remplir. {foe} aussi."
    - "« Je vous écoute », dit {fighter}. « Je vous en prie », dit {foe}."
    - "{fighter} et {foe} conviennent que le fond de l'air est frais."
    - "À un sourcil de {fighter} répond un sourcil de {foe}."
    - "La pendule a plus à dire que {fighter} et {foe}."
    - "{fighter} ne fait pas de commentaire. {foe} n'a rien à ajouter."
  idle_guard:
    - "{fighter} attend une repartie que {foe} n'arrive pas à assembler."
    - "{foe} a perdu sa langue, et {fighter} y voit une tactique."
    - "{fighter} se garde de rien admettre, et laisse patauger {foe}."
  lull:
    - "Un ange passe."
    - "On écoute avec gratitude des pas dans le couloir."
    - "Des bouches s'ouvrent, puis se referment."
  evade:
    - "{fighter} répond à une autre question, admirablement."
    - "Cela rappelle à {fighter} une anecdote."
    - "{fighter} se demande ce qu'on entend au juste par « vérité »."
    - "{fighter} admire les rideaux, et bientôt tout le monde aussi."
    - "Quelques subordonnées plus loin, {fighter} parle de tout autre chose."
    - "D'un bon mot, {fighter} noie le poisson."
  failed_evade:
    - "{fighter} veut changer de sujet, mais le sujet résiste."
    - "{fighter} entame une anecdote, qui ramène droit à l'affaire."
    - "La diversion de {fighter} est cousue de fil blanc."
    - "{fighter} parle du temps qu'il fait. Personne ne regarde dehors."
    - "{fighter} risque une plaisanterie, qui tombe à plat."
    - "« Où en étais-je ? » demande {fighter}. On le sait très bien."
  miss:
    - "{fighter} a raison, mais {foe} parle déjà d'autre chose."
    - "{fighter} démolit ce que {foe} n'a jamais tout à fait dit."
    - "{foe} est déjà plus loin, et {fighter} tombe hors sujet."
    - "La repartie de {fighter} aurait mouché {foe} tout à l'heure."
    - "{foe} bavarde ailleurs et manque la pique de {fighter}."
    - "{fighter} veut confondre {foe}, et se trompe de citation."
  out_of_reach:
    - "{foe} a plusieurs sujets d'avance, et {fighter} ne suit plus."
    - "{fighter} a beau faire, rien ne ramène {foe} au débat."
    - "{fighter} a une remarque, mais {foe} n'en prend plus."
  wasted:
    - "{fighter} tient la réplique parfaite, et {foe} ne discute plus."
    - "{fighter} se tourne vers {foe}, mais l'incident est clos."
    - "Faute de {foe}, {fighter} garde ce mot pour ses mémoires."
  cut_short:
    - "On n'entendra jamais le meilleur mot de {fighter}."
    - "{fighter} allait justement tout expliquer."
    - "Il faudra imaginer la fin de la phrase de {fighter}."
  withdraw:
    - "La conversation dérive en eaux calmes, et {fighter} avec."
    - "{fighter} se retranche derrière une haie de généralités."
    - "Pour l'instant, rien de tout cela ne semble concerner {fighter}."
    - "{fighter} s'approche de la fenêtre, et s'éloigne du débat."
    - "{fighter} ne parle plus qu'au conditionnel."
    - "{fighter} remarque l'heure et dérive vers le vestiaire."
  escape:
    - "{fighter} trouve la formule de politesse qui clôt l'entretien."
    - "Le sujet est clos, et {fighter} n'a rien admis."
    - "{fighter} en reparlera volontiers, aux calendes grecques."
  stagger:
    - "{fighter} commence plusieurs phrases et n'en finit aucune."
    - "Le rouge aux joues, {fighter} ne fait plus que bredouiller."
    - "Tout le vocabulaire de {fighter} s'absente d'un coup."
    - "« Mais », dit {fighter}. « Mais. Mais enfin. »"
    - "{fighter} perd sa page, son fil et son latin."
    - "Tout le monde regarde, et {fighter} a un trou."
  fall:
    - "La voix de {fighter} se brise, et l'argument avec."
    - "{fighter} fixe enfin le parquet, et ne nie plus rien."
    - "{fighter} cherche encore une réponse. Il n'y en a pas."
    - "Le récit de {fighter} s'effondre, et sa contenance aussi."
    - "Tout sort d'un coup. {fighter} n'a plus rien à défendre."
    - "{fighter} se rassoit lentement, et se tait."
  beaten:
    - "Ce point est décisif, et {fighter} le sait."
    - "{fighter} pourrait continuer, mais ce ne serait que parler."
    - "La dignité à peu près sauve, {fighter} perd le débat."
    - "La présidence donne tort à {fighter}."
    - "Un murmure parcourt la salle : {fighter} a perdu son public."
    - "On a pris {fighter} en défaut, et c'était le pari."
  face_many:
    - "{fighter} répond à {foes} d'une seule haleine."
    - "La prochaine remarque de {fighter} vaut pour {foes}."
    - "{fighter} met {foes} dans le même sac."
  step_in:
    - "{fighter} répond à {foe} avant que {ally} n'ait à le faire."
    - "Ce que {foe} veut dire à {ally} peut se dire à {fighter}."
    - "{foe} s'en prend à {ally}. « Objection », dit {fighter}."
  harry:
    - "{fighter} corrige les subjonctifs de {foe}."
    - "À chaque pause de {foe}, {fighter} soupire."
    - "{fighter} prie sans cesse {foe} de parler plus fort."
    - "{fighter} bâille pendant le meilleur passage de {foe}."
    - "{fighter} approuve {foe} bruyamment, toujours à contretemps."
    - "{fighter} fait tinter sa cuillère dès que {foe} commence."
  pressed:
    - "{fighter} ne peut répondre à tout le monde à la fois."
    - "Les voix pressent {fighter} sans laisser un blanc."
    - "De quelque côté que {fighter} se tourne, quelqu'un parle."
    - "{fighter} a plusieurs questions de retard, et cela s'aggrave."
    - "Pour {fighter}, cela commence à ressembler à un procès."
    - "{fighter} cherche un visage ami, et se fait interrompre."
  skill:
    - "{fighter} gardait ceci pour la bonne bouche : {skill}."
    - "{fighter} change de ton, et place sa figure favorite : {skill}."
    - "On reconnaît chez {fighter} ce qui s'apprend {school} : {skill}."
  brutal:
    - "{fighter} décide de dire l'impardonnable."
    - "Tout doucement, {fighter} en fait une affaire personnelle."
    - "La dernière trace de courtoisie quitte la voix de {fighter}."
  rattle:
    - "{foe} rit, un peu trop tard, et un peu jaune."
    - "{foe} commence à se demander ce que sait {fighter}."
    - "{foe} trouve soudain qu'il fait chaud ici."
  steady:
    - "{fighter} marque une pause, et la fait passer pour voulue."
    - "La voix de {fighter} redescend à sa hauteur ordinaire."
    - "{fighter} s'avise que rien ne presse."
  daze:
    - "{foe} cherche encore ce que {fighter} a voulu dire."
    - "{foe} ne sait plus quand {fighter} plaisante."
    - "{foe} rumine la dernière remarque et n'écoute plus."
  stun:
    - "{foe} ouvre la bouche, et rien n'en sort."
    - "Dans les répétitions de {foe}, {fighter} ne disait jamais cela."
    - "Pour une fois, {foe} a le bec cloué."
  poison:
    - "{fighter} offre à {foe} un petit doute, à garder."
    - "{fighter} glisse un nom, et {foe} n'entend plus que cela."
    - "Et si {fighter} avait raison ? L'idée s'installe chez {foe}."
  poison_works:
    - "La remarque de tout à l'heure ronge encore {fighter}."
    - "Le doute revient voir {fighter}, et il a grandi."
    - "{fighter} y repense, et c'est pire."
  disarm:
    - "{fighter} acquiesce : à quoi bon tant de {foe_weapon} chez {foe} ?"
    - "Après cela, {foe} ne peut plus user de {foe_weapon} sans faire rire."
    - "{fighter} parodie si bien {foe} qu'il n'est plus question de {foe_weapon}."
  drain:
    - "Plus la voix de {foe} s'amenuise, plus celle de {fighter} s'étoffe."
    - "La gêne de {foe} fait un bien fou à {fighter}."
    - "{fighter} reprend courage, et c'est celui de {foe}."
  armour:
    - "{fighter} avoue un petit tort avant qu'on le relève."
    - "Un sourire aimable et fixe s'installe sur le visage de {fighter}."
    - "{fighter} décide de ne rien prendre à cœur."
  focus:
    - "{fighter} repère le tic qui précède les mensonges de {foe}."
    - "{fighter} écoute désormais ce que {foe} ne dit pas."
    - "{fighter} a saisi la musique des phrases de {foe}."
  riposte:
    - "{fighter} reprend les mots de {foe}, avec une petite retouche."
    - "L'essai de {foe} s'attire un mot sec de {fighter}, et cela cuit."
    - "« C'est un peu court », dit {fighter}, et {foe} rougit."

  runs_free:
    - "Personne n'insiste, et {fighter} demande son manteau."
    - "{fighter} observe qu'il se fait tard, et nul ne proteste."
    - "D'invité en invité, {fighter} dérive sans obstacle vers la porte."
    - "{fighter} change de sujet, et le sujet reste changé."
    - "Aucune question ne vient, et {fighter} entame ses adieux."
    - "{fighter} aperçoit une vieille connaissance, et on laisse faire."
  slips_past:
    - "{fighter} remercie pour cette excellente question, et se lève."
    - "L'accusation glisse sur {fighter}, qui repousse déjà sa chaise."
    - "{fighter} promet de répondre par écrit, un de ces jours."
    - "{fighter} rit comme d'une plaisanterie, et c'en devient une."
    - "{fighter} n'en a aucun souvenir, et le regrette vivement."
    - "À la fin de l'anecdote, {fighter} est dans le vestibule."
  clears_the_way:
    - "Dans le silence qui suit, {fighter} ramasse ses gants."
    - "{fighter} enterre pour de bon un chapitre de l'enquête."
    - "Cela fait une question de moins pour {fighter}."
    - "{fighter} marque un point, et y voit un congé."
    - "On cherche une réponse, et {fighter} cherche la porte."
    - "Il devient un peu plus impoli de retenir {fighter}."
  got_away:
    - "La porte se ferme, sans le moindre aveu de {fighters}."
    - "On s'avisera plus tard qu'aucune réponse n'est venue de {fighters}."
    - "On avance la voiture de {fighters}, et l'occasion est passée."
  run_down:
    - "Sur un signe de {fighters}, on se rassoit. Personne ne s'en va."
    - "Il ne reste qu'un sujet : celui de {fighters}."
    - "La dernière excuse se heurte au sourire de {fighters}."
  after_getaway:
    - "Qui s'éclipse garde son secret, et dit qui le soupçonne désormais."
    - "Aucune réponse n'a été donnée. L'autre camp dit ce qu'il en conclut."
    - "Qui s'éclipse dit ce qu'il a fallu promettre pour partir."
  digs_in:
    - "On ne demande rien, et {fighter} ne propose rien."
    - "{fighter} laisse courir le silence, et la pendule avec."
    - "{fighter} étudie le plafond tout à loisir."
    - "Nul ne presse {fighter}, qui repasse sa version."
    - "{fighter} demande un verre d'eau, et le boit lentement."
    - "Une minute passe encore sans coûter un mot à {fighter}."
  holds_firm:
    - "{fighter} n'a rien à déclarer."
    - "La pique glisse sur {fighter} comme l'eau sur un canard."
    - "{fighter} fait la même réponse, dans les mêmes termes."
    - "{fighter} attend qu'il soit clair qu'aucune réponse ne viendra."
    - "{fighter} renvoie à sa précédente déclaration."
    - "Pas un muscle ne bouge sur le visage de {fighter}."
  buys_time:
    - "{fighter} renvoie la partie adverse à ses notes."
    - "Il faudra du temps pour répondre, et {fighter} le sait bien."
    - "{fighter} soulève un vice de forme, et il est fondé."
    - "On se concerte en face, et {fighter} se repose."
    - "{fighter} fait tout reprendre depuis le début."
    - "{fighter} sème la zizanie de l'autre côté de la table."
  held_out:
    - "La séance est levée, sans une concession de {fighters}."
    - "On frappe : quelqu'un vient chercher {fighters}."
    - "L'heure est écoulée, et le dernier mot reste à {fighters}."
  overrun:
    - "Le silence cède enfin devant la patience de {fighters}."
    - "Juste avant l'heure, tout sort devant {fighters}."
    - "La belle version ne survit pas aux questions de {fighters}."
  after_holding_out:
    - "Rien n'a été concédé. Le camp qui a tenu dit qui cela impressionne."
    - "L'affaire est ajournée. L'autre camp dit quand elle reviendra sur le tapis."
    - "Le camp qui a tenu garde sa position, et dit quelle amitié cela lui coûte."

  blinds:
    - "{fighter} a répété cette scène, et a gagné. {foe} aussi."
    - "{fighter} compte garder son calme. {foe} aussi. Vains espoirs."
    - "{fighter} a appris à débattre {school}, et {foe} {foe_school}."
  rock_bid:
    - "{fighter} aimerait d'abord définir quelques termes."
    - "{fighter} prie {foe} de confirmer un tout petit fait."
    - "« Primo », dit {fighter}, de l'air d'avoir un plan en sous-parties."
    - "{fighter} reprend les dates, dans l'ordre."
    - "{fighter} pose une prémisse tout à fait inoffensive."
    - "{fighter} étale ses papiers et en aligne les bords."
  paper_bid:
    - "Un trémolo entre dans la voix de {fighter}."
    - "{fighter} demande si {foe} n'a pas honte."
    - "{fighter} a besoin d'un instant avant de poursuivre."
    - "{fighter} avait juré de ne pas s'emporter, et le fait savoir."
    - "Une sorte de larme se prépare dans l'œil de {fighter}."
    - "La veuve et l'orphelin font leur entrée dans le propos de {fighter}."
  scissors_bid:
    - "{fighter} a toujours admiré {foe}, et ne s'en cache pas."
    - "Un lent sourire de {fighter} réchauffe la pièce."
    - "{fighter} baisse la voix, sur le ton de la confidence."
    - "« Voyons, nous sommes entre amis », dit {fighter}."
    - "{fighter} trouve à {foe} un esprit fou."
    - "{fighter} ressert {foe} et prend des nouvelles de la famille."
  split_bid:
    - "Les mots de {fighter} disent {shape}, mais le ton dit {other_shape}."
    - "La phrase de {fighter} commence côté {shape} et finit côté {other_shape}."
    - "{fighter} essaie un peu de {shape}, puis un peu de {other_shape}."
    - "Thèse : {shape}. Antithèse : {other_shape}. {fighter} réserve la synthèse."
    - "{fighter} relève un fond de {shape} d'une pincée de {other_shape}."
    - "Chez {fighter}, {foe} entend tantôt {shape}, tantôt {other_shape}."
  fold:
    - "{fighter} retire sa remarque, pour le moment."
    - "Là n'a jamais été la question, estime {fighter}."
    - "{fighter} laisse ce point à {foe}, avec un mince sourire."
    - "« Ne chicanons pas », dit {fighter}, qui chicanait."
    - "{fighter} voit où {foe} veut en venir, et n'y va pas."
    - "{fighter} reviendra sur ce point. Peut-être."
  throw:
    - "On en vient au fait : {shape} pour {fighter}, {foe_shape} pour {foe}."
    - "{fighter} use de {shape}, et {foe} de {foe_shape}."
    - "Fin de l'exorde : {shape} de {fighter}, {foe_shape} de {foe}."
    - "Cartes sur table. {fighter} abat {shape}, {foe} abat {foe_shape}."
    - "La salle se tait : {shape} chez {fighter}, {foe_shape} chez {foe}."
    - "{fighter} fait assaut de {shape}. {foe} redouble de {foe_shape}."
  last_throw:
    - "Péroraison : {shape} pour {fighter}, {foe_shape} pour {foe}."
    - "D'une voix rauque, on conclut : {shape} de {fighter}, {foe_shape} de {foe}."
    - "Ce qui sera dit sera dit. {fighter} ose {shape}, {foe} ose {foe_shape}."
  rock_wins:
    - "{fighter} remercie {foe} du compliment, et repose la question."
    - "{foe} a bien du charme, mais {fighter} a les dates."
    - "Point par point, {fighter} montre ce que cachait le sourire de {foe}."
    - "{foe} fait les yeux doux. {fighter} objecte que cela ne prouve rien."
    - "{fighter} refait le calcul, et le charme de {foe} n'y figure pas."
    - "La flatterie de {foe} ne survit pas au syllogisme de {fighter}."
  paper_wins:
    - "Un cri du cœur de {fighter} disperse les prémisses de {foe}."
    - "{foe} aligne ses raisons, et le chagrin de {fighter} les noie."
    - "{foe} dit vrai, et {fighter} rend cela monstrueux."
    - "{foe} a les chiffres, mais {fighter} fait pleurer la salle."
    - "Le cœur de {fighter} a ses raisons, que la raison de {foe} ignore."
    - "Le « donc » de {foe} se perd sous l'indignation de {fighter}."
  scissors_wins:
    - "{fighter} y met tant de grâce que la fureur de {foe} paraît sotte."
    - "{foe} tempête, et {fighter} admire le temps qu'il fait."
    - "Un mot aimable de {fighter}, et {foe} oublie de s'indigner."
    - "{fighter} cligne de l'œil, et l'on pouffe pendant la tirade de {foe}."
    - "{foe} pleure, et {fighter} vole la scène en tendant un mouchoir."
    - "Comment en vouloir à {fighter} ? {foe} n'y parvient pas."
  stake_wins:
    - "Assaut de {shape}, mais {fighter} a mieux préparé le terrain que {foe}."
    - "En fait de {shape}, {foe} sent le réchauffé à côté de {fighter}."
    - "{foe} le dit bien. {fighter} le dit mieux."
    - "{fighter} reprend l'argument de {foe}, et va plus loin."
    - "{foe} tombe à court de {shape} une phrase avant {fighter}."
    - "Même plaidoyer, mais la salle croit {fighter}, et pas {foe}."
  tie:
    - "{fighter} et {foe} disent à peu près la même chose, et s'en veulent."
    - "Tant de {shape}, pour ne convaincre personne."
    - "La conversation revient à son point de départ."
  final_blow:
    - "{fighter} dit tout bas une chose que {foe} entendra des années."
    - "{fighter} cite la première phrase de {foe}, et le piège se referme."
    - "{fighter} laisse un silence pour la réponse de {foe}. Il est long."
    - "« Plus de questions », dit {fighter}, et {foe} sait pourquoi."
    - "Même les amis de {foe} opinent aux propos de {fighter}."
    - "Sur ce trait de {shape}, {fighter} clôt le procès de {foe}."
  spent:
    - "{fighter} commence une objection, et n'en trouve pas la fin."
    - "À court de réponses, {fighter} réclame des sels."
    - "D'une toute petite voix, {fighter} rend les armes."
    - "L'aplomb de {fighter} retombe comme un soufflé."
    - "{fighter} tourne la page de ses notes, et la suivante est blanche."
    - "À bout d'arguments, {fighter} s'enfonce dans un fauteuil."
  both_spent:
    - "{fighter} et {foe} ont parlé jusqu'à l'extinction de voix."
    - "Ni {fighter} ni {foe} n'a plus assez de souffle pour triompher."
    - "{fighter} a oublié le sujet, et {foe} ne peut pas aider."
