export default {
  'language.name': 'Deutsch',

  'site.name': 'Stillplay',
  'site.rules': 'Regeln',
  'site.home': 'Startseite',
  'site.hostedTitle': '{title} · {host}',
  'site.language': 'Sprache',
  'site.language.newTab': 'Öffnet eine neue Partie in einem neuen Tab. Diese bleibt hier.',

  'positions.twoPlayers': '{title} für zwei.',
  'positions.engine': '{title} gegen einen Computer, der {side} perfekt spielt.',

  'home.title': 'Stillplay: Brettspiele ohne JavaScript',
  'home.description':
    'EinStein und Tic-Tac-Toe in reinem HTML und CSS. Ein Zug ist ein Link, und kein Skript erreicht deinen Browser.',
  'home.heading': 'Brettspiele, die ganz still halten',
  'home.lead':
    'Würfle und bring einen Stein in die gegenüberliegende Ecke. Regeln, Würfel und Gegner sind reines HTML und CSS: Kein Skript erreicht deinen Browser.',
  'home.howItWorks': 'Wie kann das gehen?',

  'home.otherLanguage': '(auf Englisch)',
  'home.moreGames': 'Weitere Spielarten',
  'home.play': 'Spielen',
  'home.play.text': 'Fang mit einem sanften Gegner an. Ohne Installation und ohne Anmeldung.',
  'home.learn': 'Lernen',
  'home.learn.text': 'Kurze Lektionen zum Mitspielen und Aufgaben mit Begründung.',
  'home.learn.start': 'Zu den Lektionen',
  'home.write': 'Ein Spiel für deinen Artikel',
  'home.write.text': 'Diagramme, Aufgaben, Partien zum Nachspielen und spielbare Bretter, aus ein, zwei Zeilen.',
  'home.write.start': 'Beispielartikel ansehen',

  'menu.description': 'Alle Arten, hier {title} zu spielen, ganz ohne JavaScript.',
  'menu.pick': 'Wähle ein Spiel',
  'menu.play': 'Spielen',

  'notFound.title': 'Dieses Brett gibt es nicht · Stillplay',
  'notFound.heading': 'Dieses Brett gibt es nicht',
  'notFound.lead':
    'Nur Stellungen, die im Spiel vorkommen können, haben eine Seite, und ein Computer meidet die meisten. Prüfe die Adresse, geh einen Zug zurück oder fang neu an.',
  'notFound.edition': '{game}: {name}',
};
