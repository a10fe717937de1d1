name: guns
language: de
about: Deckung, Sichtlinien und Sekundenbruchteile, im Parkhaus oder im Frachtraum.
bodily_harm: true

words:
  light: Schuss
  heavy: Salve
  defend: Deckung
  counter: Zielen
  evade: Hechten
  escape: Abhauen
  protect: Sichern
  health: Leben
  pressure: Stress
  weapon: Waffe
  round: Runde
  rock: Stellung
  paper: Flanke
  scissors: Sturm
  fold: Räumen
  tokens: Adrenalin
  exchange: Gefecht
  and: und
  clean_win: Saubere Arbeit
  costly_win: Schmutziger Sieg
  narrow_win: Das war knapp

icons:
  light: 🔫
  heavy: 💣
  defend: 🧱
  counter: 🎯
  evade: 💨
  clash: 💥

weapons:
  sword: Pistole
  club: Schrotflinte
  dagger: Taschenpistole
  spear: Jagdgewehr
  shield: Pumpgun
  maul: Kanone
  rapier: Sportpistole
  flail: Repetierbüchse
  unarmed: Faust
  bare hands: Faust
  fists: Faust

schools:
  - der Marineinfanterie
  - der Zollfahndung
  - den Personenschützern
  - der Konzernsicherheit
  - den Schmugglern
  - der Untergrundbewegung
  - den Kopfgeldjägern
  - der Konvoisicherung
  - der Einheit, die es nie gab
  - der Hafenpolizei
  - den Bergungstrupps
  - der Orbitalgarnison

lines:
  opening:
    - "Der Deal ist geplatzt. Bleibt nur: {fighters} gegen {foes}."
    - "Wenig Ausgänge, schlechtes Licht, dünne Wände: {fighters} gegen {foes}."
    - "Der Bericht wird {fighters} nennen, dann {foes}, dann den Sachschaden."
    - "Die Kameras zeigen noch {fighters} und {foes}. Dann nur Rauschen."
    - "Parkdeck, kurz nach Mitternacht: {fighters} gegen {foes}."
    - "Verstärkung kommt keine, weder für {fighters} noch für {foes}."
  arrival:
    - "Eine Tür fliegt auf, und {fighter} kommt geduckt herein."
    - "{fighter} schlittert in Deckung und fragt nach der Lage."
    - "Ein neuer Punkt auf dem Scanner. Es ist {fighter}."
  removal:
    - "{fighter} wird vom Einsatz abgezogen."
    - "Aus der Stellung von {fighter} kommt nichts mehr."
    - "Befehl von oben: {fighter} ist raus."
  yield:
    - "{fighter} kommt langsam heraus, die Hände oben."
    - "Dafür wird {fighter} nicht gut genug bezahlt. Schluss."
    - "Aus der Ecke von {fighter} winkt ein weißer Lappen."
    - "{fighter} rechnet noch einmal nach und steigt aus."
    - "Lieber Zelle als Zinksarg. {fighter} ergibt sich."
    - "{fighter} gibt auf, über den offenen Kanal."
  out_of_time:
    - "„{fighter}, bitte kommen.“ Es kommt nur Rauschen."
    - "{fighter} hat gute Deckung gefunden und will dort wohnen bleiben."
    - "{fighter} wartet immer noch auf den perfekten Moment."
  rout:
    - "Die Sache ist aufgeflogen. Das war es für {fighters}."
    - "Dafür gab es keinen Plan. Eine Waffenruhe kommt {fighters} gelegen."
    - "Danach kommt von {fighters} kein Ärger mehr."
  victory:
    - "{fighter} prüft die Ecken und meldet: sauber."
    - "Irgendwo heult ein Alarm. {fighter} hat gewonnen und lässt ihn heulen."
    - "Vorbei. Jetzt darf {fighter} zittern."
    - "{fighter} hat gewonnen und nimmt den Vordereingang."
    - "Bereich gesichert. Die Meldung kommt von {fighter}."
    - "Wer gewinnt, schreibt den Bericht. Heute schreibt {fighter}."
  group_victory:
    - "{fighters} melden nacheinander: gesichert."
    - "{fighters} stehen auf und suchen einander nach Löchern ab."
    - "{fighters} halten das Gebäude, oder was davon übrig ist."
  no_winner:
    - "In der Akte wird es Zwischenfall heißen."
    - "Der Lärm hört auf. Verloren hat nur die Versicherung."
    - "So viel Sachschaden, und nichts ist geklärt."
  after_clean_win:
    - "Auftrag erfüllt, und wer verliert, rückt noch etwas heraus."
    - "Auftrag erfüllt. Wer gewinnt, bestimmt, welche Spuren bleiben."
    - "Auftrag erfüllt, und wer verliert, liefert dazu eine nützliche Information."
  after_costly_win:
    - "Auftrag erfüllt. Wer gewinnt, nennt eine Komplikation, die daraus folgt."
    - "Auftrag erfüllt. Wer gewinnt, sagt, welche Ausrüstung dabei draufging."
    - "Auftrag erfüllt. Wer gewinnt, sagt, wer jetzt davon weiß."
  after_narrow_win:
    - "Auftrag erfüllt, doch wer verliert, sagt, was als Nächstes schiefgeht."
    - "Auftrag fast erfüllt. Wer verliert, sagt, welcher Teil fehlt."
    - "Auftrag erfüllt, doch wer verliert, sagt, wer schon unterwegs ist."
  after_win:
    - "Auftrag erfüllt. Wer verliert, sagt, was am Tatort zurückbleibt."
    - "Wer gewinnt, hat die Lage im Griff. Wer verliert, gibt eine Sache preis."
    - "Auftrag erfüllt. Die unterlegene Seite sagt, wo sie am Ende landet."

  read:
    - "Eine Spiegelung in den Scherben warnt {fighter}."
    - "{fighter} sieht den Schatten, bevor jemand um die Ecke kommt."
    - "Ein leises Klicken, und {fighter} weiß, was folgt."
    - "{fighter} verfolgt alles auf einem Überwachungsmonitor."
    - "Standardtaktik. Die hatte {fighter} bei {school} im Grundkurs."
    - "Splitt knirscht, und {fighter} kennt den ganzen Plan."
  rethink:
    - "{fighter} flucht und wirft den Plan um."
    - "Das verlangt einen neuen Winkel, und {fighter} nimmt ihn."
    - "Mitten im Countdown hat {fighter} eine bessere Idee."
    - "Abbruch. {fighter} geht zu Plan B über."
    - "Neue Lage, neuer Plan: {fighter} schaltet um."
    - "{fighter} stoppt ab und improvisiert."
  light_hit:
    - "{foe} nimmt noch Maß, da hat {fighter} schon getroffen."
    - "{fighter} verdirbt {foe} die Maßarbeit, ganz aus dem Reflex."
    - "{foe} will den perfekten Moment. {fighter} nimmt diesen."
    - "{fighter} schnellt um die Ecke, {weapon} voran, und erwischt {foe}."
    - "{foe} zielt und hält dabei schön still für {fighter}."
    - "Ein Sekundenbruchteil reicht {fighter}, um {foe} zu treffen."
  heavy_hit:
    - "{fighter} zerlegt die Deckung, und {foe} sitzt noch dahinter."
    - "Die Wand ist dünner, als {foe} hofft. {fighter} beweist es."
    - "{foe} vertraut einer Kiste. {fighter} geht mit {weapon} und Gewalt hindurch."
    - "{fighter} hält drauf, bis {foe} hinter einem Loch kauert."
    - "Putz, Rohre, dann {foe}: {fighter} kommt überall durch."
    - "Keine Bürotür rettet {foe} vor {fighter} mit {weapon} und schlechter Laune."
  counter_hit:
    - "{foe} verlässt die Deckung, um loszulegen. {fighter} wartet schon."
    - "{foe} trifft alles andere. {fighter} trifft {foe}."
    - "{fighter} sitzt den Sturm aus und trifft {foe} mit {weapon} und Geduld."
    - "Der ganze Lärm zeigt {fighter} genau, wo {foe} zu treffen ist."
    - "{foe} kommt mit Getöse. {fighter} antwortet knapp, per {weapon}."
    - "{foe} braucht eine Atempause, und genau da trifft {fighter}."
  glancing_hit:
    - "Das meiste von {foe} kommt davon. {fighter} streift den Rest."
    - "{fighter} erwischt {foe} kurz vor der Deckung."
    - "{fighter} zieht mit, {weapon} voran, und schrammt {foe}."
    - "Fast in Sicherheit, fängt sich {foe} einen Kratzer von {fighter}."
    - "{fighter} verpasst {foe} per {weapon} noch eine Schramme."
    - "{foe} wird es Kratzer nennen, {fighter} Treffer."
  open_hit:
    - "{foe} steht im Freien, und {fighter} trifft sauber, {weapon} voran."
    - "{foe} sitzt auf dem Präsentierteller, und {fighter} bedient sich."
    - "{fighter} sucht in Ruhe den Winkel und trifft {foe}."
    - "Nicht mal im Training hatte {fighter} ein leichteres Ziel als {foe}."
    - "{foe} erstarrt im Flutlicht, und {fighter} trifft voll."
    - "{foe} sollte in Bewegung bleiben. {fighter} erklärt es per {weapon}."
  blindside:
    - "Die Deckung von {foe} zeigt in die falsche Richtung. {fighter} trifft."
    - "{fighter} findet eine Seitentür und erwischt {foe} von dort."
    - "{foe} ist abgelenkt, und {fighter} meldet sich per {weapon}."
    - "{foe} hat sich bei den Gegnern verzählt. {fighter} korrigiert das."
    - "Niemand deckt {foe} den Rücken, und {fighter} nutzt das."
    - "{fighter} erwischt {foe} kalt vom Wartungssteg aus, {weapon} voran."
  harmless_hit:
    - "{fighter} trifft. {foe} tastet sich ab und findet nichts."
    - "{fighter} ruiniert {foe} die Jacke, sonst nichts."
    - "Was von {fighter} bei {foe} ankommt, reicht für keinen blauen Fleck."
  block:
    - "{fighter} duckt sich, und {foe} verwundet einen Pfeiler."
    - "Der schnelle Angriff von {foe} kratzt nur an der Deckung von {fighter}."
    - "{foe} versucht es auf die Schnelle. {fighter} überlässt das der Wand."
    - "Ein Türrahmen stoppt {foe}, Zentimeter vor {fighter}."
    - "{fighter} bleibt unten, und {foe} verrät nur die eigene Position."
    - "Der Kaffeeautomat kassiert, was {foe} für {fighter} bestimmt hatte."
  clash:
    - "{fighter} und {foe} legen los, und nur die Lampen leiden."
    - "Die Angriffe kreuzen sich, {fighter} und {foe} verreißen beide."
    - "{fighter} und {foe} treffen alles, nur nicht einander."
    - "{fighter} und {foe} begegnen sich an der Ecke und prallen zurück."
    - "Glas regnet auf {fighter} und {foe}. Niemand hat einen Kratzer."
    - "Ein paar wilde Sekunden, kein Treffer für {fighter} oder {foe}."
  standoff:
    - "„Rauskommen!“, ruft {fighter}. {foe} schlägt das Gegenteil vor."
    - "{fighter} horcht nach {foe}. {foe} horcht nach {fighter}."
    - "Ein leerer Flur, und weder {fighter} noch {foe} will ihn haben."
    - "Irgendwo zwischen {fighter} und {foe} tropft ein Rohr."
    - "{fighter} und {foe} bewachen dieselbe Tür, von beiden Seiten."
    - "Der Aufzug kommt und geht. {fighter} und {foe} bleiben, wo es sicher ist."
  idle_guard:
    - "Bei {foe} ist es zu still. {fighter} bleibt lieber unten."
    - "{foe} ist gerade keine Gefahr, aber das sagt {fighter} niemand."
    - "{fighter} wartet auf einen Angriff, den {foe} nicht führen kann."
  lull:
    - "Niemand rührt sich. Eine Deckenplatte fällt herunter."
    - "Rauch zieht durch den leeren Flur."
    - "Es ist so still, dass man die Neonröhren summen hört."
  evade:
    - "{fighter} hechtet kopfüber über ein Geländer."
    - "{fighter} rutscht unter einem sinkenden Rolltor durch."
    - "Ein Sprint, ein Hechtsprung, und {fighter} ist außer Sicht."
    - "Eine Dampfwolke, und {fighter} ist nicht mehr zu sehen."
    - "{fighter} rollt unter einen geparkten Laster."
    - "Das Licht flackert. Danach steht {fighter} woanders."
  failed_evade:
    - "{fighter} sprintet zu einer Tür. Abgeschlossen."
    - "{fighter} hechtet in Deckung und landet deutlich davor."
    - "Ein loses Kabel hält {fighter} mitten im Freien fest."
    - "{fighter} rennt los und rutscht auf einer Öllache aus."
    - "Der Lüftungsschacht ist eine Nummer zu klein für {fighter}."
    - "Ein Scheinwerfer findet {fighter} auf halber Strecke."
  miss:
    - "{fighter} demoliert die Wand dicht hinter {foe}."
    - "{foe} ist weg, und {fighter} erledigt ein Warnschild."
    - "{fighter} trifft nur die Staubwolke von {foe}."
    - "Richtiger Ort, falsche Sekunde: {fighter} verfehlt {foe}."
    - "Eine Scheibe bekommt ab, was {fighter} für {foe} gedacht hatte."
    - "{fighter} verliert {foe} im Qualm und rät falsch."
  out_of_reach:
    - "{fighter} schickt {foe} auf diese Distanz höchstens einen Gruß."
    - "Zwischen {fighter} und {foe} steht zu viel Gebäude."
    - "{fighter} versucht es, kommt aber an {foe} nicht heran."
  wasted:
    - "Als {fighter} den Winkel hat, ist {foe} schon raus."
    - "{fighter} schwenkt auf {foe} und lässt es bleiben."
    - "{fighter} spart sich die Mühe. {foe} ist kein Thema mehr."
  cut_short:
    - "Dabei hatte {fighter} so einen guten Winkel."
    - "{fighter} kommt nicht mehr zum Zug."
    - "Eine Sekunde mehr hätte {fighter} gereicht."
  withdraw:
    - "Geduckt bringt {fighter} Meter zwischen sich und den Ärger."
    - "{fighter} weicht eine Tür zurück, dann noch eine."
    - "Bald ist {fighter} nur noch ein Umriss am Ende der Halle."
    - "{fighter} verschwindet hinter einer Reihe Container."
    - "Ein Stockwerk höher holt {fighter} Luft."
    - "{fighter} setzt sich ab, bis der Ausgang in Sicht ist."
  escape:
    - "Eine Luke knallt zu, und {fighter} ist auf der anderen Seite."
    - "Ein Motor heult auf und wird leiser, mit {fighter} am Steuer."
    - "{fighter} weiß immer, wo der Lieferanteneingang ist."
  stagger:
    - "Ein Knall zu viel, und {fighter} erstarrt im Freien."
    - "{fighter} verpatzt einen Griff, der sonst im Schlaf sitzt."
    - "Der Lärm setzt {fighter} zu, und die Ausbildung ist weg."
    - "Wo war noch die Deckung? {fighter} weiß es nicht mehr."
    - "Alarm, Qualm, Geschrei: Bei {fighter} geht nichts mehr."
    - "{fighter} stolpert ins Licht und bleibt dort stehen."
  fall:
    - "{fighter} rutscht an der Wand hinunter und bleibt sitzen."
    - "Ein Scheppern, und {fighter} liegt am Boden."
    - "{fighter} schafft es fast bis zur Deckung und bricht zusammen."
    - "{fighter} geht zu Boden, und diesmal ist es keine Taktik."
    - "Auf dem Scanner bewegt sich der Punkt von {fighter} nicht mehr."
    - "Sanitäter! {fighter} liegt und steht nicht mehr auf."
  beaten:
    - "Das muss genäht werden, und {fighter} weiß es."
    - "{fighter} besieht sich den Schaden und bricht ab."
    - "Angeschlagen und ohne Lust auf mehr: {fighter} ist raus."
    - "{fighter} kann noch gehen, aber nicht mehr mitmischen."
    - "Die Zentrale hat genug gesehen und zieht {fighter} ab."
    - "{fighter} wird es überleben, hat aber verloren."
  face_many:
    - "{fighter} findet den Winkel, der {foes} zugleich erfasst."
    - "{fighter} dreht sich um und kümmert sich um {foes} auf einmal."
    - "Keine Zeit zum Aussuchen: {fighter} nimmt sich {foes} gemeinsam vor."
  step_in:
    - "{foe} hat freie Bahn auf {ally}, bis {fighter} darin steht."
    - "{fighter} reißt {ally} zu Boden und zieht {foe} auf sich."
    - "„Runter, {ally}!“ {fighter} wirft sich {foe} in den Weg."
  harry:
    - "{fighter} zwingt {foe}, den Kopf unten zu halten."
    - "Wegen {fighter} muss {foe} noch eine Tür mehr bewachen."
    - "{fighter} kommt nicht an {foe} heran und macht dafür Krach."
    - "Neben {foe} kracht ein Regal um. Das war {fighter}."
    - "{fighter} huscht durch den Augenwinkel von {foe}."
    - "{foe} hört {fighter} ständig, immer einen Gang weiter."
  pressed:
    - "Die Deckung von {fighter} hat keine sichere Seite mehr."
    - "Ein Fluchtweg nach dem anderen wird für {fighter} dichtgemacht."
    - "{fighter} sitzt in der Zange."
    - "Kontakt links, Kontakt rechts: {fighter} verliert den Überblick."
    - "Das Netz zieht sich zu, und {fighter} steckt mittendrin."
    - "{fighter} sitzt fest und merkt es langsam."
  skill:
    - "Es steht in keiner Dienstvorschrift, aber {fighter} kann es: {skill}."
    - "Das fehlte im Dossier, das {foe} über {fighter} hat: {skill}."
    - "Eines hat {fighter} bei {school} gelernt: {skill}."
  brutal:
    - "Eiskalt sucht {fighter} die Stelle, an der es zählt."
    - "{fighter} hat genug gewarnt."
    - "{fighter} vergisst die Einsatzregeln."
  rattle:
    - "{foe} fängt an, über das nächste Mal nachzudenken."
    - "Jede Deckung kommt {foe} plötzlich zu klein vor."
    - "Die Hände von {foe} zittern und hören nicht mehr auf."
  steady:
    - "Der alte Drill übernimmt, und der Puls von {fighter} sinkt."
    - "Einatmen, ausatmen, halten. {fighter} wird ruhig."
    - "{fighter} zählt die Ausgänge durch und fühlt sich besser."
  daze:
    - "Ein Funkenregen, und {foe} sieht nur noch Flecken."
    - "{foe} hört nichts als ein hohes Pfeifen."
    - "Mit Staub in den Augen verliert {foe} die Spur von {fighter}."
  stun:
    - "Eine Deckenlampe landet genau auf {foe}."
    - "Der Schock macht {foe} steif wie ein Brett."
    - "{foe} starrt ins Leere wie ein abgestürzter Rechner."
  poison:
    - "Die Wunde von {foe} wird schlimmer, ehe ein Arzt sie sieht."
    - "Was {fighter} da gegen {foe} einsetzt, ist fast überall verboten."
    - "{foe} hat etwas Toxisches abbekommen."
  poison_works:
    - "Der Notverband von {fighter} kommt nicht mehr dagegen an."
    - "Die Taubheit steigt in {fighter} ein Stück höher."
    - "{fighter} hustet und schmeckt Metall."
  disarm:
    - "Ein Ruck, und {foe} ist vorerst ohne {foe_weapon} unterwegs."
    - "{fighter} sorgt dafür, dass {foe} ohne {foe_weapon} weitermachen muss."
    - "Totalausfall in Sachen {foe_weapon}. {foe} darf sich bei {fighter} bedanken."
  drain:
    - "{foe} verliert ein Medikit, und {fighter} bedient sich."
    - "{foe} wanken zu sehen, hilft {fighter} mehr als jeder Notarzt."
    - "{foe} baut ab, und {fighter} dreht noch einmal auf."
  armour:
    - "{fighter} klemmt sich hinter einen Motorblock."
    - "{fighter} zerrt eine lose Stahlplatte vor sich."
    - "Der nächste Treffer muss durch eine Spindtür, um {fighter} zu erreichen."
  focus:
    - "{foe} hat ein Muster, und {fighter} lernt es gerade."
    - "{fighter} behält {foe} in einem Außenspiegel im Blick."
    - "{fighter} hat den Rhythmus von {foe} jetzt im Kopf."
  riposte:
    - "{fighter} antwortet auf derselben Linie, und {foe} schreit auf."
    - "{foe} bleibt oben, um das Ergebnis zu sehen. {fighter} liefert es."
    - "{foe} lehnt sich zu weit hinaus, und {fighter} revanchiert sich."

  runs_free:
    - "Niemand achtet auf {fighter}. Sprint zur nächsten Tür."
    - "{fighter} quert die freie Fläche und wird nicht mal gesehen."
    - "Niemand hat den Winkel, und {fighter} ist einen Flur weiter."
    - "{fighter} fliegt ungesehen das Treppenhaus hinunter."
    - "Eine Lücke in der Absperrung, und {fighter} ist durch."
    - "{fighter} zieht ungestört die Karte durchs nächste Schloss."
  slips_past:
    - "Hinter {fighter} reißt der Boden auf, immer einen Schritt zu spät."
    - "{fighter} rutscht unter dem Angriff durch und gleich unter der Schranke."
    - "Ringsum prasselt Glas, und {fighter} rennt weiter."
    - "{fighter} ist um die Ecke, als ein Stück davon abplatzt."
    - "{fighter} läuft Zickzack, und der Angriff landet im Zack."
    - "Dicht über {fighter} zerspringt das Notausgangsschild."
  clears_the_way:
    - "Alle ziehen die Köpfe ein, und {fighter} rückt eine Tür vor."
    - "{fighter} öffnet eine Gasse und nimmt ein paar Meter davon."
    - "{fighter} geht rückwärts Richtung Ausgang und sichert."
    - "Wo {fighter} Druck macht, gibt die Absperrung nach."
    - "{fighter} verdient sich ein paar Sekunden und legt sie in Abstand an."
    - "Die Route von {fighter} hat einen Bewacher weniger."
  got_away:
    - "Die Aufzugtüren schließen sich hinter {fighters}. Stille."
    - "Erst Reifen, dann Sirenen, dann keine Spur von {fighters}."
    - "Am Zaun verlieren die Kameras {fighters}."
  run_down:
    - "Vorn eine verschlossene Tür, hinten kein Weg an {fighters} vorbei."
    - "Jeder Ausgang wird von {fighters} gedeckt."
    - "Die Flucht ist zu Ende, und der Funkspruch kommt von {fighters}."
  after_getaway:
    - "Wer raus ist, hat alles dabei und sagt, was die Kameras gesehen haben."
    - "Die Spur ist vorerst kalt. Die Verfolger nennen ihren einzigen Hinweis."
    - "Wer raus ist, nennt das Versteck und was unterwegs verloren ging."
  digs_in:
    - "Nichts kommt, und {fighter} wuchtet einen Aktenschrank vor die Tür."
    - "{fighter} atmet durch und schaut auf die Uhr."
    - "Niemand rückt vor, also baut {fighter} die Deckung aus."
    - "{fighter} bewacht einen leeren Flur. Die Uhr läuft."
    - "{fighter} nutzt die Pause und blockiert das nächste Schloss."
    - "Über Funk hört {fighter}, dass die Hilfe näher kommt."
  holds_firm:
    - "Die Deckung schluckt alles, und {fighter} bleibt auf dem Posten."
    - "Betonstaub rieselt auf {fighter}. Sonst bewegt sich nichts."
    - "Der Vorstoß bleibt vor {fighter} stecken."
    - "{fighter} wartet den Angriff ab und hat die Tür immer noch."
    - "Die Barrikade wackelt, {fighter} nicht."
    - "Wieder verpufft ein Vorstoß an der Wand vor {fighter}."
  buys_time:
    - "{fighter} schickt die Gegenseite zurück in die Lagebesprechung."
    - "Der Vormarsch stockt, bis klar ist, wo {fighter} steckt."
    - "{fighter} lässt sich jeden Meter Flur teuer bezahlen."
    - "Wieder ein paar Sekunden, spendiert von {fighter}."
    - "{fighter} drängt den Trupp bis zur letzten Ecke zurück."
    - "Gegen {fighter} meldet sich niemand freiwillig."
  held_out:
    - "Endlich Rotoren, und die Stellung gehört noch immer {fighters}."
    - "Der Countdown läuft ab, und an {fighters} kam niemand vorbei."
    - "Der Lärm flaut ab und verstummt. Die Nacht gehört {fighters}."
  overrun:
    - "Die Tür fliegt aus den Angeln, und der Raum gehört {fighters}."
    - "Die Stellung fällt an {fighters}, Minuten vor der Verstärkung."
    - "Die letzte Deckung wird von {fighters} aufgerollt."
  after_holding_out:
    - "Stellung gehalten. Wer sie hielt, sagt, was eintrifft oder fertig geworden ist."
    - "Die Angreifer rücken ab und sagen, was sie über die Abwehr gelernt haben."
    - "Das Objekt ist sicher. Wer es hielt, sagt, welcher Vorrat aufgebraucht ist."

  blinds:
    - "{fighter} zählt die Ausgänge, {foe} die Schritte. Das Licht geht aus."
    - "An beiden Enden des Frachtraums fassen {fighter} und {foe} einen Plan."
    - "{fighter} ruft ein letztes Angebot. {foe} zerschlägt die nächste Lampe."
  rock_bid:
    - "Eine Kiste schabt. {fighter} scheint sich häuslich einzurichten."
    - "{fighter} lädt {foe} ein, herüberzukommen und darüber zu reden."
    - "{fighter} kauert sich hinter einen Sims und wird still."
    - "{fighter} bewacht die einzige Tür, die {foe} nehmen kann."
    - "Um {fighter} herum wächst eine Barrikade."
    - "Flach und geduldig studiert {fighter} die freie Fläche."
  paper_bid:
    - "{fighter} interessiert sich auffällig für den Seitengang."
    - "Auf dem Wartungssteg knarrt etwas. Vielleicht {fighter}."
    - "{fighter} wirft eine Dose nach links und schleicht nach rechts."
    - "Ein Lüftungsgitter fehlt, und {fighter} ist sehr still."
    - "Die Stimme von {fighter} kommt nicht mehr ganz von dort, wo sie war."
    - "{fighter} löscht eine Wandlampe nach der anderen."
  scissors_bid:
    - "{fighter} wirft alles ab, was beim Rennen stört."
    - "Aus der Ecke von {fighter} kommen schnelle Atemzüge."
    - "{fighter} lässt Rauch durch die Mitte der Halle rollen."
    - "{fighter} beginnt laut rückwärts zu zählen."
    - "{fighter} stemmt einen Fuß gegen die Wand, bereit zum Start."
    - "{fighter} springt eine Kiste näher, {weapon} bereit."
  split_bid:
    - "{fighter} wählt einen Platz, der für {shape} und {other_shape} taugt."
    - "{fighter} signalisiert {shape}, dann {other_shape}, womöglich niemandem."
    - "Die Geräusche bei {fighter} klingen nach {shape}. Oder nach {other_shape}."
    - "{fighter} murmelt die Chancen für {shape}, dann die für {other_shape}."
    - "Ein Blick auf {fighter} sagt {shape}, der nächste {other_shape}."
    - "Plan A heißt {shape}, Plan B {other_shape}. Behauptet {fighter}."
  fold:
    - "{fighter} riecht den Hinterhalt und räumt das Zimmer."
    - "Die Winkel stimmen alle nicht, und {fighter} robbt zurück."
    - "{fighter} hinterlässt {foe} eine warme, leere Ecke."
    - "Lohnt sich nicht. {fighter} setzt sich einen Block weit ab."
    - "{fighter} nebelt sich ein und überlässt {foe} den Flur."
    - "Ein mieses Gefühl schickt {fighter} die Treppe wieder hinunter."
  throw:
    - "Zugriff! {fighter} geht auf {shape}, {foe} auf {foe_shape}."
    - "Das Warten ist vorbei: {shape} bei {fighter}, {foe_shape} bei {foe}."
    - "Glas splittert: {fighter} mit {shape} gegen {foe} mit {foe_shape}."
    - "Ein Alarm geht los. {fighter} wählt {shape}, {foe} dagegen {foe_shape}."
    - "Die Kamera zeichnet auf: {fighter} mit {shape}, {foe} mit {foe_shape}."
    - "Funkstille. {fighter} beschließt {shape}, {foe} beschließt {foe_shape}."
  last_throw:
    - "Niemand kommt zu Hilfe. {fighter} nimmt {shape}, {foe} dagegen {foe_shape}."
    - "Sirenen. Ein letzter Versuch: {shape} für {fighter}, {foe_shape} für {foe}."
    - "Jetzt zählt nur noch {shape} von {fighter} gegen {foe_shape} von {foe}."
  rock_wins:
    - "{foe} stürmt durch die Tür, und {fighter} hat nur darauf gewartet."
    - "Die Halle ist lang. {fighter} stoppt {foe} auf halbem Weg."
    - "{foe} rennt los, und {fighter} steht bereit, {weapon} voran."
    - "{fighter} bleibt in Stellung, und {foe} kommt pünktlich."
    - "Das Tempo bringt {foe} genau bis zur Barrikade von {fighter}."
    - "{foe} platzt herein. Genau dafür hat {fighter} den Platz gewählt."
  paper_wins:
    - "{foe} sichert vorbildlich nach vorn. {fighter} trifft von der Seite."
    - "{fighter} umgeht die Kisten und erwischt {foe} ohne Deckung."
    - "{fighter} kommt aus dem toten Winkel von {foe}, {weapon} voran."
    - "{foe} sitzt zu tief in der Stellung, um sich nach {fighter} umzudrehen."
    - "Hinter {foe} fällt eine Deckenplatte herab, und mit ihr {fighter}."
    - "{foe} hat eine Festung gebaut. {fighter} hat die Hintertür gefunden."
  scissors_wins:
    - "{foe} schleicht noch, da kommt {fighter} in vollem Lauf."
    - "{foe} nimmt den langen Weg. {fighter} nimmt den kurzen."
    - "{fighter} stürmt durch die Mitte und erwischt {foe} zwischen den Deckungen."
    - "{foe} steckt noch im Lüftungsschacht, als {fighter} ankommt."
    - "Keine Finesse: {fighter} platzt in den Umweg von {foe}, {weapon} voran."
    - "{fighter} ist bei {foe}, bevor der schlaue Teil anfängt."
  stake_wins:
    - "{foe} hat denselben Plan, aber {fighter} hatte ihn zuerst."
    - "Beide setzen auf {shape}, und {fighter} hat den besseren Winkel auf {foe}."
    - "Derselbe Drill, und {fighter} unterbietet die Zeit von {foe}."
    - "{foe} kennt {shape} aus der Übung, {fighter} aus dem Einsatz."
    - "Reine Nervensache, und {foe} blinzelt vor {fighter}."
    - "{fighter} hält Zug um Zug mit {foe} mit und hat noch einen übrig."
  tie:
    - "{fighter} und {foe} hatten offenbar denselben Ausbilder."
    - "Beide setzen auf {shape}, und beiden bekommt es schlecht."
    - "Eine Menge geht kaputt, und nichts davon entscheidet etwas."
  final_blow:
    - "Endlich steht nichts im Weg. {fighter} schaltet {foe} aus."
    - "{foe} hat keine Optionen mehr, und {fighter} hat mitgezählt."
    - "{fighter} trifft {foe} ein letztes Mal, {weapon} voran. Dann nur Echo."
    - "Zwischen {foe} und dem letzten Angriff von {fighter} ist keine Deckung mehr."
    - "{foe} sucht den Ausgang, und darin steht {fighter}."
    - "Stichwort {shape}: So schließt {fighter} die Akte {foe}."
  spent:
    - "{fighter} robbt Richtung Deckung und bleibt unterwegs liegen."
    - "{fighter} liegt auf dem Rücken und zählt die Löcher in der Decke."
    - "{fighter} sackt gegen eine Kiste und bleibt dort."
    - "Das Adrenalin geht zur Neige und nimmt {fighter} mit."
    - "Keine Nerven, kein Plan, keine Verstärkung. {fighter} geht zu Boden."
    - "{fighter} sinkt auf den Beton und wartet auf das Blaulicht."
  both_spent:
    - "Der Qualm verzieht sich, und weder {fighter} noch {foe} steht noch."
    - "{fighter} und {foe} rutschen am selben Pfeiler zu Boden."
    - "{fighter} und {foe} liegen da und rufen nach demselben Sanitäter."
