/** What lies around the games: the home page, menus and the masthead. */
export default {
  /** In the language itself. */
  'language.name': 'English',

  'site.name': 'Stillplay',
  'site.rules': 'Rules',
  /** The link to a host's own site, where it has given no name. */
  'site.home': 'Home',
  'site.hostedTitle': '{title} · {host}',
  'site.language': 'Language',
  'site.language.newTab': 'Opens a new game in a new tab. This one stays here.',

  'positions.twoPlayers': '{title} for two players.',
  'positions.engine': '{title} against an engine that plays {side} perfectly.',

  'home.title': 'Stillplay: board games without JavaScript',
  'home.description':
    'Einstein and tic-tac-toe in plain HTML and CSS. A move is a link, and no script ever reaches your browser.',
  'home.heading': 'Board games that stand perfectly still',
  'home.lead':
    'Roll the die and race a stone to the far corner. The rules, the die and your opponent are all plain HTML and CSS: no script ever reaches your browser.',
  'home.howItWorks': 'How can that work?',

  /** After a link to a page that this language lacks. */
  'home.otherLanguage': '(in English)',
  'home.moreGames': 'More ways to play',
  'home.play': 'Play',
  'home.play.text': 'Start against a gentle opponent. There is nothing to install or to sign up for.',
  'home.learn': 'Learn',
  'home.learn.text': 'Short lessons that you play as you read, and puzzles that give their reasons.',
  'home.learn.start': 'Start the lessons',
  'home.write': 'Put a game in your article',
  'home.write.text': 'Diagrams, puzzles, replays and playable boards, each from a line or two.',
  'home.write.start': 'See an example article',

  'menu.description': 'Every way to play {title} here, all without JavaScript.',
  'menu.pick': 'Pick a game',
  'menu.play': 'Play',

  'notFound.title': 'No such board · Stillplay',
  'notFound.heading': 'No such board',
  'notFound.lead':
    'Only boards that can come up in play have a page, and an engine steers clear of most. Check the address for a slip, go back a move, or start afresh.',
  'notFound.edition': '{game}: {name}',
} as const;
