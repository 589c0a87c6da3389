export default {
  'onePage.twoPlayer.heading': 'EinStein zu zweit',
  'onePage.twoPlayer.description':
    'Das ganze Würfelspiel, 5×5 mit sechs Steinen pro Seite, für zwei an einem Bildschirm. CSS ist der Schiedsrichter.',
  'onePage.engine.heading': 'EinStein gegen den Computer',
  'onePage.engine.description':
    'Das ganze Würfelspiel, 5×5 mit sechs Steinen pro Seite, gegen einen starken Gegner, der in CSS denkt.',
  'onePage.engine.title': 'EinStein gegen den Computer · {level}',
  'onePage.engine.titleAs': 'EinStein gegen den Computer, mit {side} · {level}',
  'onePage.unsupported':
    'Schiedsrichter dieses Spiels ist sein Stylesheet. Dein Browser lädt es nicht, oder ihm fehlen nötige CSS-Funktionen. Ein aktueller Chrome, Edge, Firefox oder Safari hat sie.',
  'onePage.smallBoards': 'Diese laufen in jedem Browser:',
  'onePage.smallBoard': 'EinStein auf einem {size}×{size}-Brett',
  'onePage.submit': 'Senden',

  'onePage.places': '{side} setzt Stein {stone}',
  'onePage.toRoll': '{side} ist dran',
  'onePage.undo': 'Zurück',
  'onePage.undone': 'Erledigt',
  'onePage.takeBack': 'Zurück',
  'onePage.playAs': '{side} spielen',

  'onePage.ready': 'Fertig aufstellen',
  'onePage.clear': 'Leeren',
  'onePage.pass': '{side} beginnt',
  'onePage.play': 'Ziehen',

  'onePage.placing': 'Tippe für jeden Stein ein markiertes Feld an.',
  'onePage.aim': '{side} will nach {square}.',
  'onePage.wrongRoll': 'Falsche Zahl? Tippe den Würfel an.',
  'onePage.outOfTime': '{side} hat die Zeit überschritten.',

  'onePage.playAndRoll': '{move} spielen, dann würfeln',
  'onePage.entry': '{side} würfelte {roll} und spielte {move}.',
  'onePage.stone': '{stone} {square}',
  'onePage.captured': 'geschlagen',

  'onePage.newGame': 'Neue Partie',
  'onePage.newGame.ask': 'Diese Partie beenden?',
  'onePage.newGame.yes': 'Ja, neue Partie',
  'onePage.keepPlaying': 'Nein, weiter',

  'onePage.level': 'Stufe',
  'onePage.level.easy': 'Leicht',
  'onePage.level.medium': 'Mittel',
  'onePage.level.strong': 'Stark',
  'onePage.level.easy.about': 'Der Gegner macht viele Fehler.',
  'onePage.level.medium.about': 'Der Gegner patzt ab und zu.',
  'onePage.level.strong.about': 'Der Gegner ist stark, nicht perfekt.',

  'match.title': 'EinStein-Match auf vier Siege',
  'match.titleAt': 'EinStein-Match: {score}',
  'match.description': 'EinStein wie im Turnier: auf vier Siege, drei Minuten pro Seite, mit CSS als Schiedsrichter.',
  'match.player': 'Spieler {letter}',
  'match.game':
    'Partie {number}: {player} ({side}) beginnt. Die Uhr läuft, sobald beide aufgestellt haben. Wer die Zeit überschreitet, verliert. Vier Siege entscheiden.',
  'match.result': '{player} siegt: {score}',
  'match.won': '{player} gewinnt das Match',
  'match.next': 'Nächste Partie',
  'match.final': 'Endstand',
  'match.new': 'Neues Match',
  'match.new.ask': 'Dieses Match beenden?',
  'match.new.yes': 'Ja, neues Match',
};
