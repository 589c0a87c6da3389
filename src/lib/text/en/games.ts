/** What the built-in games call things. */
export default {
  'einstein.title': 'Einstein',
  'einstein.red': 'Red',
  'einstein.blue': 'Blue',
  'einstein.roll.stone': 'Move stone {roll}.',
  'einstein.roll.standIn': 'No {roll} left: move stone {stone}.',
  'einstein.roll.standIns': 'No {roll} left: move stone {lower} or {higher}.',
  // Comes before "Blue plays 3 to c3."
  'einstein.roll.gone': 'No {roll} left:',
  'einstein.result.corner': '{side} reached the far corner.',
  'einstein.result.lastStone': '{side} has no stones left.',

  'ticTacToe.title': 'Tic-tac-toe',
  'ticTacToe.x': 'X',
  'ticTacToe.o': 'O',
  'ticTacToe.cell.1': 'top left',
  'ticTacToe.cell.2': 'top',
  'ticTacToe.cell.3': 'top right',
  'ticTacToe.cell.4': 'left',
  'ticTacToe.cell.5': 'centre',
  'ticTacToe.cell.6': 'right',
  'ticTacToe.cell.7': 'bottom left',
  'ticTacToe.cell.8': 'bottom',
  'ticTacToe.cell.9': 'bottom right',
  'ticTacToe.result.line': 'Three from {start} to {end}.',
  'ticTacToe.result.full': 'The board is full.',
} as const;
