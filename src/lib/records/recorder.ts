import { formatCount, type StillplayError } from '../core/errors.ts';
import { LONGEST_GAME } from '../core/faults.ts';
import type { Game, Move, Side } from '../core/types.ts';
import { quoted } from '../reading/plain-text.ts';
import { offeredMoves, wordFor } from './move-words.ts';
import type { GameRecord, Line, Ply, RecordDetails, Remarks } from './record.ts';
import { inParagraphs, type RecordPassage, recordError } from './record-text.ts';

const MOST_LISTED = 9;

/** Far above what an annotator writes. Every ply is a board in the replay's page. */
const [DEEPEST_LINE, MOST_PLIES] = [20, 2000];

/** What chess programs put into comments, such as `[%clk 0:03:00]`. */
const COMMAND = / ?\[%(\w+) ([^[\]]*)\]/g;

/** `[%arrow c3d2]` and `[%mark d2]` or, with a colour, `[%cal Gc3d2]` and `[%csl Gd2]`. */
const DRAWINGS = { arrows: /^(arrows?|cal)$/i, marks: /^(marks?|csl)$/i };

const joined = (earlier: string | undefined, text: string): string => (earlier ? `${earlier} ${text}` : text);

type Draft<Subject> = { -readonly [Key in keyof Subject]: Subject[Key] };

/** Plays a record through as it is read, whatever its form. Each side line has a recorder of its own. */
export class Recorder<State> {
  readonly game: Game<State>;
  readonly #plies: Draft<Ply<State>>[] = [];
  readonly #opening: Draft<Remarks> & { readonly start: State };
  #depth = 0;
  #firstPly = 1;
  /** Shared with all side lines. */
  #whole = { plies: 0, warnings: [] as string[], titles: [] as string[] };

  constructor(game: Game<State>, start: State) {
    this.game = game;
    this.#opening = { start };
  }

  get last(): Ply<State> | undefined {
    return this.#plies.at(-1);
  }

  get state(): State {
    return this.last ? this.last.state : this.#opening.start;
  }

  /** The number of the ply that comes next. */
  get ply(): number {
    return this.#firstPly + this.#plies.length;
  }

  warn(line: number, doubt: string): void {
    this.#whole.warnings.push(`Line ${line}: ${doubt}`);
  }

  error(line: number, reason: string): StillplayError {
    return recordError({ line, ply: this.ply }, this.#depth > 0 ? `In a side line: ${reason}` : reason);
  }

  /** The side that moves next. Throws if no move can follow, or not with this roll. */
  sideToMove(line: number, roll: number | null): Side {
    const turn = this.game.turn(this.state);
    if (turn.kind === 'over') {
      const result = turn.winner === null ? 'it is a draw' : `${this.game.sides[turn.winner]} has won`;
      throw this.error(line, `The game is over: ${result}. Remove what follows, or make it a {comment}.`);
    }
    if (this.ply > LONGEST_GAME) throw this.error(line, `A record holds at most ${LONGEST_GAME} plies.`);
    if (this.#whole.plies >= MOST_PLIES) {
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
    this.#plies.push({ side, roll, move, state: move.next });
    this.#whole.plies++;
  }

  /** Adds to the comment on the last move, on the start, or after the last side line. */
  comment({ text, line, hasRunOn }: Omit<RecordPassage, 'kind'>): void {
    if (hasRunOn) {
      this.warn(
        line,
        `The comment ${quoted(text)} holds another {, so a } may be missing. Moves inside it are not played.`,
      );
    }
    const last = this.#plies.at(-1);
    const subject = last ?? this.#opening;
    for (const [command, name = '', value = ''] of text.matchAll(COMMAND)) {
      const drawn = (['arrows', 'marks'] as const).find((kind) => DRAWINGS[kind].test(name));
      const items = (value.match(/[^\s,，]+/g) ?? []).map((item) => item.replace(/^[GRYB](?=[a-z])/, ''));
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
    const last = this.#plies.at(-1);
    if (!last) throw this.error(line, `${quoted(sign)} has no move before it. Put it after the move that it judges.`);
    last.signs = joined(last.signs, sign);
  }

  /** Words above the start name the event. */
  title(text: string): void {
    this.#whole.titles.push(text);
  }

  /** Adds a line in place of the last move. `record` plays its moves. */
  branch(line: number, record: (recorder: Recorder<State>, replaced: Ply<State>) => void): void {
    const refusal = (reason: string) => recordError({ line }, reason);
    if (this.#depth === DEEPEST_LINE)
      throw refusal(`Side lines may lie at most ${DEEPEST_LINE} deep. Close one first.`);
    const replaced = this.#plies.pop();
    if (!replaced) throw refusal('A side line has no move before it. Put ( … ) after the move that it replaces.');
    const inner = new Recorder(this.game, this.state);
    inner.#depth = this.#depth + 1;
    inner.#firstPly = this.ply;
    inner.#whole = this.#whole;
    record(inner, replaced);
    if (!inner.last) throw refusal('A side line has no moves. Give it some, or write a comment in {braces}.');
    this.#plies.push({ ...replaced, lines: [...(replaced.lines ?? []), inner.#line()] });
  }

  #line(): Line<State> {
    return { ...this.#opening, plies: this.#plies };
  }

  /** If the moves reach the end, they say who won, whatever the header claims. */
  finish({ winner: claimed, ...details }: RecordDetails): GameRecord<State> {
    const turn = this.game.turn(this.state);
    const { warnings, titles } = this.#whole;
    const event = [...titles, details.event].filter(Boolean).join(', ');
    const winner = turn.kind === 'over' ? (turn.winner ?? undefined) : claimed;
    return {
      game: this.game,
      ...this.#line(),
      ...details,
      ...(event && { event }),
      ...(winner !== undefined && { winner }),
      ...(warnings.length > 0 && { warnings }),
    };
  }
}
