/** Opening, setting up and sharing a position of the one-page game. */
export default {
  // Shown in place of the game when its address could not be opened.
  'opening.unread.title': 'The position did not open',
  'opening.unread.text':
    'Your browser read only part of the address, as Safari and every iPhone do. Set the position up at one tap a stone: each stone’s square lights up.',
  'opening.unread.otherwise':
    'If nothing lights up, the page was reloaded or the address cut short. Open the link again.',
  'opening.damaged.title': 'This address is damaged',
  'opening.damaged.text':
    'It was cut short or altered on its way, so no game has started. Ask for it again, up to “&end”.',
  'opening.newGame': 'New game',

  // Buttons have room for two lines of about 11 letters.
  'editor.open': 'Set up a position',
  'editor.cancel': 'Cancel',
  'editor.place': 'Place {stone}',
  'editor.off': 'Off the board',
  'editor.hint': 'Tap its square. Tap a placed stone to move it.',
  'editor.hint.lit': 'Tap the lit square. If none is lit, it is off the board.',
  // Spoken name of a placed stone, which is a button.
  'editor.lift': 'Move {stone}',
  'editor.turn': 'Who moves first?',
  // The die's face that an address gives for the first turn.
  'editor.roll': 'First roll, if one is lit',
  'editor.start': 'Start',
  'editor.verdict.empty': 'The board is empty. Tap a stone to place it.',
  'editor.verdict.crowded': 'Two stones share a square. Tap one to move it.',
  'editor.verdict.won': 'The side to move has already won. Change the side, or move a stone.',
  'editor.verdict.matches': 'This is the position in the address.',
  'editor.verdict.differs':
    'This is not the position in the address. Choose all that is lit, or ask for the address again.',
  'editor.verdict.unknown': 'The address could not be checked. If neither side is lit, it was cut short.',

  'share.open': 'Share',
  'share.close': 'Close',
  'share.unstarted': 'Place the stones first. Then there is a position to share.',
  'share.address': 'Link to this position',
  'share.select': 'Click to select, then copy.',
  'share.address.use': 'Two people can play by sending it to and fro, a move at a time.',
  // Three choices of the page that the link opens, a third of a phone's width each.
  'share.page': 'Opens for',
  'share.page.two': 'Two players',
  'share.page.against': '{side} vs. computer',
  'share.complete.folder': 'To complete it, put this page’s address in front, up to its last slash.',
  'share.complete.domain': 'To complete it, put this site’s domain in front.',
  'share.record': 'Record of the game',
  'share.record.use': 'The start, then each roll and move.',
  'share.article': 'In an article',
  'share.article.use': 'This command writes a playable file of the position:',
} as const;
