import { type Review, reviewWith, storeReview, withBetterLines } from '../../analysis/review.ts';
import type { AnyGame } from '../../core/types.ts';
import type { PositionLink } from '../../figures/context.ts';
import { analystFor } from '../../figures/evaluation.ts';
import { figurePage } from '../../figures/figure-parts.ts';
import { assertHasPly, type ReplayRequest, replayCard } from '../../figures/replay/replay-card.ts';
import { linksToAll } from '../../figures/replay/replay-figure.ts';
import { readRecord } from '../../games/read-position.ts';
import { type GameRecord, type Line, statesOf } from '../../records/record.ts';
import { defaultSiteLink } from '../../site/position-links.ts';
import { speechOf } from '../../text/speech.ts';
import { fileText, lookFrom, ownGameFrom, printWarning } from '../arguments.ts';
import { frameFile } from '../output-file.ts';
import {
  type GameOptions,
  type LookOptions,
  newCommand,
  parsePath,
  siteOption,
  wholeNumber,
} from '../shared-options.ts';

interface ReplayOptions extends GameOptions, LookOptions {
  readonly out?: string;
  readonly analyse?: boolean;
  readonly gameNumber?: number;
  readonly at?: number;
  readonly json?: boolean;
  readonly flip?: boolean;
  readonly title?: string;
  readonly site?: URL;
  readonly playOn: boolean;
}

/** A terminal keeps to one line. A log gets one for each ply. */
function showProgress(done: number, total: number): void {
  const { stderr } = process;
  const line = done < total ? `Analysing ply ${done + 1} of ${total}` : `Analysed ${total} plies.`;
  stderr.write(stderr.isTTY ? `\r\x1b[K${line}${done < total ? '' : '\n'}` : `${line}\n`);
}

/** A side line has the same fields as the game, and `from` indexes the positions of the line that holds it. */
function lineJson(game: AnyGame, line: Line): object {
  const { plies } = line;
  const lines = plies.flatMap((ply, from) => (ply.lines ?? []).map((inner) => ({ from, ...lineJson(game, inner) })));
  const isDrawnOn = [line, ...plies].some(({ arrows, marks }) => arrows ?? marks);
  return {
    positions: statesOf(line).map((state) => game.name(state)),
    rolls: plies.map(({ roll }) => roll),
    comments: [line, ...plies].map(({ comment }) => comment ?? null),
    ...(plies.some(({ signs }) => signs) && { signs: plies.map(({ signs }) => signs ?? null) }),
    ...(plies.some(({ clock }) => clock) && { clocks: plies.map(({ clock }) => clock ?? null) }),
    afterword: line.afterword,
    ...(isDrawnOn && { drawings: [line, ...plies].map(({ arrows = [], marks = [] }) => ({ arrows, marks })) }),
    ...(lines.length > 0 && { lines }),
  };
}

function jsonOf(record: GameRecord, review: Review | undefined): object {
  const { game, players, event, occasion } = record;
  const line = review ? withBetterLines(record, review) : record;
  return { ...lineJson(game, line), players, event, occasion, analysis: review && storeReview(record, review) };
}

async function replay(path: string, options: ReplayOptions): Promise<void> {
  const { out, site, json } = options;
  const record = readRecord(await fileText(path), { ...options, game: await ownGameFrom(options) });
  record.warnings?.forEach(printWarning);
  assertHasPly(record, options.at);
  const { words, styles } = await lookFrom({ theme: 'light', ...options });
  const write = out === undefined ? undefined : frameFile(out, json);
  const review = options.analyse ? reviewWith(analystFor(record.game), record, showProgress) : undefined;
  if (json) console.log(JSON.stringify(jsonOf(record, review), null, 2));
  if (json && !write) return;

  const title = options.title || record.event || speechOf(record.game, words).title;
  const playLink: PositionLink | undefined =
    site && ((position, engine, lang) => defaultSiteLink(position, engine, site, lang)?.href);
  const playLinks: ReplayRequest['playLinks'] = (positions) => {
    if (!playLink || !options.playOn) return undefined;
    const links = linksToAll(positions, playLink, words.lang);
    if (!links) printWarning('"Play from here" is left out, since the site cannot play every position of this game.');
    return links;
  };
  const { card, frameHeight } = replayCard({ ...options, record, review, words, id: 'ply', playLinks, isFramed: true });
  const document = figurePage('replay', title, card, { words, styles });
  if (!write) return console.log(document);
  write({ document, title, contents: `plies: ${record.plies.length}`, height: frameHeight });
}

export const replayCommand = newCommand('replay', {
  description: 'turn a record into one self-contained page to step through, and print the iframe for it',
  examples: ['replay game.txt --analyse --out game.html', 'replay game.wtn --json'],
  hasLook: true,
})
  .argument('<file>', 'a record, plain or WTN, or - for standard input')
  .option('--out <file.html>', 'the file to write (default: print the page)', parsePath)
  .option(
    '--game-number <n>',
    'which game to read from a file of several (the first is 1)',
    wholeNumber(1, "a game's number, from 1"),
  )
  .option('--analyse', 'add a graph, the mistakes, and what each side owes to luck')
  .option(
    '--at <ply>',
    'open after this ply (default: 0, the start)',
    wholeNumber(0, 'the number of a ply, or 0 for the start'),
  )
  .option('--flip', 'show the board from the other side')
  .option('--title <text>', "the replay's heading")
  .addOption(siteOption('a published default site, for "Play from here"'))
  .option('--no-play-on', 'leave out "Play from here", even with --site')
  .option('--json', 'print the positions and rolls, and any analysis, as JSON')
  .action(replay);
