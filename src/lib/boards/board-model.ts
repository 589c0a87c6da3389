import type { Link } from '../core/enumerate.ts';
import { at } from '../core/lists.ts';
import { type AnyMove, type Board, SIDES, type Side, type Turn } from '../core/types.ts';
import type { Speech } from '../text/speech.ts';
import { hintsFor } from './hints.ts';
import type { Boards } from './solved-boards.ts';
import { teaseFor } from './teasing.ts';
import type { BoardModel, CellModel, MoveModel, PlayModel, ReplyModel } from './view/model.ts';

/** How boards refer to each other: as pages of a site, or as parts of one file. */
export interface Linker {
  href(board: string, part?: string): string;
  /** The id that a part of a board, such as `roll-4`, has in its document. */
  id(board: string, part: string): string;
  readonly restartHref: string;
}

interface Context<State> {
  readonly speech: Speech<State>;
  readonly boards: Boards<State>;
  readonly linker: Linker;
  readonly state: State;
  readonly name: string;
  readonly board: Board;
}

/** A board that several replies lead to needs a fragment to know which one to show. */
function replyPart<State>({ graph }: Boards<State>, target: string, { from, to }: AnyMove<State>): string | undefined {
  if (graph.repliesInto(target).length < 2 || to === undefined) return undefined;
  return from === undefined ? `at-${to + 1}` : `at-${to + 1}-from-${from + 1}`;
}

function replyModels<State>({ speech, boards, linker, name, board }: Context<State>): ReplyModel[] {
  const { graph, engineSide } = boards;
  if (engineSide === null) return [];
  return graph.repliesInto(name).flatMap((reply) => {
    if (reply.to === undefined) return [];
    const part = replyPart(boards, name, reply);
    const from = reply.from === undefined ? '' : `${speech.cellName(board, reply.from)} to `;
    const text = `${speech.sides[engineSide]} played ${from}${speech.cellName(board, reply.to)}.`;
    return { anchor: part ? linker.id(name, part) : null, cell: reply.to, text };
  });
}

function moveModels<State>(context: Context<State>, links: Link<State>[], side: Side, hasDie: boolean): MoveModel[] {
  const { speech, boards, linker, board } = context;
  const moves = links.map(({ move }) => move);
  const hints = side === boards.engineSide ? [] : hintsFor(boards.solver, side, moves, hasDie);
  const markOf = (from: number) => board.cells[from]?.label || speech.cellName(board, from);
  return links.flatMap(({ move, reply, target }, index) =>
    move.to === undefined
      ? []
      : {
          href: linker.href(target, reply && replyPart(boards, target, reply)),
          name: speech.moveName(board, move),
          from: move.from,
          to: move.to,
          mark: move.from === undefined ? '' : markOf(move.from),
          isCapture: Boolean(board.cells[move.to]),
          hint: hints[index] ?? null,
        },
  );
}

function playModel<State>(context: Context<State>, turn: Turn<State>): PlayModel {
  const { speech, boards, linker, state, name } = context;
  if (turn.kind === 'over') return { kind: 'over', restartHref: linker.restartHref };

  const { graph, engineSide } = boards;
  const isEngine = turn.side === engineSide;
  const groups = graph.linksFrom(state).map((links) => moveModels(context, links, turn.side, turn.kind === 'roll'));
  if (turn.kind === 'choose') return { kind: 'choose', isEngine, moves: at(groups, 0) };

  const sideName = speech.sides[turn.side];
  return {
    kind: 'roll',
    isEngine,
    control: { id: linker.id(name, 'roll'), label: isEngine ? `Roll for ${sideName}` : 'Roll the die' },
    roller: isEngine || engineSide === null ? sideName : 'You',
    faces: groups.map((moves, face) => ({
      roll: face + 1,
      anchor: linker.id(name, `roll-${face + 1}`),
      explanation: speech.explainRoll(state, face + 1),
      moves,
    })),
  };
}

function words<State>(
  { speech, boards, state, board }: Context<State>,
  turn: Turn<State>,
): Pick<BoardModel, 'status' | 'note'> {
  const { engineSide } = boards;
  if (turn.kind === 'over') {
    const isPlayersWin = engineSide !== null && turn.winner !== null && turn.winner !== engineSide;
    return {
      status: isPlayersWin ? 'You win!' : speech.resultName(turn.winner),
      note: speech.explainResult(state),
    };
  }
  const sideName = speech.sides[turn.side];
  const status = `${sideName} to move`;
  if (turn.side === engineSide) return { status, note: `The engine plays ${sideName}.` };
  if (engineSide === null)
    return { status, note: turn.kind === 'roll' ? 'Roll, then pick a square.' : 'Pick a square.' };
  const aim = board.goals ? `, heading for ${speech.cellName(board, board.goals[turn.side])}` : '';
  return { status: 'Your turn', note: teaseFor(boards, state) ?? `You are ${sideName}${aim}.` };
}

function cellModels<State>({ speech, board }: Context<State>): CellModel[] {
  return board.cells.map((piece, cell) => ({
    piece: piece && piece.side !== null ? { ...piece, sideName: speech.sides[piece.side] } : null,
    goalOf: SIDES.find((side) => board.goals?.[side] === cell) ?? null,
    isDecisive: board.decisive?.includes(cell) ?? false,
  }));
}

export function boardModel<State>(
  speech: Speech<State>,
  boards: Boards<State>,
  state: State,
  linker: Linker,
): BoardModel {
  const { game } = boards;
  const context = { speech, boards, linker, state, name: game.name(state), board: game.board(state) };
  const turn = game.turn(state);
  return {
    columns: context.board.columns,
    cells: cellModels(context),
    hasCoordinates: speech.hasCoordinates,
    side: turn.kind === 'over' ? turn.winner : turn.side,
    ...words(context, turn),
    replies: replyModels(context),
    play: playModel(context, turn),
  };
}
