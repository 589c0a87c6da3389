import { formatCount, type StillplayError } from '../core/errors.ts';
import { at } from '../core/lists.ts';
import { type Game, type GamePosition, LONGEST_GAME, type Move, SIDES, type Side } from '../core/types.ts';
import { quoted } from '../reading/plain-text.ts';
import { sideNamed, spellingOf } from '../reading/spelling.ts';
import { offeredMoves, wordFor } from './move-words.ts';
import type { GameRecord, Line, Ply } from './record.ts';
import {
  detailNamed,
  inParagraphs,
  isResult,
  type RecordPassage,
  recordError,
  tagsIn,
  winnerIn,
} from './record-text.ts';

const MOST_LISTED = 9;

/** Far above what an annotator writes. Every ply is a board in the replay's page. */
const [DEEPEST_LINE, MOST_PLIES] = [20, 2000];

/** What chess programs put into comments, such as `[%clk 0:03:00]`. */
const COMMAND = / ?\[%(\w+) ([^[\]]*)\]/g;

/** `[%arrow c3d2]` and `[%mark d2]` or, with a colour, `[%cal Gc3d2]` and `[%csl Gd2]`. */
const DRAWINGS = { arrows: /^(arrows?|cal)$/i, marks: /^(marks?|csl)$/i };

/** As a diagram spells them. An arrow is green anyway. */
const ARROW_COLOURS: Readonly<Record<string, string>> = { R: '=red', Y: '=yellow', B: '=blue' };

const joined = (earlier: string | undefined, text: string): string => (earlier ? `${earlier} ${text}` : text);

type Draft<Subject> = { -readonly [Key in keyof Subject]: Subject[Key] };

/** The game or a side line, while it is read. */
interface Level<State> {
  readonly moves: Draft<Omit<Line<State>, 'plies'>> & { plies: Draft<Ply<State>>[] };
  readonly firstPly: number;
  /** What its first move is rolled with, unless that says otherwise. */
  readonly firstRoll: number | null;
  /** The line of text that opens it. */
  readonly line: number;
  /** The last move number in it. */
  number?: number;
}

/** Plays a record through as it is read, whatever its form. */
export class Recorder<State> {
  readonly game: Game<State>;
  /** By a side, `title`, or a name that `detailNamed` gives. */
  readonly details = new Map<Side | string, string>();
  /** The game, and the side lines that are open in it. */
  readonly levels: Level<State>[];
  /** Whether a result has ended the moves. */
  isClosed = false;
  readonly #warnings: string[] = [];
  #played = 0;

  constructor({ game, state, roll }: GamePosition<State>) {
    this.game = game;
    this.levels = [{ moves: { start: state, plies: [] }, firstPly: 1, firstRoll: roll ?? null, line: 1 }];
  }

  get level(): Level<State> {
    return at(this.levels, this.levels.length - 1);
  }

  get isInSideLine(): boolean {
    return this.levels.length > 1;
  }

  get last(): Draft<Ply<State>> | undefined {
    return this.level.moves.plies.at(-1);
  }

  get state(): State {
    return this.last ? this.last.state : this.level.moves.start;
  }

  /** The number of the ply that comes next. */
  get ply(): number {
    return this.level.firstPly + this.level.moves.plies.length;
  }

  warn(line: number, doubt: string): void {
    this.#warnings.push(`Line ${line}: ${doubt}`);
  }

  error(line: number, reason: string): StillplayError {
    return recordError({ line, ply: this.ply }, this.isInSideLine ? `In a side line: ${reason}` : reason);
  }

  /** The side that moves next. Throws if no move can follow, or not with this roll. */
  sideToMove(line: number, roll: number | null): Side {
    const turn = this.game.turn(this.state);
    if (turn.kind === 'over') {
      const result = turn.winner === null ? 'it is a draw' : `${this.game.sides[turn.winner]} has won`;
      throw this.error(line, `The game is over: ${result}. Remove what follows, or make it a {comment}.`);
    }
    if (this.ply > LONGEST_GAME) throw this.error(line, `A record holds at most ${LONGEST_GAME} plies.`);
    if (this.#played >= MOST_PLIES) {
      throw this.error(line, `A record holds at most ${formatCount(MOST_PLIES)} plies, with its side lines. Split it.`);
    }
    if (roll !== null && turn.kind !== 'roll')
      throw this.error(line, 'No die is rolled for this move. Leave the roll out.');
    if (roll !== null && (roll < 1 || roll > 6)) throw this.error(line, `A die shows 1 to 6, not ${roll}.`);
    return turn.side;
  }

  /** A sentence that lists what could have been played. */
  choices(side: Side, roll: number | null): string {
    const { game, state } = this;
    const moves = offeredMoves(game, state, roll);
    const words = new Set(moves.slice(0, MOST_LISTED).map((move) => wordFor(game, state, roll, move)));
    const list = [...words, ...(moves.length > MOST_LISTED ? ['…'] : [])].join(', ');
    return `In ${game.name(state)}${roll === null ? '' : ` with a ${roll}`}, ${game.sides[side]} can play ${list}.`;
  }

  play(side: Side, roll: number | null, move: Move<State>): void {
    this.level.moves.plies.push({ side, roll, move, state: move.next });
    this.#played++;
  }

  /** Adds to the comment on the last move, on the start, or after the last side line. */
  comment({ text, line, hasRunOn }: Omit<RecordPassage, 'kind'>): void {
    if (hasRunOn) {
      this.warn(
        line,
        `The comment ${quoted(text)} holds another {, so a } may be missing. Moves inside it are not played.`,
      );
    }
    const { last } = this;
    const subject = last ?? this.level.moves;
    for (const [command, name = '', value = ''] of text.matchAll(COMMAND)) {
      const drawn = (['arrows', 'marks'] as const).find((kind) => DRAWINGS[kind].test(name));
      const items = (value.match(/[^\s,，]+/g) ?? []).map((item) => {
        const [, letter = '', squares = item] = /^([GRYB])([a-z].*)/.exec(item) ?? [];
        return squares + ((drawn === 'arrows' && ARROW_COLOURS[letter]) || '');
      });
      if (drawn) subject[drawn] = [...(subject[drawn] ?? []), ...items];
      else if (last && name.toLowerCase() === 'clk') last.clock = value.trim();
      else this.warn(line, `${command.trim()} is left out. A comment may hold %arrow, %mark and, after a move, %clk.`);
    }
    const words = inParagraphs(text.replace(COMMAND, ''));
    const sideLine: Draft<Line<State>> | undefined = last?.lines?.at(-1);
    if (words && sideLine) sideLine.afterword = joined(sideLine.afterword, words);
    else if (words) subject.comment = joined(subject.comment, words);
  }

  /** Adds a sign such as `!` to the last move. */
  sign(line: number, sign: string): void {
    const { last } = this;
    if (!last) throw this.error(line, `${quoted(sign)} has no move before it. Put it after the move that it judges.`);
    last.signs = joined(last.signs, sign);
  }

  /** Takes details that are written as in chess's PGN: `[Red "Ada"]`. */
  tags({ text, line }: Omit<RecordPassage, 'kind'>): void {
    const { game, details } = this;
    const tags = tagsIn(text);
    if (tags.length === 0) throw recordError({ line }, 'Write each detail like this: [Event "Club night"].');
    for (const [name, value] of tags) {
      const side = SIDES.find((each) => game.sides[each].toLowerCase() === name.toLowerCase());
      const key = side ?? sideNamed(spellingOf(game), name) ?? detailNamed(name);
      const leaveOut = (why: string) => this.warn(line, `The tag "${name}" is left out. ${why}`);
      if (key === undefined) leaveOut(`A record shows ${game.sides.join(', ')}, Event, Date, Site and Result.`);
      else if ((details.get(key) || value) !== value) leaveOut(`An earlier one says "${details.get(key)}".`);
      else if (key === 'result' && value && !isResult(value)) leaveOut('Write 1-0, 0-1, 1/2-1/2 or *.');
      else details.set(key, value);
    }
  }

  /** Words above the start name the event. */
  title(text: string): void {
    this.details.set('title', joined(this.details.get('title'), text));
  }

  /** Begins a line in place of the last move. */
  openSideLine(line: number): void {
    const { last, level, levels } = this;
    const refusal = (reason: string) => recordError({ line }, reason);
    if (levels.length > DEEPEST_LINE)
      throw refusal(`Side lines may lie at most ${DEEPEST_LINE} deep. Close one first.`);
    if (!last) throw refusal('A side line has no move before it. Put ( … ) after the move that it replaces.');
    const moves = { start: level.moves.plies.at(-2)?.state ?? level.moves.start, plies: [] };
    last.lines = [...(last.lines ?? []), moves];
    levels.push({ moves, firstPly: this.ply - 1, firstRoll: last.roll, line });
  }

  closeSideLine(line: number): void {
    if (!this.isInSideLine) throw recordError({ line }, 'A ) closes no side line. Open the line with (.');
    if (!this.last)
      throw recordError(this.level, 'A side line has no moves. Give it some, or write a comment in {braces}.');
    this.levels.pop();
  }

  /** If the moves reach the end, they say who won, whatever the header claims. */
  finish(): GameRecord<State> {
    if (this.isInSideLine) throw recordError(this.level, 'A side line opens here and never closes. End it with ).');
    const { game, details } = this;
    const said = (joint: string, ...keys: (Side | string)[]) =>
      keys.flatMap((key) => details.get(key) || []).join(joint);
    const [first, second, event, occasion] = [
      said('', 0),
      said('', 1),
      said(', ', 'title', 'event'),
      said(' ', 'date', 'site'),
    ];
    const turn = game.turn(this.state);
    const winner = turn.kind === 'over' ? (turn.winner ?? undefined) : winnerIn(details.get('result'));
    return {
      game,
      ...this.level.moves,
      ...((first || second) && { players: [first, second] as const }),
      ...(event && { event }),
      ...(occasion && { occasion }),
      ...(winner !== undefined && { winner }),
      ...(this.#warnings.length > 0 && { warnings: this.#warnings }),
    };
  }
}
