name: wits
language: de
about: Ein Streitgespräch oder ein Verhör, bei dem niemand angerührt wird.
bodily_harm: false

words:
  light: Spitze
  heavy: Vorwurf
  defend: Schweigen
  counter: Einwand
  evade: Ausrede
  escape: Abgang
  protect: Fürsprache
  health: Willenskraft
  pressure: Nervosität
  weapon: Rhetorik
  round: Runde
  rock: Logik
  paper: Pathos
  scissors: Charme
  fold: Einlenken
  tokens: Haltung
  exchange: Wortwechsel
  and: und
  clean_win: Unwiderlegbar
  costly_win: Recht behalten
  narrow_win: Mit Mühe und Not

icons:
  light: 💬
  heavy: 👉
  defend: 🤐
  counter: ⚖️
  evade: 🎭
  clash: 🗯️

weapons:
  sword: Scharfsinn
  club: Grobheit
  dagger: Sarkasmus
  spear: Fragekunst
  shield: Widerspruch
  maul: Anklage
  rapier: Ironie
  flail: Wortschwall
  unarmed: Klartext
  bare hands: Klartext
  fists: Klartext

schools:
  - der Debattiergesellschaft
  - der Staatsanwaltschaft
  - den Marktschreiern
  - den Jesuiten
  - der Gesandtschaft
  - der Boulevardpresse
  - den Hinterbänklern
  - den älteren Geschwistern
  - den Kaffeehausliteraten
  - den Kleingärtnern
  - den Auktionatoren
  - der Wanderbühne

lines:
  opening:
    - "Die Tür schließt sich hinter {fighters} und {foes}. Es gibt viel zu bereden."
    - "Es gibt die Wahrheit laut {fighters} und die laut {foes}."
    - "Nur auf ein Wort: {fighters} gegen {foes}."
    - "Das Tischgespräch erstirbt. Alle blicken auf {fighters} und {foes}."
    - "Es beginnt durchaus höflich zwischen {fighters} und {foes}."
    - "Jemand musste es ja ansprechen. Nun also: {fighters} gegen {foes}."
  arrival:
    - "{fighter} hat lange genug zugehört."
    - "Ein Räuspern kündigt an, dass {fighter} etwas beizutragen hat."
    - "Ungefragt äußert {fighter} eine Meinung, wie bei {school} üblich."
  removal:
    - "{fighter} wird nicht weiter benötigt."
    - "Das Gespräch geht über {fighter} hinweg zur Tagesordnung."
    - "Man dankt {fighter} und bittet nicht um Fortsetzung."
  yield:
    - "{fighter} sagt das Schwerste überhaupt: „Stimmt.“"
    - "{fighter} räumt diesen Punkt ein, und alle anderen auch."
    - "Seufzend nimmt {fighter} alles zurück."
    - "„Meinetwegen“, sagt {fighter}."
    - "{fighter} war, recht besehen, womöglich falsch unterrichtet."
    - "Wort für Wort ringt sich {fighter} eine Entschuldigung ab."
  out_of_time:
    - "Keine Antwort ist auch eine Antwort, und {fighter} gibt sie."
    - "Die perfekte Erwiderung fällt {fighter} morgen auf der Treppe ein."
    - "{fighter} dehnt die Pause, bis sie ein Eingeständnis ist."
  rout:
    - "Ohne diese Stimme ist die Sache für {fighters} verloren."
    - "Plötzlich war das nie die Meinung von {fighters}."
    - "Danach ist von {fighters} kein Wort mehr zu hören."
  victory:
    - "Das letzte Wort hat {fighter}."
    - "Weitererzählt wird die Fassung von {fighter}."
    - "Niemand widerspricht mehr, und {fighter} genießt die Stille."
    - "Der Saal hat sich eine Meinung gebildet: die von {fighter}."
    - "{fighter} hat gewonnen und ist dabei unerträglich großmütig."
    - "Fürs Protokoll: {fighter} hatte recht."
  group_victory:
    - "{fighters} haben sich durchgesetzt und versuchen, nicht so auszusehen."
    - "{fighters} warten auf weitere Einwände. Es kommen keine."
    - "Von nun an war es so, wie {fighters} es sagen."
  no_winner:
    - "Es ist alles gesagt und niemand überzeugt."
    - "Der Vorhang zu und alle Fragen offen."
    - "Alle werden sich erinnern, gewonnen zu haben. Zu Unrecht."
  after_clean_win:
    - "Wer gewinnt, überzeugt. Wer verliert, macht obendrein ein Zugeständnis."
    - "Wer gewinnt, überzeugt. Wer verliert, beantwortet eine Frage wahrheitsgemäß."
    - "Wer gewinnt, überzeugt und sagt, wer noch die Seite gewechselt hat."
  after_costly_win:
    - "Wer gewinnt, überzeugt, macht aber ein kleines Zugeständnis."
    - "Wer gewinnt, überzeugt und sagt, was dabei herausgerutscht ist."
    - "Wer gewinnt, überzeugt und nennt jemanden, der nun gekränkt ist."
  after_narrow_win:
    - "Wer gewinnt, überzeugt. Wer verliert, nennt aber einen echten Kompromiss."
    - "Die Sache ist vorerst entschieden. Wer verliert, sagt, was sie neu aufrollen würde."
    - "Wer gewinnt, überzeugt. Wer verliert, knüpft aber eine Bedingung daran."
  after_win:
    - "Wer gewinnt, überzeugt. Wer verliert, sagt, was nun zuzugeben ist."
    - "Wer gewinnt, überzeugt. Wer verliert, nennt ein Zugeständnis."
    - "Wer gewinnt, überzeugt. Wer verliert, sagt, welche Taten nun folgen."

  read:
    - "{fighter} hört schon, wohin dieser Satz führt."
    - "Ein allzu sorgfältiges Räuspern warnt {fighter}."
    - "{fighter} kennt diese Rede bereits."
    - "Ein Blick zur Tür verrät {fighter}, was jetzt kommt."
    - "{fighter} kann Notizen auch über Kopf lesen."
    - "Diese Pause war einstudiert, und {fighter} weiß, wofür."
  rethink:
    - "{fighter} verkneift sich eine Bemerkung und wählt eine andere."
    - "Zwischen Luftholen und Sprechen schwenkt {fighter} um."
    - "Der vorbereitete Satz entfällt, {fighter} spricht frei."
    - "„Oder vielmehr“, sagt {fighter} und fängt neu an."
    - "{fighter} überblättert unauffällig eine Seite der Notizen."
    - "Ein Hüsteln überdeckt den Sinneswandel von {fighter}."
  light_hit:
    - "{foe} ist auf eine Rede gefasst. {fighter} braucht nur einen Nebensatz."
    - "An der Randbemerkung von {fighter} ist nichts zu widerlegen. {foe} zuckt."
    - "{fighter} murmelt nur etwas, und bei {foe} sitzt es."
    - "Mit {weapon} hat {foe} bei {fighter} nicht gerechnet, und man sieht es."
    - "„Ach was“, sagt {fighter}. Auf alles andere war {foe} vorbereitet."
    - "{fighter} spricht den Namen von {foe} ein wenig falsch aus. Das wurmt."
  heavy_hit:
    - "{fighter} nennt Tag und Stunde, und die Ruhe von {foe} bekommt Risse."
    - "{foe} kann vieles überhören, aber nicht so viel {weapon} von {fighter}."
    - "{foe} stellt sich taub, also wiederholt {fighter} es, ganz langsam."
    - "{fighter} lockt {foe} mit {weapon} und Nachdruck aus der Reserve."
    - "{fighter} liest den Brief laut vor, und {foe} kann nicht mehr weghören."
    - "Ja oder nein? {fighter} fragt so lange, bis {foe} zusammenzuckt."
  counter_hit:
    - "{fighter} zerpflückt die große Rede von {foe} mit {weapon} und Genuss."
    - "{fighter} lässt {foe} ausreden und zitiert dann die schlimmste Stelle."
    - "Die Beweisführung von {foe} hat ein Loch, und {fighter} spaziert hindurch."
    - "{foe} wettert, bis {fighter} nach Belegen fragt."
    - "{foe} sagt zu viel, und {fighter} hat mitgeschrieben."
    - "Gestern klang das bei {foe} noch anders, wie {fighter} sich erinnert."
  glancing_hit:
    - "{fighter} stellt fest, dass {foe} nicht geantwortet hat. Das pikt."
    - "Mitten im Geschwafel hört {foe}, wie {fighter} schnaubt."
    - "{fighter} fischt einen kleinen Fehler aus den Ausflüchten von {foe}."
    - "Ein Hauch {weapon} von {fighter} genügt, um {foe} zu ärgern."
    - "{foe} ist fast vom Thema weg, da schiebt {fighter} eine Spitze nach."
    - "Ein Wort von {fighter} verfolgt {foe} bis in die Abschweifung."
  open_hit:
    - "{foe} fehlen die Worte, also hilft {fighter} mit ein paar bösen aus."
    - "In das Gestammel von {foe} legt {fighter} eine kalte Tatsache."
    - "{fighter} beendet den Satz von {foe}, so ungünstig wie möglich."
    - "Gegen {weapon} von {fighter} weiß {foe} nichts zu sagen, und alle sehen es."
    - "{fighter} erläutert dem Saal freundlich, was mit {foe} nicht stimmt."
    - "{foe} schnappt nach Luft, und {fighter} geht die ganze Liste durch."
  blindside:
    - "{foe} streitet anderswo, als {fighter} ein pikantes Detail einfällt."
    - "Mitten im anderen Streit hört {foe} das Urteil von {fighter}."
    - "{fighter} ergänzt eine Fußnote, die {foe} lieber nicht gehört hätte."
    - "{foe} hat vergessen, dass {fighter} zuhört, und wird mit {weapon} erinnert."
    - "Vom Sofa aus plaudert {fighter} aus, was {foe} im Vertrauen gesagt hat."
    - "{foe} schlägt sich gerade gut, da erwähnt {fighter} das Geld."
  harmless_hit:
    - "{fighter} hat völlig recht, und {foe} ist es egal."
    - "{fighter} wird bissig, doch {foe} ist von der Familie Schlimmeres gewohnt."
    - "{fighter} punktet, doch {foe} kann es verschmerzen."
    - "Die Pointe von {fighter} ist an {foe} verschwendet."
  block:
    - "{fighter} lässt die Bemerkung von {foe} liegen, bis sie albern aussieht."
    - "{fighter} erkundigt sich höflich, ob {foe} etwas gesagt hat."
    - "{foe} angelt nach einer Regung, doch {fighter} beißt nicht an."
    - "{foe} stichelt. {fighter} betrachtet den Stuck."
    - "{fighter} beantwortet den Spott von {foe} mit einem Stück Kuchen."
    - "{foe} ist geistreich, und {fighter} wartet, bis es vorübergeht."
  clash:
    - "{fighter} und {foe} verlangen gleichzeitig, ausreden zu dürfen."
    - "Beide werden lauter, und weder {fighter} noch {foe} versteht ein Wort."
    - "{fighter} unterbricht {foe} beim Unterbrechen."
    - "{fighter} und {foe} übertönen einander."
    - "„Lüge!“, ruft {fighter}. „Lüge!“, ruft {foe}. Niemanden kränkt es."
    - "{fighter} und {foe} halten glänzende Reden, leider zugleich."
  standoff:
    - "{fighter} und {foe} überlassen einander das Schweigen."
    - "„Bitte, nach Ihnen“, sagt {fighter}. {foe} denkt nicht daran."
    - "{fighter} und {foe} sind sich einig, dass es früh dunkel wird."
    - "{fighter} hebt eine Braue. {foe} hebt eine zurück."
    - "Die Standuhr hat mehr zu sagen als {fighter} und {foe}."
    - "{fighter} äußert sich nicht. {foe} hat dem nichts hinzuzufügen."
  idle_guard:
    - "{fighter} wartet auf eine Antwort, die {foe} nicht zustande bringt."
    - "{foe} ist sprachlos, und {fighter} hält es für Taktik."
    - "{fighter} gibt vorsichtshalber nichts zu und lässt {foe} stammeln."
  lull:
    - "Alle haben den Faden verloren."
    - "Ein Engel geht durchs Zimmer."
    - "Münder öffnen sich und schließen sich wieder."
  evade:
    - "{fighter} beantwortet eine ganz andere Frage, und zwar glänzend."
    - "Da fällt {fighter} übrigens eine Geschichte ein."
    - "{fighter} fragt sich, was Wahrheit denn eigentlich sei."
    - "{fighter} bewundert die Gardinen, und bald tun es alle."
    - "Einen Schachtelsatz später ist {fighter} bei einem anderen Thema."
    - "„Das ist ein weites Feld“, sagt {fighter} und ist darin verschwunden."
  failed_evade:
    - "{fighter} will das Thema wechseln, aber das Thema will nicht."
    - "{fighter} beginnt eine Anekdote, die geradewegs zurückführt."
    - "Das Ablenkungsmanöver von {fighter} ist recht durchsichtig."
    - "{fighter} erwähnt das Wetter. Niemand schaut hinaus."
    - "{fighter} versucht einen Scherz, und er verendet in der Stille."
    - "„Wo war ich?“, fragt {fighter} und bekommt es genau gesagt."
  miss:
    - "{fighter} bringt es auf den Punkt, doch {foe} ist beim nächsten."
    - "{fighter} widerlegt gründlich, was {foe} so nie gesagt hat."
    - "{foe} ist längst weiter, und {fighter} redet am Thema vorbei."
    - "{fighter} hat den Satz, der {foe} vorhin zum Schweigen gebracht hätte."
    - "{foe} plaudert anderswo und verpasst die Spitze von {fighter}."
    - "{fighter} will {foe} beim Wort nehmen und erwischt das falsche."
  out_of_reach:
    - "{foe} ist etliche Themen weiter, und {fighter} kommt nicht nach."
    - "{fighter} bemüht sich, doch {foe} lässt sich nicht mehr hineinziehen."
    - "{fighter} hätte eine Frage, aber {foe} nimmt keine mehr an."
  wasted:
    - "{fighter} hat den perfekten Satz, doch {foe} streitet nicht mehr."
    - "{fighter} wendet sich an {foe}, aber der Punkt ist erledigt."
    - "{foe} ist aus der Debatte, und {fighter} spart den Satz für die Memoiren."
  cut_short:
    - "Den besten Satz von {fighter} wird nie jemand hören."
    - "{fighter} wollte es gerade erklären."
    - "Den Rest der Bemerkung von {fighter} muss man sich denken."
  withdraw:
    - "Das Gespräch treibt in ruhigere Gewässer, und {fighter} treibt mit."
    - "{fighter} zieht sich hinter eine Hecke von Gemeinplätzen zurück."
    - "Vorerst scheint es gar nicht um {fighter} zu gehen."
    - "{fighter} schlendert zum Fenster und aus dem Streit hinaus."
    - "Inzwischen spricht {fighter} nur noch rein hypothetisch."
    - "{fighter} bemerkt die Uhrzeit und nähert sich der Garderobe."
  escape:
    - "„So!“, sagt {fighter}, steht auf, und das Gespräch ist beendet."
    - "Irgendwie ist das Thema vom Tisch, und {fighter} hat nichts zugegeben."
    - "{fighter} bespricht das gern ein andermal, also nie."
  stagger:
    - "{fighter} beginnt mehrere Sätze und beendet keinen."
    - "{fighter} läuft rot an und kann nur noch stottern."
    - "Der ganze Wortschatz von {fighter} ist auf einmal verreist."
    - "„Aber“, sagt {fighter}. „Aber. Aber.“"
    - "{fighter} verliert die Zeile, den Faden und die Fassung."
    - "Alle schauen her, und im Kopf von {fighter} ist es leer."
  fall:
    - "Die Stimme von {fighter} bricht, und kein Argument ist mehr darin."
    - "Endlich blickt {fighter} zu Boden und leugnet nichts mehr."
    - "{fighter} sucht noch eine Antwort, und es gibt keine."
    - "Die Geschichte von {fighter} fällt zusammen wie ein Kartenhaus."
    - "Alles kommt heraus. {fighter} hat nichts mehr zu verteidigen."
    - "{fighter} setzt sich langsam und sagt nichts mehr."
  beaten:
    - "Dieser Punkt entscheidet, und {fighter} weiß es."
    - "{fighter} könnte weiterreden, aber es wäre nur noch Gerede."
    - "Mit weitgehend heiler Würde verliert {fighter} den Streit."
    - "Der Vorsitz entzieht {fighter} das Wort."
    - "Ein Raunen geht um, und {fighter} hat den Saal verloren."
    - "{fighter} ist widerlegt, und mehr war nicht verlangt."
  face_many:
    - "{fighter} antwortet {foes} in einem Atemzug."
    - "Die nächste Bemerkung von {fighter} gilt {foes} gleichermaßen."
    - "{fighter} weitet den Vorwurf auf {foes} aus."
  step_in:
    - "{fighter} antwortet {foe}, ehe {ally} es muss."
    - "{foe} will etwas von {ally}? Das geht nur über {fighter}."
    - "{foe} nimmt sich {ally} vor, und {fighter} erhebt Einspruch."
  harry:
    - "{fighter} verbessert den Genitiv von {foe}."
    - "Sooft {foe} eine Pause macht, seufzt {fighter}."
    - "{fighter} bittet {foe} immer wieder, lauter zu sprechen."
    - "{fighter} gähnt durch die beste Passage von {foe}."
    - "„Hört, hört!“, ruft {fighter}, bei {foe} stets an der falschen Stelle."
    - "Sobald {foe} ansetzt, rührt {fighter} geräuschvoll im Kaffee."
  pressed:
    - "{fighter} kann nicht allen zugleich antworten."
    - "Man redet ohne Punkt und Komma auf {fighter} ein."
    - "Wohin {fighter} sich auch wendet, jemand sagt gerade etwas."
    - "{fighter} liegt etliche Fragen zurück, Tendenz steigend."
    - "Allmählich kommt es {fighter} wie ein Tribunal vor."
    - "{fighter} sucht ein freundliches Gesicht und wird unterbrochen."
  skill:
    - "Das hat {fighter} sich aufgespart: {skill}."
    - "{fighter} wechselt die Tonlage und zieht ein neues Register: {skill}."
    - "Man merkt {fighter} die Jahre bei {school} an: {skill}."
  brutal:
    - "{fighter} beschließt, das Unverzeihliche zu sagen."
    - "Ganz leise wird {fighter} persönlich."
    - "Aus der Stimme von {fighter} weicht die letzte Höflichkeit."
  rattle:
    - "{foe} lacht, ein wenig zu spät."
    - "{foe} fragt sich allmählich, wie viel {fighter} weiß."
    - "Das Zimmer kommt {foe} wärmer vor als eben."
  steady:
    - "{fighter} macht eine Pause und lässt sie gewollt aussehen."
    - "Die Stimme von {fighter} findet in die gewohnte Lage zurück."
    - "{fighter} fällt auf, dass es gar nicht eilt."
  daze:
    - "{foe} rätselt noch, was {fighter} damit gemeint hat."
    - "{foe} weiß nicht mehr, wann {fighter} es ernst meint."
    - "{foe} kaut am letzten Satz und hört nicht mehr zu."
  stun:
    - "{foe} öffnet den Mund, und dabei bleibt es."
    - "In keiner Probe von {foe} hat {fighter} je so reagiert."
    - "Das verschlägt {foe} ausnahmsweise die Sprache."
  poison:
    - "{fighter} schenkt {foe} einen kleinen Zweifel, zum Behalten."
    - "{fighter} erwähnt einen Namen, und {foe} wird ihn nicht mehr los."
    - "Und wenn {fighter} recht hat? Der Gedanke zieht bei {foe} ein."
  poison_works:
    - "Die Bemerkung von vorhin nagt noch immer an {fighter}."
    - "Der Zweifel kehrt zu {fighter} zurück und ist gewachsen."
    - "{fighter} denkt noch einmal darüber nach, und es wird schlimmer."
  disarm:
    - "{fighter} stimmt einfach zu. Mit {foe_weapon} kommt {foe} da nicht weiter."
    - "Danach kann {foe} schlecht noch mit {foe_weapon} kommen."
    - "{fighter} führt vor, wie lächerlich {foe_weapon} bei {foe} wirkt."
  drain:
    - "Je dünner die Stimme von {foe}, desto voller die von {fighter}."
    - "Das Unbehagen von {foe} tut {fighter} ungemein gut."
    - "{fighter} fasst Mut, und zwar den von {foe}."
  armour:
    - "{fighter} gesteht einen kleinen Fehler, ehe ihn jemand anspricht."
    - "{fighter} setzt ein festes, verbindliches Lächeln auf."
    - "{fighter} beschließt, nichts persönlich zu nehmen."
  focus:
    - "{fighter} bemerkt, was {foe} kurz vor jeder Flunkerei tut."
    - "{fighter} hört jetzt auf das, was {foe} auslässt."
    - "{fighter} kennt inzwischen die Satzmelodie von {foe}."
  riposte:
    - "{fighter} wiederholt die Worte von {foe}, mit einer kleinen Verbesserung."
    - "Der Versuch trägt {foe} ein trockenes Wort von {fighter} ein, und es brennt."
    - "„War das alles?“, fragt {fighter}, und {foe} wird rot."

  runs_free:
    - "Niemand hakt nach, und {fighter} bittet um den Mantel."
    - "{fighter} verweist auf die späte Stunde, und niemand widerspricht."
    - "Unbehelligt plaudert sich {fighter} ein paar Gäste näher zur Tür."
    - "{fighter} wechselt das Thema, und es bleibt gewechselt."
    - "Keine Frage kommt, also beginnt {fighter} mit dem Verabschieden."
    - "{fighter} erspäht drüben alte Bekannte und darf gehen."
  slips_past:
    - "{fighter} dankt für die wichtige Frage und lässt sie stehen."
    - "Der Vorwurf gleitet ab, und {fighter} erhebt sich bereits."
    - "{fighter} verspricht, das schriftlich nachzureichen, irgendwann."
    - "{fighter} lacht wie über einen Scherz, und es wird einer."
    - "{fighter} hat daran leider keinerlei Erinnerung."
    - "Am Ende der Anekdote steht {fighter} schon im Flur."
  clears_the_way:
    - "In der Stille danach greift {fighter} nach den Handschuhen."
    - "{fighter} schließt einen Tagesordnungspunkt für immer."
    - "Damit bleibt für {fighter} eine Frage weniger."
    - "{fighter} punktet und nimmt es als Erlaubnis zu gehen."
    - "Die Gegenseite sucht eine Antwort, {fighter} sucht die Tür."
    - "Es wird langsam unhöflich, {fighter} noch aufzuhalten."
  got_away:
    - "Die Tür klickt, und von {fighters} kam kein Eingeständnis."
    - "Erst später fällt auf, dass von {fighters} nie eine Antwort kam."
    - "Die Droschke für {fighters} fährt vor, und der Moment ist vorbei."
  run_down:
    - "Ein Blick von {fighters} zum Stuhl genügt. Niemand geht."
    - "Es bleibt nur ein Thema übrig: das von {fighters}."
    - "Die letzte Ausrede wird von {fighters} höflich zurückgereicht."
  after_getaway:
    - "Wer sich entzogen hat, wahrt das Geheimnis und sagt, wer es nun ahnt."
    - "Eine Antwort gab es nicht. Wer gefragt hat, sagt, was daraus zu schließen ist."
    - "Wer sich entzogen hat, sagt, welches Versprechen der Abgang gekostet hat."
  digs_in:
    - "Niemand fragt, und von selbst sagt {fighter} nichts."
    - "{fighter} lässt das Schweigen laufen, und die Uhr gleich mit."
    - "{fighter} studiert in aller Muße das Tapetenmuster."
    - "Unbedrängt geht {fighter} die eigene Geschichte noch einmal durch."
    - "{fighter} bittet um ein Glas Wasser und trinkt sehr langsam."
    - "Wieder vergeht Zeit, und {fighter} hat kein Wort verloren."
  holds_firm:
    - "{fighter} hat dazu nichts weiter zu sagen."
    - "Die Spitze geht bei {fighter} zum einen Ohr hinein, zum anderen hinaus."
    - "{fighter} gibt dieselbe Antwort, mit denselben Worten."
    - "{fighter} wartet, bis klar ist, dass keine Antwort kommt."
    - "{fighter} verweist auf die frühere Aussage."
    - "Im Gesicht von {fighter} regt sich kein Muskel."
  buys_time:
    - "{fighter} schickt die Gegenseite zurück in die Akten."
    - "Die Antwort darauf wird dauern, wie {fighter} sehr wohl weiß."
    - "{fighter} stellt einen Antrag zur Geschäftsordnung, und er ist gut."
    - "Man berät sich, und {fighter} ruht sich aus."
    - "{fighter} lässt alle noch einmal von vorn anfangen."
    - "{fighter} stiftet Streit auf der anderen Seite des Tisches."
  held_out:
    - "Die Glocke läutet, und von {fighters} kam kein Zugeständnis."
    - "Es klopft: Jemand ist da, um {fighters} abzuholen."
    - "Die Zeit ist um, und das Schlusswort bleibt bei {fighters}."
  overrun:
    - "An der Geduld von {fighters} zerbricht das Schweigen endlich."
    - "Kurz vor Schluss kommt vor {fighters} alles heraus."
    - "Die Geschichte wird von {fighters} zerlegt und passt nie mehr zusammen."
  after_holding_out:
    - "Nichts wurde eingeräumt. Wer standhielt, sagt, wen das beeindruckt."
    - "Die Sache ruht vorerst. Die Gegenseite sagt, wann sie wieder auf den Tisch kommt."
    - "Wer standhielt, bleibt dabei und sagt, wessen Wohlwollen das gekostet hat."

  blinds:
    - "{fighter} und {foe} haben das Gespräch geprobt und dabei beide gewonnen."
    - "{fighter} will sachlich bleiben. {foe} auch. Daraus wird nichts."
    - "{fighter} hat bei {school} streiten gelernt, {foe} bei {foe_school}."
  rock_bid:
    - "{fighter} möchte zunächst einige Begriffe klären."
    - "{fighter} bittet {foe}, eine Kleinigkeit zu bestätigen."
    - "„Erstens“, sagt {fighter}, und es klingt nach einer langen Liste."
    - "{fighter} geht die Daten noch einmal der Reihe nach durch."
    - "{fighter} stellt eine ganz harmlose Prämisse auf."
    - "{fighter} legt die Unterlagen aus, Kante auf Kante."
  paper_bid:
    - "In die Stimme von {fighter} schleicht sich ein Beben."
    - "{fighter} fragt, ob {foe} sich denn gar nicht schämt."
    - "{fighter} braucht einen Moment, ehe es weitergeht."
    - "{fighter} wollte sich nicht aufregen und erwähnt das auch."
    - "Im Auge von {fighter} sammelt sich so etwas wie eine Träne."
    - "Bei {fighter} ist zunehmend von Witwen und Waisen die Rede."
  scissors_bid:
    - "{fighter} hat {foe} schon immer bewundert und sagt es auch."
    - "Ein langsames Lächeln von {fighter} wärmt den Raum."
    - "{fighter} senkt vertraulich die Stimme."
    - "„Wir sind doch unter Freunden“, sagt {fighter}."
    - "{fighter} findet {foe} ganz köstlich."
    - "{fighter} schenkt {foe} nach und fragt nach der werten Familie."
  split_bid:
    - "Die Worte von {fighter} sind ganz {shape}, der Ton ist {other_shape}."
    - "Ein Satz von {fighter} beginnt mit {shape} und endet mit {other_shape}."
    - "{fighter} probiert etwas {shape}, dann etwas {other_shape}."
    - "Einerseits {shape}, meint {fighter}, andererseits {other_shape}."
    - "{fighter} würzt {shape} mit einer Prise {other_shape}."
    - "{foe} hört {shape} aus der Stimme von {fighter}, und darunter {other_shape}."
  fold:
    - "{fighter} zieht die Bemerkung zurück, vorerst."
    - "Darum ging es ja eigentlich nie, findet {fighter}."
    - "{fighter} überlässt {foe} diesen Punkt, mit dünnem Lächeln."
    - "„Keine Haarspalterei“, sagt {fighter}, das Haar noch in der Hand."
    - "{fighter} sieht, worauf {foe} hinauswill, und geht nicht mit."
    - "{fighter} kommt später darauf zurück. Vielleicht."
  throw:
    - "Man kommt zur Sache: {fighter} mit {shape}, {foe} mit {foe_shape}."
    - "{fighter} bemüht {shape}, und {foe} entgegnet mit {foe_shape}."
    - "Genug der Vorrede: {shape} von {fighter}, {foe_shape} von {foe}."
    - "Karten auf den Tisch. {fighter} hat {shape}, {foe} hat {foe_shape}."
    - "Der Saal verstummt für {shape} von {fighter} und {foe_shape} von {foe}."
    - "{fighter} vertraut auf {shape}. {foe} baut auf {foe_shape}."
  last_throw:
    - "Die Schlussworte: {fighter} mit {shape}, {foe} mit {foe_shape}."
    - "Heiser plädieren beide, {fighter} mit {shape}, {foe} mit {foe_shape}."
    - "Gesagt ist gesagt. {fighter} wählt {shape}, {foe} dagegen {foe_shape}."
  rock_wins:
    - "{fighter} dankt {foe} für das Kompliment und wiederholt die Frage."
    - "{foe} ist reizend, aber {fighter} hat die Belege."
    - "Schritt für Schritt zeigt {fighter}, was das Lächeln von {foe} verdeckt."
    - "{foe} strahlt. {fighter} merkt an, dass daraus nichts folgt."
    - "{fighter} rechnet nach, und der Charme von {foe} kommt in der Summe nicht vor."
    - "Schmeichelei bringt {foe} nur bis zur nächsten Prämisse von {fighter}."
  paper_wins:
    - "Ein Aufschrei von {fighter} verweht die sauberen Prämissen von {foe}."
    - "{foe} zählt noch Gründe auf, da ertränkt {fighter} alles in Kummer."
    - "{foe} hat recht, und {fighter} lässt es ungeheuerlich klingen."
    - "{foe} hat die Zahlen, doch {fighter} rührt den Saal zu Tränen."
    - "„Und das Herz?“, ruft {fighter}, und der Beweis von {foe} wird kalt."
    - "Das „Folglich“ von {foe} geht in der Empörung von {fighter} unter."
  scissors_wins:
    - "{fighter} bleibt so nett, dass der Zorn von {foe} albern wirkt."
    - "{foe} stürmt und drängt, und {fighter} lobt das Temperament."
    - "Ein liebes Wort von {fighter}, und {foe} vergisst die Empörung."
    - "{fighter} zwinkert, und der Saal kichert durch den großen Moment von {foe}."
    - "{foe} schluchzt, und {fighter} stiehlt die Szene mit einem Taschentuch."
    - "Man kann {fighter} nicht böse sein, und {foe} schafft es auch nicht."
  stake_wins:
    - "Beide setzen auf {shape}, doch {fighter} hat besser vorgebaut als {foe}."
    - "Neben {fighter} klingt {shape} bei {foe} wie abgeschrieben."
    - "{foe} hält die Rede gut. {fighter} hält sie besser."
    - "{fighter} greift den Gedanken von {foe} auf und setzt noch eins drauf."
    - "Bei {foe} geht {shape} einen Satz früher aus als bei {fighter}."
    - "Derselbe Appell, doch der Saal glaubt {fighter} und nicht {foe}."
  tie:
    - "{fighter} und {foe} sagen fast dasselbe und nehmen es einander übel."
    - "So viel {shape}, und niemand ist überzeugt."
    - "Das Gespräch kommt dort an, wo es begonnen hat."
  final_blow:
    - "{fighter} sagt leise einen Satz, den {foe} noch jahrelang hören wird."
    - "{fighter} zitiert den ersten Satz von {foe}, und die Falle schnappt zu."
    - "{fighter} lässt {foe} eine Pause für die Antwort. Es wird eine lange."
    - "„Keine weiteren Fragen“, sagt {fighter}, und {foe} weiß, warum."
    - "Selbst die Freunde von {foe} nicken, während {fighter} spricht."
    - "Mit einem Glanzstück an {shape} schließt {fighter} den Fall {foe} ab."
  spent:
    - "{fighter} beginnt noch einen Einwand und findet das Verb nicht mehr."
    - "{fighter} ist mit dem Latein am Ende und bittet um Wasser."
    - "Sehr kleinlaut gibt {fighter} nach."
    - "Die Haltung von {fighter} fällt zusammen wie ein Soufflé."
    - "{fighter} blättert um, und die nächste Seite ist leer."
    - "In Grund und Boden geredet, sinkt {fighter} in einen Sessel."
  both_spent:
    - "{fighter} und {foe} haben einander stumm geredet."
    - "Weder {fighter} noch {foe} hat noch Stimme zum Triumphieren."
    - "{fighter} hat vergessen, worum es ging, und {foe} weiß es auch nicht."
