import { analyseWith, EXACT_LIMIT, isSolverLimit, solverAnalyst } from '../../analysis/odds.ts';
import { hintsIn } from '../../boards/solved-boards.ts';
import { formatCount, StillplayError } from '../../core/errors.ts';
import { formatFraction, toNumber } from '../../core/fraction.ts';
import { createSolver, type Outcome, SOLVER_LIMIT, type Solver } from '../../core/solver.ts';
import type { AnyGame } from '../../core/types.ts';
import { kitOf } from '../../games/index.ts';
import { speechOf } from '../../text/speech.ts';
import { ENGLISH, formatPercent } from '../../text/words.ts';
import { type GameOptions, newCommand, positionFrom } from '../arguments.ts';

/** Sizes are overrated, but not twenty times. */
const HOPELESS = 20 * SOLVER_LIMIT;

/** A position that is too large is sent on to the commands that can take it. */
function solveOrAdvise(game: AnyGame, solver: Solver<unknown>, state: unknown): Outcome {
  const kit = kitOf(game);
  const size = game.turn(state).kind === 'over' ? undefined : kit?.analyst?.estimator?.sizeOf(state);
  if (size === undefined) return solver.solve(state);
  try {
    if (size < HOPELESS) return solver.solve(state);
  } catch (error) {
    if (!isSolverLimit(error)) throw error;
  }
  const name = game.name(state);
  const lines = [
    `More than ${formatCount(SOLVER_LIMIT)} positions can follow, which is the solver's limit.`,
    `For ${size < EXACT_LIMIT ? 'the exact chance' : 'an estimate'} of every move: stillplay analyse ${name}`,
    ...(kit?.onePage?.canPlay(state) ? [`To play it: stillplay embed ${name} --out game.html`] : []),
  ];
  throw new StillplayError('solver-limit', lines.join('\n'));
}

async function solve(argument: string, options: GameOptions & { json?: boolean }): Promise<void> {
  const { game, state, roll: pastedRoll } = await positionFrom(argument, options);
  const speech = speechOf(game, ENGLISH);
  const solver = createSolver(game);
  const { value, plies } = solveOrAdvise(game, solver, state);
  const turn = game.turn(state);
  const hasDie = turn.kind === 'roll';

  const best = analyseWith(solverAnalyst(game, solver), state).choices.flatMap(({ moves }, face) => {
    if (turn.kind === 'over') return [];
    const winners = moves.flatMap(({ move, isBest }) => (isBest ? move : []));
    const hints = hintsIn(ENGLISH, solver, turn.side, winners, hasDie).map(({ text, chance }) =>
      chance ? `Best ${text}` : text,
    );
    return winners.map((move, index) => ({
      ...(hasDie && { roll: face + 1 }),
      move: speech.moveName(game.board(state), move),
      position: game.name(move.next),
      value: toNumber(solver.solve(move.next).value),
      hint: hints[index],
    }));
  });
  const report = {
    position: game.name(state),
    value: toNumber(value),
    exact: formatFraction(value),
    boards: solver.size,
  };
  if (options.json) return console.log(JSON.stringify({ ...report, game: game.id, best }, null, 2));

  const verdict =
    plies === null
      ? `${game.sides[0]} wins ${formatPercent(value)} of games (${report.value.toFixed(9)}, exactly ${report.exact})`
      : `${speech.resultName(report.value === 0.5 ? null : report.value === 1 ? 0 : 1)} (${report.value})`;
  console.log(`Position  ${report.position}\nValue     ${verdict}\nBoards    ${formatCount(report.boards)}`);
  if (turn.kind !== 'over') console.log(`Best moves for ${game.sides[turn.side]}:`);
  const shown = best.filter(({ roll }) => !roll || !pastedRoll || roll === pastedRoll);
  for (const { roll, move, hint } of shown) console.log(`  ${roll ? `roll ${roll}: ` : ''}${move} (${hint})`);
}

export const solveCommand = newCommand('solve', {
  description: "print a position's exact value, its best moves, and how many boards follow from it",
  examples: ['solve 130-60f-0ac-r --json'],
})
  .argument('<position>', 'the position to solve')
  .option('--json', 'print JSON')
  .action(solve);
