name: wuxia
language: de
about: Verfeindete Schulen, blumige Stellungen und alte Ehrenschulden, beglichen mit Qi.
bodily_harm: true

words:
  light: Viper
  heavy: Tiger
  defend: Block
  counter: Umlenken
  evade: Sprung
  escape: Entschwinden
  protect: Beistand
  health: Leben
  pressure: Unruhe
  weapon: Waffe
  round: Runde
  rock: Berg
  paper: Kranich
  scissors: Mantis
  fold: Weichen
  tokens: Qi
  exchange: Gang
  and: und
  clean_win: Makelloser Sieg
  costly_win: Ein teurer Sieg
  narrow_win: Um Haaresbreite

icons:
  light: 🐍
  heavy: 🐅
  defend: 🛡️
  counter: ☯️
  evade: 🍃
  clash: ⚔️

weapons:
  unarmed: Handkante
  bare hands: Handkante
  fists: Handkante

schools:
  - der Sekte der Kalten Pflaume
  - der Sippe der Neun Fähren
  - den Mönchen der Gesprungenen Glocke
  - der Halle des Herbstregens
  - der Gilde des Eisernen Abakus
  - der Schule des Schlafenden Ochsen
  - der Eskorte der Roten Laterne
  - der Abtei der Wolkentreppe
  - den Bettlern der Leeren Kalebasse
  - den Einsiedlern des Bitteren Tees
  - der Bande des Schwarzen Karpfens
  - den Erben des Verwitweten Mondes

lines:
  opening:
    - "Der Wirt sieht {fighters}, sieht {foes} und versteckt das Porzellan."
    - "Alle Dächer sind vermietet, denn heute heißt es: {fighters} gegen {foes}."
    - "Kein Strom ist breit genug, um {fighters} von {foes} zu trennen."
    - "Tee wird gereicht, Abbitte nicht: {fighters} gegen {foes}."
    - "Für eine Kupfermünze hört ihr die Mär von {fighters} und {foes}."
    - "Zwischen {fighters} und {foes} wird heute eine alte Schuld fällig."
  arrival:
    - "Ein Dachziegel klickt, und {fighter} schwebt in den Hof."
    - "Ein Strohhut hebt sich. Es ist {fighter} von {school}."
    - "{fighter} trinkt den Tee aus, zahlt und greift ein."
  removal:
    - "Eine Brieftaube ruft {fighter} fort."
    - "Der Erzähler spart {fighter} für ein späteres Kapitel auf."
    - "Nebel zieht vorüber und nimmt {fighter} mit."
  yield:
    - "{fighter} verneigt sich tief und dankt für die Unterweisung."
    - "Hinter jedem Gipfel liegt ein höherer. {fighter} gibt auf."
    - "{fighter} ergibt sich und will nach Jahren der Übung wiederkommen."
    - "{fighter} kniet nieder und bittet, in die Lehre gehen zu dürfen."
    - "Lieber biegen als brechen: {fighter} fügt sich."
    - "{fighter} schenkt den Tee der Abbitte ein."
  out_of_time:
    - "Das Räucherstäbchen ist Asche, und {fighter} hat sich nicht gerührt."
    - "{fighter} erlangt vollkommene Stille und verliert darüber den Kampf."
    - "Der Gong ruft {fighter} ein letztes Mal und wird weggeräumt."
  rout:
    - "Der Baum ist gefallen, und für {fighters} gibt es keinen Schatten mehr."
    - "Für {fighters} muss die Rache noch viele Winter warten."
    - "Mit diesem Verlust ist der Schwur von {fighters} gelöst."
  victory:
    - "Bei {school} knallen heute Nacht die Böller für {fighter}."
    - "Bald weiß jedes Teehaus, wie {fighter} von {school} gesiegt hat."
    - "Bei {school} hört man vom Sieg von {fighter} und nickt beinahe."
    - "{fighter} siegt. Am Morgen steht man bei {school} Schlange."
    - "{fighter} von {school} siegt und bezahlt das Mobiliar."
    - "Wer gesiegt hat? Nur {fighter}, ein kleines Licht von {school}."
  group_victory:
    - "{fighters} rufen nach Reiswein und schwören einander Treue."
    - "{fighters} verneigen sich und lassen Silber für die Tische da."
    - "{fighters} ziehen weiter, eine Tagesreise hinter dem eigenen Ruhm."
  no_winner:
    - "Die Fehde geht gut erhalten an die Enkel."
    - "Jede Schule trägt ihre eigene Fassung nach Hause."
    - "Der Wind fegt den Hof und kürt niemanden."
  after_clean_win:
    - "Der Anspruch gilt, und wer verliert, schuldet obendrein einen Gefallen."
    - "Wer verliert, erkennt den Anspruch an und beantwortet eine Frage ehrlich."
    - "Wer siegt, behält recht und bestimmt, was die andere Schule anerkennen muss."
  after_costly_win:
    - "Wer siegt, behält recht und nennt die innere Verletzung, die zurückbleibt."
    - "Wer siegt, sagt, welches Geheimnis des eigenen Stils nun enthüllt ist."
    - "Wer siegt, behält recht und sagt, wer kommen wird, um Rache zu nehmen."
  after_narrow_win:
    - "Der Anspruch gilt, doch wer verliert, nennt Ort und Zeit des nächsten Treffens."
    - "Wer siegt, erfüllt der Gegenseite aus Achtung einen Wunsch."
    - "Der Anspruch gilt, doch wer verliert, darf eine Ehrbezeugung fordern."
  after_win:
    - "Der Anspruch gilt, und wer verliert, nennt die Schuld, die nun offen ist."
    - "Wer verliert, verliert auch das Gesicht und sagt, vor wem."
    - "Der Anspruch gilt, und die unterlegene Seite sagt, wem sie nun Rede stehen muss."

  read:
    - "Diese Form musste {fighter} einst zur Strafe abschreiben."
    - "Ein Atemzug zu früh, und {fighter} kann die Technik benennen."
    - "{fighter} hört die Absicht, bevor sich etwas regt."
    - "Die Flamme der Laterne neigt sich, und {fighter} weiß, warum."
    - "Für {fighter} ist diese Stellung ein Brief ohne Siegel."
    - "{fighter} spürt, wo sich das Qi sammelt."
  rethink:
    - "Wie Wasser am Stein nimmt {fighter} einen anderen Weg."
    - "Mitten in einer Form gleitet {fighter} in die nächste."
    - "{fighter} entsinnt sich einer alten Rüge und wechselt die Stellung."
    - "Der Wind hat gedreht, und {fighter} dreht sich mit."
    - "{fighter} springt zu einer anderen Stelle der Schriftrolle."
    - "Wolke wechselt die Gestalt: {fighter} beginnt von Neuem."
  light_hit:
    - "{foe} erwartet den Tiger, doch {fighter} schickt die Viper."
    - "{fighter} trifft so leicht, dass {foe} keine Kraft zum Borgen findet."
    - "Libelle streift den Teich: {fighter} trifft {foe}, {weapon} voran."
    - "Der Kreis von {foe} ist noch offen, da stößt {fighter} hindurch."
    - "{fighter} trifft {foe}, ehe der nächste Regentropfen fällt."
    - "{fighter} kommt {foe} zuvor, flink wie eine Schwalbe."
  heavy_hit:
    - "{foe} hält den Schlag von {fighter} auf, aber nicht das Qi dahinter."
    - "{fighter} trifft die Deckung von {foe}, und dahinter springen die Fliesen."
    - "Tiger verlässt die Höhle: {fighter} bricht durch den Block von {foe}."
    - "{foe} schlägt Wurzeln. {fighter} spaltet den Stamm mit {weapon} und Qi."
    - "{foe} verriegelt das Tor, und {fighter} hebt es aus den Angeln."
    - "Ein Schrei, und {fighter} zerschmettert den Stand von {foe}, {weapon} voran."
  counter_hit:
    - "{fighter} borgt sich die Kraft von {foe} und zahlt mit Zinsen zurück."
    - "Weide wirft Schnee ab: {fighter} biegt sich unter {foe} und schnellt zurück."
    - "{fighter} dreht sich kaum, und der Ansturm von {foe} endet an einer Säule."
    - "{foe} bringt die Flut, und {fighter} leitet sie heim."
    - "{foe} rennt ein offenes Tor ein. Dahinter steht {fighter}, {weapon} voran."
    - "Je wilder {foe} kommt, desto härter antwortet {fighter}."
  glancing_hit:
    - "Schon der Luftzug von {fighter} hinterlässt bei {foe} eine Strieme."
    - "Die Schwanzfeder rupfen: {fighter} erwischt {foe} gerade noch."
    - "{fighter} zeichnet {foe} mit einem feinen Pinselstrich."
    - "{foe} hebt zu spät ab, und {fighter} streift die Ferse, {weapon} voran."
    - "{foe} entgeht dem Sturm, doch nicht dem letzten Hagelkorn von {fighter}."
    - "Mit {weapon} und Lächeln kassiert {fighter} von {foe} einen kleinen Wegzoll."
  open_hit:
    - "Bei {foe} stehen alle Tore offen, und {fighter} nimmt das vordere."
    - "{fighter} hat Zeit, die Form anzusagen, bevor sie {foe} trifft."
    - "{fighter} übt mit {weapon} und Fleiß, und {foe} ist die Holzpuppe."
    - "{fighter} schlägt {foe} an wie die Mittagsglocke."
    - "Reife Pflaume, tiefer Ast: {fighter} trifft {foe} ohne Mühe."
    - "{foe} hat keinen Stand mehr, und {fighter} weist schmerzhaft darauf hin."
  blindside:
    - "{fighter} trifft {foe}, {weapon} voran, und stellt sich nicht einmal vor."
    - "{foe} blickt nach vorn, und {fighter} kommt von der Dachtraufe."
    - "{fighter} läuft die Wand entlang und trifft {foe} von hinten."
    - "{foe} kämpft im Osten, {fighter} kommt mit {weapon} und Wind von Westen."
    - "Ein Wandschirm reißt, und {fighter} trifft {foe} durch das Papier."
    - "{foe} bewirtet einen Gast, und {fighter} schlägt ungeladen zu."
  harmless_hit:
    - "Der Schlag von {fighter} perlt an {foe} ab wie Tau vom Lotos."
    - "{fighter} trifft {foe} in vollendeter Form, nur ohne Inhalt."
    - "{fighter} verfehlt den Nervenpunkt von {foe} um ein Reiskorn."
    - "{fighter} klopft {foe} ein wenig Staub aus dem Gewand."
  block:
    - "{foe} prasselt wie Hagel, und {fighter} ist der Schirm."
    - "Das Tempeltor verriegeln: {fighter} sperrt {foe} aus."
    - "{fighter} hält {foe} auf, ohne den Tee zu verschütten."
    - "Ein kleiner Kreis von {fighter} schluckt den flinken Schlag von {foe}."
    - "{foe} versucht jede Tür, und hinter jeder steht {fighter}."
    - "{fighter} schickt den Angriff von {foe} ungeöffnet zurück."
  clash:
    - "Zwischen {fighter} und {foe} prallt Qi auf Qi. Weinkrüge bersten."
    - "{fighter} und {foe} tauschen Schläge, und nur ein Tisch leidet."
    - "{fighter} und {foe} kreuzen sich in der Luft und landen unversehrt."
    - "Auf jeden Schlag von {fighter} kommt einer von {foe}."
    - "{fighter} und {foe} prallen zusammen, und es schneit Kirschblüten."
    - "Woge trifft Woge. {fighter} und {foe} gleiten zurück."
  standoff:
    - "{fighter} und {foe} fechten einen ganzen Kampf im Geiste aus."
    - "{fighter} lässt höflich den Vortritt. {foe} ist noch höflicher."
    - "Ein Spatz landet zwischen {fighter} und {foe} und lässt sich Zeit."
    - "{fighter} hält eine wunderschöne Stellung. {foe} auch."
    - "Der Tee wird kalt, während {fighter} und {foe} warten."
    - "Auf {fighter} und {foe} bleibt allmählich der Schnee liegen."
  idle_guard:
    - "{fighter} verriegelt das Tor, obwohl {foe} nicht anklopfen kann."
    - "{fighter} zeigt {foe} einen makellosen Block, den niemand prüft."
    - "{fighter} fürchtet den Trunkenen Stil und lässt {foe} schwanken."
  lull:
    - "Ein Weinkrug rollt durch den ganzen Saal."
    - "Der Wirt nutzt die Pause und klappert mit dem Abakus."
    - "Eine Weile hat nur das Windspiel etwas zu sagen."
  evade:
    - "{fighter} tritt auf die Luft, und die Luft erlaubt es."
    - "Schwalbe über dem Schilf: {fighter} gleitet davon."
    - "Ein Tippen mit dem Zeh, und {fighter} schwebt."
    - "{fighter} läuft eine Säule hinauf wie eine Landstraße."
    - "Wo {fighter} stand, wirbelt nur noch Laub."
    - "Leicht wie Rauch weht {fighter} über das Geländer."
  failed_evade:
    - "{fighter} springt zum Dach, und ein Ziegel löst sich."
    - "Der Bambus lehnt es ab, {fighter} zu tragen."
    - "{fighter} denkt an Federn und bleibt schwer wie ein Ochse."
    - "{fighter} schnellt empor und findet die Decke niedrig."
    - "Karpfen springt durchs Drachentor. {fighter} heute nicht."
    - "Eine Wäscheleine beendet den Flug von {fighter}."
  miss:
    - "{fighter} besiegt den Schatten von {foe} vernichtend."
    - "{fighter} zielt auf {foe}, und ein Lampion muss es büßen."
    - "Einen Augenblick lang balanciert {foe} auf dem Angriff von {fighter}."
    - "{fighter} spaltet eine Bank, doch {foe} sitzt nicht mehr darauf."
    - "{fighter} trifft den Mond im Teich. {foe} ist der Mond am Himmel."
    - "Eine vollendete Form von {fighter}. Es fehlt darin nur {foe}."
  out_of_reach:
    - "{fighter} greift an, doch {foe} ist etliche Dächer weiter."
    - "{fighter} könnte ebenso gut nach den Wolken schlagen wie nach {foe}."
    - "Der Angriff von {fighter} kommt bei {foe} als laue Brise an."
  wasted:
    - "{fighter} bringt {foe} eine Lektion, doch der Unterricht ist aus."
    - "Der Groll von {fighter} gegen {foe} muss weiter reifen."
    - "{foe} kämpft nicht mehr, und die Ehre hält {fighter} zurück."
  cut_short:
    - "{fighter} kam nur bis zum Namen der Technik."
    - "Die geheime Form von {fighter} bleibt geheim."
    - "Das Qi, das {fighter} gesammelt hat, verweht."
  withdraw:
    - "{fighter} bringt hüpfend einen Lotosteich hinter sich."
    - "Hoch im wiegenden Bambus schöpft {fighter} Atem."
    - "{fighter} lässt sich auf einem fernen Dachfirst nieder."
    - "Vor {fighter} liegt nun ein ganzer Innenhof."
    - "{fighter} zieht sich zum Nachdenken auf die Pagode zurück."
    - "Der Nebel leiht {fighter} ein gutes Stück Weg."
  escape:
    - "Zikade streift die Hülle ab: Von {fighter} bleibt nur ein Gewand."
    - "{fighter} geht über den See davon, ohne die Fähre zu bemühen."
    - "Von allen Strategemen wählt {fighter} das beste und läuft weg."
  stagger:
    - "Das Qi von {fighter} fließt rückwärts, und der Stand zerfällt."
    - "Alle Formen, die {fighter} je gelernt hat, sind wie weggewischt."
    - "{fighter} torkelt, und es ist nicht der Trunkene Stil."
    - "Zorn trübt den Teich, und {fighter} verliert die Form."
    - "{fighter} kreiselt wie ein Blatt im Mühlbach."
    - "Die Wurzel löst sich, und bei {fighter} schwingen alle Tore auf."
  fall:
    - "{fighter} kracht durch einen Teetisch und bleibt dort."
    - "Die Wurzel ist durchtrennt, und {fighter} fällt wie eine Kiefer."
    - "{fighter} bewundert noch die Technik und kippt dann um."
    - "Wie ein Drachen ohne Schnur trudelt {fighter} zur Erde."
    - "{fighter} steht ganz still, bis ein Windhauch entscheidet."
    - "Die Steine des Hofes empfangen {fighter}."
  beaten:
    - "In der hohen Kunst genügt eine Berührung. {fighter} verneigt sich."
    - "{fighter} weiß, was der nächste Schlag getan hätte, und hält ein."
    - "{fighter} verliert nur den Kampf und ein wenig Gesicht."
    - "Der Gong ertönt. {fighter} ist bezwungen."
    - "Die Äbtissin hebt den Fächer, und für {fighter} ist es vorbei."
    - "{fighter} muss bei {school} von dieser Niederlage berichten."
  face_many:
    - "{fighter} bittet {foes} gemeinsam heran, um Zeit zu sparen."
    - "Besen fegt den Hof: {fighter} wendet sich gegen {foes}."
    - "{fighter} wirbelt herum und hat Lektionen genug für {foes}."
  step_in:
    - "{foe} fliegt auf {ally} zu, und {fighter} landet dazwischen."
    - "{fighter} übernimmt die Schuld von {ally}, und {foe} treibt sie ein."
    - "{fighter} weht {ally} beiseite und empfängt {foe}."
  harry:
    - "{fighter} tritt Schemel um Schemel in Richtung {foe}."
    - "Von der Seite bemängelt {fighter} laut die Stellung von {foe}."
    - "{fighter} umschwirrt {foe} wie eine Wespe das Festmahl."
    - "Essstäbchen pfeifen an {foe} vorbei, mit Grüßen von {fighter}."
    - "{fighter} umkreist {foe}, stets knapp außer Sicht."
    - "Affe rüttelt am Ast: {fighter} lässt {foe} keine Ruhe."
  pressed:
    - "Die Formation schließt ihre Tore um {fighter}."
    - "Wohin {fighter} sich auch wendet, im Rücken raschelt Seide."
    - "{fighter} ist ein Boot in vielen Strömungen."
    - "Norden, Süden, Osten: Alle Wege sind {fighter} verstellt."
    - "Auch der Tiger wird der Meute müde. So geht es {fighter}."
    - "Der Hof wird eng um {fighter}."
  skill:
    - "{fighter} ruft den Namen aus, wie es sich gehört: {skill}!"
    - "Ein alter Bettler schnappt nach Luft. Das kann {fighter}? {skill}!"
    - "Das hat {fighter} bei {school} heimlich abgeschaut: {skill}."
  brutal:
    - "{fighter} greift zu der Seite, die der Meister herausgerissen hat."
    - "Vor der Mordlust von {fighter} verstummen die Grillen."
    - "Rings um {fighter} überzieht Reif den Boden."
  rattle:
    - "Ein Stein fällt in den stillen Teich von {foe}."
    - "{foe} ahnt, dass der Meister etwas ausgelassen hat."
    - "Das kostet {foe} Gesicht, und {foe} weiß es."
  steady:
    - "{fighter} lässt den Atem unter den Nabel sinken."
    - "{fighter} fällt ein Vers aus einem alten Sutra ein."
    - "Der Schlamm setzt sich, und der Geist von {fighter} wird klar."
  daze:
    - "Vor den Augen von {foe} tanzen goldene Funken."
    - "{foe} hört Tempelglocken, wo kein Tempel ist."
    - "{foe} könnte gerade keinen Tiger von einer Teekanne unterscheiden."
  stun:
    - "{foe} erstarrt mitten in der Form wie eine Tempelfigur."
    - "Ein Punkt ist versiegelt, und {foe} kann sich nicht regen."
    - "Das Qi von {foe} stockt, und alles andere stockt mit."
  poison:
    - "{fighter} erwähnt, das Gegengift wachse jenseits der Berge."
    - "Zu spät entdeckt {foe} die haarfeine Nadel."
    - "Eine schwarze Linie kriecht über die Haut von {foe}."
  poison_works:
    - "Das Gift findet den nächsten Meridian von {fighter}."
    - "{fighter} will das Gift ausschwitzen und treibt es tiefer."
    - "{fighter} hustet und verbirgt den Ärmel."
  disarm:
    - "Eine Bahn Seide von {fighter}, und {foe} steht ohne {foe_weapon} da."
    - "Ein Tippen aufs Gelenk lehrt {foe}, ohne {foe_weapon} zu kämpfen."
    - "{fighter} versiegelt einen Punkt. Mit {foe_weapon} ist für {foe} erst einmal Schluss."
  drain:
    - "{fighter} schenkt sich aus {foe} ein wie aus einer vollen Kanne."
    - "Jahre der Übung fließen von {foe} zu {fighter}."
    - "{foe} wirkt um einen Winter älter, {fighter} gut ausgeruht."
  armour:
    - "{fighter} atmet ein und legt das Eisenhemd an."
    - "Summend senkt sich die Goldene Glocke über {fighter}."
    - "Auf der Haut von {fighter} härtet das Qi wie Lack."
  focus:
    - "Mit geschlossenen Augen lauscht {fighter} dem Puls von {foe}."
    - "{fighter} erkennt allmählich die Nähte im Stil von {foe}."
    - "Der Geist von {fighter} ist ein Spiegel, und darin steht nur {foe}."
  riposte:
    - "Ein Besuch will erwidert sein, und {fighter} klopft hart bei {foe} an."
    - "{foe} erhält die eigene Kraft zurück, mit Empfehlung von {fighter}."
    - "Skorpion hebt den Stachel: {fighter} zahlt es {foe} heim."

  runs_free:
    - "Niemand folgt, und {fighter} fliegt von Dach zu Dach."
    - "{fighter} läuft über den Teich und weckt keinen Karpfen."
    - "Ungehindert wird {fighter} zum Punkt über dem Bambus."
    - "{fighter} borgt sich für eine Weile den Wind."
    - "Die Mauer ist hoch, doch niemand hält {fighter} zurück."
    - "{fighter} schießt durchs nächste Mondtor wie eine Schwalbe."
  slips_past:
    - "{fighter} tritt auf den Schlag selbst und federt weiter."
    - "Der Hieb nimmt ein Band, und {fighter} nimmt das Dach."
    - "{fighter} biegt sich wie die Weide und fliegt wie ihr Blatt."
    - "Dicht hinter den Fersen von {fighter} bersten die Ziegel."
    - "{fighter} rinnt durch den Angriff wie Wasser durch einen Korb."
    - "Der Schlag trifft Nebel, und {fighter} ist jenseits der Brücke."
  clears_the_way:
    - "{fighter} öffnet ein Tor der Formation."
    - "Der Ring der Feinde weitet sich, und {fighter} geht mit."
    - "{fighter} gewinnt die nächste Stufe des Bergpfads."
    - "Damit ist {fighter} dem Fluss um einen Hof näher."
    - "{fighter} bittet um den Weg und bekommt ein Stück davon."
    - "Im aufgewirbelten Staub tut {fighter} ein paar stille Schritte."
  got_away:
    - "Der Nebel schließt sich hinter {fighters}. Fern spielt eine Flöte."
    - "Die Fähre ist mitten im Strom, mit {fighters} an Bord."
    - "Die Flüsse und Seen sind weit und haben {fighters} verschluckt."
  run_down:
    - "Der Pfad endet am Abgrund, und der Rückweg gehört {fighters}."
    - "Das Netz des Himmels ist weit, und heute liegt es in der Hand von {fighters}."
    - "Auch der leichteste Schritt muss landen, und zwar vor {fighters}."
  after_getaway:
    - "Wer entkommen ist, nennt die Klause oder Herberge, die Zuflucht gibt."
    - "Die Verfolger leisten einen Schwur und sagen, wie lange er gilt."
    - "Wer entkommen ist, ist frei und sagt, was man nun in den Teehäusern erzählt."
  digs_in:
    - "Niemand wagt sich auf die Brücke, und {fighter} sinkt tiefer in den Stand."
    - "{fighter} atmet, und das Räucherstäbchen wird kürzer."
    - "Ungestört schlägt {fighter} Wurzeln wie eine alte Kiefer."
    - "Auf den Schultern von {fighter} sammelt sich Schnee."
    - "{fighter} schließt die Augen, und noch immer kommt niemand."
    - "Der Schatten des Tores wandert an den Füßen von {fighter} vorbei."
  holds_firm:
    - "Der Schlag trifft {fighter} wie ein Ei den Felsen."
    - "Die Steinplatten springen, doch {fighter} rührt sich nicht."
    - "{fighter} empfängt den Schlag und leitet ihn in die Erde."
    - "Um den Pass zu halten, genügt {fighter} allein."
    - "{fighter} dröhnt wie eine Tempelglocke und wankt so wenig."
    - "Ein Ärmel von {fighter} regt sich. Mehr nicht."
  buys_time:
    - "{fighter} schickt die Feinde zurück an den Fuß der Treppe."
    - "Die Herausforderer streiten erst einmal über den Stil von {fighter}."
    - "{fighter} zieht eine neue Linie in den Staub, weiter draußen."
    - "Das bringt {fighter} einen Fingerbreit Räucherwerk ein."
    - "{fighter} sprengt die Formation, und sie schließt sich nur langsam."
    - "Vor {fighter} geraten die Trommeln aus dem Takt."
  held_out:
    - "Das Räucherwerk verglimmt, und das Tor ist noch in der Hand von {fighters}."
    - "Hinter {fighters} öffnet sich endlich die Tür des Meisters."
    - "Der Gong ruft zum Abzug. Der Pass bleibt bei {fighters}."
  overrun:
    - "Das Namensschild der Schule fällt {fighters} vor die Füße."
    - "Das Räucherwerk glimmt noch, als sich das Tor für {fighters} öffnet."
    - "Der Berg wird doch versetzt, und zwar von {fighters}."
  after_holding_out:
    - "Das Tor ist gehalten. Wer es hielt, sagt, was dahinter vollendet wurde."
    - "Die Angreifer ziehen ab und nennen den Tag ihrer Wiederkehr."
    - "Der Ruhm der Tat verbreitet sich. Wer standhielt, sagt, wem das missfällt."

  blinds:
    - "{fighter} von {school} verneigt sich knapp vor {foe} von {foe_school}."
    - "{fighter} überbringt {foe} Grüße von {school} und meint kein Wort ernst."
    - "Jeder Meister verschweigt eine Form. {fighter} und {foe} haben gelauscht."
    - "{fighter} von {school} bittet um Unterweisung. {foe} ist so frei."
    - "Ein Gong für {fighter} von {school} und {foe} von {foe_school}."
    - "Die Fehde ist alt. {fighter} und {foe} wissen beide, wie sie enden soll."
  rock_bid:
    - "{fighter} sinkt in den Eisernen Reiterstand, und eine Platte springt."
    - "Alter Gipfel trägt den Schnee: {fighter} bewegt sich einfach nicht mehr."
    - "{fighter} nimmt den Granitsitz ein, wie man ihn bei {school} lehrt."
    - "{fighter} stampft auf, und in allen Schalen zittert der Tee."
    - "Kiefer krallt sich in den Fels: {fighter} lässt {foe} ruhig schieben."
    - "{fighter} atmet aus und scheint schwer wie eine Pagode."
    - "Den Pass versperren: {fighter} senkt sich tief und langsam."
    - "Den Erdrutsch sammeln: Kiesel kriechen auf {fighter} zu."
  paper_bid:
    - "Kranich wartet im Seichten: {fighter} hebt ein Bein."
    - "{fighter} geht den Wolkenschritt, wie man ihn bei {school} übt."
    - "Unter {fighter} würde sich jetzt kein Schilfhalm biegen."
    - "Schnabel über dem Mond: {fighter} reckt sich, {weapon} hoch erhoben."
    - "{fighter} schwebt um {foe} herum und hinterlässt keine Spur."
    - "Die weißen Schwingen trocknen: {fighter} breitet die Arme aus."
    - "Feder verlässt das Nest: {fighter} löst sich vom Boden."
    - "{fighter} betrachtet {foe} vom Torpfosten aus wie einen Fisch."
  scissors_bid:
    - "{fighter} zeigt die Jadehaken, ein Erbe von {school}."
    - "Ein Blütenblatt treibt an {fighter} vorbei und landet zerteilt."
    - "Zweig im Wind: {fighter} wiegt sich, nur die Augen stehen still."
    - "Mantis beim Gebet: {fighter} faltet die Hände. Fromm ist das nicht."
    - "Der Zikade nachstellen: {fighter} schleicht näher."
    - "Sichel unter dem Blatt: {fighter} lauert, {weapon} tief gehalten."
    - "{fighter} legt den Kopf schief und zählt die Blößen von {foe}."
    - "Mantis hält den Karren an: {fighter} schnellt in Stellung."
  split_bid:
    - "{fighter} steht als {shape} da und wirft als {other_shape} den Schatten."
    - "Ein Boot, viele Flüsse: {fighter} gleitet von {shape} zu {other_shape}."
    - "{fighter} zeigt {shape} und hat {other_shape} im Ärmel."
    - "Halb {shape}, halb {other_shape}: Der Meister von {fighter} würde weinen."
    - "{fighter} atmet als {shape} ein und als {other_shape} aus."
    - "Lieber {shape} oder {other_shape}? {fighter} lässt {foe} das Geschenk wählen."
    - "{fighter} vermählt {shape} mit {other_shape}. Bei {school} ist das Ketzerei."
    - "Mond und Spiegelbild: {fighter} zeigt {shape} und {other_shape}."
  fold:
    - "{fighter} denkt den Gang zu Ende und tritt zurück."
    - "Gast lehnt den Wein ab: {fighter} gleitet außer Reichweite."
    - "{fighter} lässt das gesammelte Qi ziehen und bewundert die Aussicht."
    - "Ein Salto rückwärts, und {fighter} lässt die Frage offen."
    - "Der Bambus neigt sich und steht wieder auf. So hält es {fighter}."
    - "{fighter} muss dringend die Schärpe neu binden."
  throw:
    - "Ein Blatt landet. {fighter} springt als {shape}, {foe} als {foe_shape}."
    - "Ärmel knallen wie Segel: {fighter} mit {shape}, {foe} mit {foe_shape}."
    - "Die Masken fallen. {fighter} ist {shape}, und {foe} ist {foe_shape}."
    - "Es geht die Wand hinauf, {fighter} als {shape} und {foe} als {foe_shape}."
    - "Ein Schrei, und {fighter} fährt als {shape} auf {foe} als {foe_shape} los."
    - "Ein Trommelschlag. {fighter} entfesselt {shape}, {foe} erwidert mit {foe_shape}."
  last_throw:
    - "Der Wind legt sich. Ein letztes Mal: {fighter} als {shape}, {foe} als {foe_shape}."
    - "Für die Ehre der Schulen: {fighter} mit {shape}, {foe} mit {foe_shape}."
    - "Hoch über den Kiefern wagt {fighter} alles mit {shape}, {foe} mit {foe_shape}."
    - "Es donnert zum Schluss: {shape} von {fighter} gegen {foe_shape} von {foe}."
    - "{fighter} vergisst jede Form außer {shape}, {foe} jede außer {foe_shape}."
    - "Das Räucherwerk erlischt. {fighter} wählt {shape}, {foe} wählt {foe_shape}."
  rock_wins:
    - "Felsblock nimmt die Straße: {fighter} überrollt die Mantis von {foe}."
    - "{fighter} tut einen Schritt, und die Mantis von {foe} liegt darunter."
    - "Die Haken von {foe} finden nur Stein, und {fighter} besorgt den Rest."
    - "{foe} versucht viele schnelle Schläge. {fighter} landet einen langsamen."
    - "{foe} hakt sich bei {fighter} ein, zieht und fliegt selbst."
    - "Lawine am Mittag: {fighter} bricht über {foe} herein, {weapon} voran."
  paper_wins:
    - "{foe} ist nicht zu verrücken, also segelt {fighter} darüber und trifft."
    - "Kranich quert den Gipfel: {fighter} landet hart auf {foe}."
    - "{foe} deckt alles außer dem Himmel. Von dort kommt {fighter}."
    - "{fighter} findet den Riss im Fels von {foe}, {weapon} voran."
    - "Nebel schluckt den Gipfel: {fighter} umfängt und entwurzelt {foe}."
    - "{foe} stemmt sich gegen eine Feder, und {fighter} trifft von hinten."
  scissors_wins:
    - "Die Federn stutzen: {fighter} fährt durch die weite Deckung von {foe}."
    - "{foe} fliegt auf, und {fighter} pflückt den Kranich aus der Luft."
    - "{foe} steht im Schilf, und {fighter} hält Ernte."
    - "Der Schnabel stößt zu, der Haken schnappt, und {fighter} hat {foe}."
    - "Die Seide zerschneiden: {fighter} trifft {foe} unter der Schwinge."
    - "Tief, mittig, hoch: {fighter} erklimmt die Deckung von {foe}."
  stake_wins:
    - "{foe} kennt die Form. {fighter} kennt auch die Seite danach."
    - "{foe} zeigt eine schöne Abschrift, {fighter} das Original."
    - "Ein Hügel duldet nur einen Tiger, und {fighter} wirft {foe} hinab."
    - "Beide sind {shape}, doch {fighter} schöpft aus tieferem Brunnen als {foe}."
    - "Dampf steigt auf, und das Qi von {fighter} überflutet das von {foe}."
    - "{fighter} erteilt {foe} Nachhilfe in {shape}, mit Nachdruck."
  tie:
    - "Als {shape} auf {shape} prallt, fliegen alle Fensterläden auf."
    - "{fighter} und {foe} fliegen gleich weit zurück. Beide messen nach."
    - "Schlag für Schlag dasselbe. Ein Meister hat wohl doppelt kassiert."
    - "Das Qi von {fighter} und {foe} wärmt nur die Luft."
    - "Nadel trifft Nadel, Spitze auf Spitze, und beide werden stumpf."
  final_blow:
    - "{fighter} zeigt {foe} das Ende der Schriftrolle."
    - "{fighter} landet hinter {foe}. Einen Atemzug später fällt der Bambus."
    - "{foe} schließt alle Tore, und {fighter} sprengt sie als {shape}."
    - "{fighter} berührt {foe} noch einmal, und der See bäumt sich auf."
    - "{fighter} trifft {foe}, und alle Ahnen der Schule schlagen mit."
    - "Das Ende des Winters: {fighter} bezwingt {foe}, und die Pflaume blüht."
  spent:
    - "{fighter} beginnt noch eine Stellung und fällt mit dem Laub."
    - "Das letzte Qi verlässt {fighter} als weißer Hauch."
    - "{fighter} denkt an die Jahre bei {school}, steht noch kurz und fällt."
    - "{fighter} sinkt wie ein Banner, das man vom Mast schneidet."
    - "Ohne Qi verneigt sich {fighter} vor {foe}, bis ganz auf den Boden."
    - "{fighter} will Qi schöpfen, findet den Brunnen trocken und sinkt hin."
  both_spent:
    - "{fighter} und {foe} warten, wer zuerst fällt. Beide sind so höflich."
    - "Lampen ohne Öl: {fighter} und {foe} verlöschen zugleich."
    - "{fighter} und {foe} liegen im Gras, und oben ziehen die Wildgänse."
    - "{fighter} und {foe} sinken Rücken an Rücken nieder. Jemand will Wein."
    - "Ohne einen Hauch Qi verneigen sich {fighter} und {foe} und kippen vornüber."
