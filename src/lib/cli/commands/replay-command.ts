import { withBetterLines } from '../../analysis/review.ts';
import type { AnyGame } from '../../core/types.ts';
import type { PositionLink } from '../../figures/context.ts';
import { figurePage } from '../../figures/figure-parts.ts';
import { type ReplayRequest, replayCard } from '../../figures/replay/replay-card.ts';
import { REPLAY_PROPERTIES, replayOf } from '../../figures/replay/replay-figure.ts';
import { type Line, statesOf } from '../../records/record.ts';
import { defaultSiteLink } from '../../site/position-links.ts';
import { speechOf } from '../../text/speech.ts';
import { newCommand, parsePath, siteOption } from '../arguments.ts';
import { type FigureOptions, propertiesFrom, settingFrom, withFlags } from '../figure-flags.ts';
import { frameFile } from '../output-file.ts';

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

function jsonOf({ record, review }: ReplayRequest): object {
  const { game, players, event, occasion } = record;
  const line = review ? withBetterLines(record, review) : record;
  const plies = review?.plies.map((ply) => ({ ...ply, better: ply.better ? game.name(ply.better.next) : null }));
  return { ...lineJson(game, line), players, event, occasion, analysis: review && { ...review, plies } };
}

async function replay(path: string, options: FigureOptions<{ out?: string; json?: boolean; site?: URL }>) {
  const { out, site, json } = options;
  const properties = await propertiesFrom(REPLAY_PROPERTIES, path, options);
  const playLink: PositionLink = (position, engine, lang) =>
    site && defaultSiteLink(position, engine, site, lang)?.href;
  const setting = { ...(await settingFrom(options, 'ply', properties.game)), playLink };
  const write = out === undefined ? undefined : frameFile(out, json);
  const request = replayOf(properties, setting, showProgress);
  if (json) console.log(JSON.stringify(jsonOf(request), null, 2));
  if (json && !write) return;

  const { record, words, playLinks } = request;
  const { card, frameHeight, hasLinks } = replayCard({ ...request, isFramed: true });
  if (site && playLinks && !hasLinks) {
    setting.warn('"Play from here" is left out, since the site cannot play every position of this game.');
  }
  const title = properties.title || record.event || speechOf(record.game, words).title;
  const document = figurePage('replay', title, card, setting);
  if (!write) return console.log(document);
  write({ document, title, contents: `plies: ${record.plies.length}`, height: frameHeight });
}

const command = newCommand('replay', {
  description: 'turn a record into one self-contained page to step through, and print the iframe for it',
  examples: ['replay game.txt --analyse --out game.html', 'replay game.wtn --json'],
  hasLook: true,
})
  .argument('<file>', 'a record, plain or WTN, or - for standard input')
  .option('--out <file.html>', 'the file to write (default: print the page)', parsePath)
  .addOption(siteOption('a published default site, for "Play from here"'))
  .option('--json', 'print the positions and rolls, and any analysis, as JSON');

export const replayCommand = withFlags(command, REPLAY_PROPERTIES).action(replay);
