/** From a solved board to what its view needs: words, links and hints. */
import type { Link } from '../core/enumerate.ts';
import { at } from '../core/lists.ts';
import { type Board, otherSide, SIDES, type Side, type Turn } from '../core/types.ts';
import { type Collection, entrancePart, entrancesOf, puzzleButtons, solePuzzle } from './entrances.ts';
import type { FolderPuzzle } from './puzzle-boards.ts';
import { anchorsFor, REAL_DIE, ROLLS, type Route, rollingRouteTo, rollPart, routeTo, routeWithin } from './routes.ts';
import { hintsIn, teaser } from './solved-boards.ts';
import type { BoardView, DieControls, MoveOffer, Play } from './view/view-model.ts';

type LiveTurn<State> = Exclude<Turn<State>, { kind: 'over' }>;

interface Context<State> {
  readonly collection: Collection<State>;
  readonly name: string;
  readonly state: State;
  readonly board: Board;
  dieControls(side: Side): DieControls;
}

/** Against an engine, the next board rolls on arrival, unless it has a verdict to be read first. */
function routeOf<State>(
  context: Context<State>,
  turn: LiveTurn<State>,
  link: Link<State>,
  answered?: FolderPuzzle,
): Route {
  const { collection, name } = context;
  const { linker } = collection;
  const part = entrancePart(collection, name, link, answered);
  // One file has a clock for each side, which must run in between two of that side's rolls.
  const wouldRepeat = linker.isOneFile && turn.kind === 'roll' && link.roller === turn.side;
  const rolls = link.roller !== null && !answered && !wouldRepeat;
  return rolls ? rollingRouteTo(linker, link.target, part) : routeTo(linker, link.target, part);
}

function choiceOf<State>(
  context: Context<State>,
  turn: LiveTurn<State>,
  links: Link<State>[],
  answered?: FolderPuzzle,
) {
  const { speech, boards } = context.collection;
  const isEngine = turn.side === boards.engineSide;
  const offered = links.map(({ move }) => move);
  const hints = isEngine ? [] : hintsIn(speech.words, boards.solver, turn.side, offered, turn.kind === 'roll');
  const moves = links.map((link, index) => ({
    route: routeOf(context, turn, link, answered),
    name: speech.moveName(context.board, link.move),
    isLabelled: Boolean(link.move.label),
    from: link.move.from,
    to: link.move.to,
    hint: hints[index] ?? null,
    rollsForOther: link.roller === otherSide(turn.side),
  }));
  if (!isEngine) return { moves, announcement: null };
  const { name: move, isLabelled } = at(moves, 0);
  const slots = { side: speech.sides[turn.side], move };
  return { moves, announcement: speech.words.say(isLabelled ? 'play.labelled' : 'play.plays', slots) };
}

function dieControlsOf<State>({ speech, boards, linker }: Collection<State>, name: string, roller: Side): DieControls {
  const isEngine = roller === boards.engineSide;
  const side = speech.sides[roller];
  return {
    label: isEngine ? speech.words.say('play.rollFor', { side }) : speech.words.say('play.roll'),
    instruction: isEngine ? speech.words.say('board.realDie.for', { side }) : speech.words.say('board.realDie.own'),
    waitingAnchors: anchorsFor(linker, name, REAL_DIE),
    roller: isEngine || boards.engineSide === null ? side : null,
    rolls: ROLLS.map(rollPart).map((part) => ({
      anchors: anchorsFor(linker, name, part),
      route: routeWithin(linker, name, part),
    })),
    unroll: routeWithin(linker, name, REAL_DIE),
  };
}

function diePlay<State>(context: Context<State>, turn: LiveTurn<State>, groups: Link<State>[][]): Play {
  const { collection, name, state } = context;
  const { speech, boards, puzzles, firstRoll } = collection;
  const puzzle = puzzles.list.find(({ start }) => start === name);
  const fixedRoll = puzzle?.roll ?? (state === boards.starts[0] ? firstRoll : undefined);

  const choices: MoveOffer[] = [];
  const faces = groups.map((links, face) => {
    const isFixed = face + 1 === fixedRoll;
    const isSame = (other: Link<State>[]) =>
      other.length === links.length && other.every((link, index) => link === links[index]);
    const shared = puzzle ? undefined : choices[groups.findIndex(isSame)];
    choices.push(shared ?? choiceOf(context, turn, links, isFixed ? puzzle : undefined));
    const explanation = (turn.side === boards.engineSide ? speech.remarkOnRoll : speech.explainRoll)(state, face + 1);
    return { isFixed, explanation, choice: at(choices, face) };
  });
  return { kind: 'roll', controls: context.dieControls(turn.side), faces };
}

function playOf<State>(context: Context<State>, turn: Turn<State>, groups: Link<State>[][]): Play {
  const { collection, name } = context;
  const { speech, puzzles, restart } = collection;
  if (turn.kind === 'over') {
    const again = [{ label: speech.words.say('play.again'), route: restart }];
    const isPuzzle = puzzles.list.length > 0;
    return { kind: 'over', buttons: isPuzzle ? puzzleButtons(collection, solePuzzle(puzzles, name)) : again };
  }
  if (turn.kind === 'roll') return diePlay(context, turn, groups);
  return { kind: 'choose', choice: choiceOf(context, turn, at(groups, 0)) };
}

function resultOf<State>({ collection, state }: Context<State>, winner: Side | null) {
  const { speech, boards } = collection;
  const { say } = speech.words;
  const note = speech.explainResult(state);
  if (boards.engineSide === null || winner === null) return { status: speech.resultName(winner), note };
  return { status: say(winner === boards.engineSide ? 'play.youLose' : 'play.youWin'), note };
}

function whoYouAre<State>({ collection: { speech }, board }: Context<State>, player: Side): string {
  const side = speech.sides[player];
  if (!board.goals) return speech.words.say('play.youAre', { side });
  return speech.words.say('play.aim', { side, square: speech.cellName(board, board.goals[player]) });
}

function statusOf<State>(context: Context<State>, side: Side, tease: string | null) {
  const { speech, boards, openedFrom } = context.collection;
  const { say } = speech.words;
  const slots = { side: speech.sides[side] };
  if (side === boards.engineSide) return { status: say('status.toMove', slots), note: say('board.engine', slots) };
  if (boards.engineSide === null) return { status: say('status.toMove', slots), note: speech.goal };
  // The engine's opening move fills the line that would say who the player is.
  const isOpened = openedFrom !== undefined && boards.starts.includes(context.state);
  const note = isOpened || !speech.goal ? `${whoYouAre(context, side)} ${speech.goal}`.trim() : speech.goal;
  return { status: say('play.yourTurn'), note: tease ?? note };
}

function legendOf(play: Play, isFallible: boolean): BoardView['legend'] {
  const hasChances = play.kind === 'choose' ? play.choice.moves.some(({ hint }) => hint?.chance) : play.kind === 'roll';
  return hasChances ? 'chance' : isFallible ? 'fallible' : 'result';
}

/** A piece that is placed fills the cell that was tapped, which then offers no move. */
const onlyPlaces = (play: Play, { cells }: Board): boolean =>
  play.kind === 'choose' &&
  play.choice.announcement === null &&
  play.choice.moves.every(({ from, to }) => from === undefined && to !== undefined && !cells[to]);

/** Gives the view of each of a collection's boards, by its name. */
export function boardViewer<State>(collection: Collection<State>): (name: string) => BoardView {
  const { speech, boards, linker } = collection;
  const { game, graph, engineSide } = boards;
  const teaseAt = teaser(boards, speech.words);
  const pagesControls = SIDES.map((side) => dieControlsOf(collection, '', side));

  return (name) => {
    const state = graph.boards.get(name) as State;
    const dieControls = (side: Side) =>
      linker.isOneFile ? dieControlsOf(collection, name, side) : at(pagesControls, side);
    const context = { collection, name, state, board: game.board(state), dieControls };
    const turn = game.turn(state);
    const groups = graph.linksFrom(state, turn);
    const play = playOf(context, turn, groups);
    const mayRoll = turn.kind === 'roll' && engineSide !== null;
    const entrances = entrancesOf(collection, name, turn.kind === 'over' ? 'over' : mayRoll ? 'rolls' : 'waits');
    const isPlayers = turn.kind !== 'over' && engineSide !== null && turn.side !== engineSide;
    // Where the goal fills the note and there is no news, that line says who the player is.
    if (isPlayers && speech.goal && entrances.length === 0) {
      entrances.push({ anchors: [], text: whoYouAre(context, turn.side) });
    }
    const tease = isPlayers && turn.kind === 'choose' ? teaseAt(name) : null;
    const { status, note } =
      turn.kind === 'over' ? resultOf(context, turn.winner) : statusOf(context, turn.side, tease);
    const next = new Set<string>();
    for (const links of groups) for (const { target } of links) next.add(target);
    return {
      board: context.board,
      side: turn.kind === 'over' ? turn.winner : turn.side,
      status,
      note,
      anchors: anchorsFor(linker, name, '', mayRoll),
      entrances,
      play,
      next: [...next],
      legend: legendOf(play, boards.isFallible),
      isCalm: onlyPlaces(play, context.board) && !boards.starts.includes(state),
    };
  };
}
