/** Pieces, moves and positions of any game. */
export default {
  'list.separator': ', ',
  'piece.labelled': '{side} {label}',
  'piece.neutral': 'Counter',
  'move.step': '{piece} to {square}',
  'move.capture': '{piece} to {square}, takes {victim}',
  'status.toMove': '{side} to move',
  'status.win': '{side} wins',
  'status.draw': 'A draw',
  'position.whole': '{title}, {columns} by {rows}. {pieces} {status}.',
  'position.side': '{side}: {pieces}.',
  'position.neutrals': 'Counters',
  'position.labelled': '{label} on {square}',
  'position.none': 'none',
} as const;
