import { StillplayError } from '../../core/errors.ts';
import { type GamePosition, SIDES, type Side } from '../../core/types.ts';
import { kitOf } from '../../games/index.ts';
import { readEngineSide } from '../../games/read-position.ts';
import { defaultSiteLink, findPlace } from '../../site/position-links.ts';
import { wordsFor } from '../../text/languages.ts';
import { engineOption, newCommand, type PositionOptions, positionFrom, rollOption, siteOption } from '../arguments.ts';

interface LinkOptions extends PositionOptions {
  readonly site: URL;
  readonly engine?: string;
  readonly lang?: string;
}

const PUBLISH_IT = 'Publish it yourself with "stillplay embed" or "stillplay build".';

function noPageError(position: GamePosition, engine: Side | null): StillplayError {
  const { game, state } = position;
  if (!kitOf(game)) return new StillplayError('option', `The default site does not have ${game.title}. ${PUBLISH_IT}`);
  const against = engine === null ? 'for two players' : `with the engine as ${game.sides[engine]}`;
  const others = [...SIDES, null]
    .filter((side) => findPlace(position, side))
    .map((side) => `--engine ${side === null ? 'none' : game.sides[side].toLowerCase()}`);
  const remedy = others.length > 0 ? `It has one with ${others.join(' or ')}.` : PUBLISH_IT;
  return new StillplayError('position', `The default site has no page for ${game.name(state)} ${against}. ${remedy}`);
}

async function link(argument: string, options: LinkOptions): Promise<void> {
  const { lang } = wordsFor(options.lang);
  const position = await positionFrom(argument, options);
  const { game, state } = position;
  const engine = readEngineSide(game, [state], options.engine);
  const found = defaultSiteLink(position, engine, options.site, lang);
  if (!found) throw noPageError(position, engine);
  if (found.lang !== lang) console.error('The default site has this page only in English.');
  console.log(found.href);
}

export const linkCommand = newCommand('link', {
  description: 'print the address at which the default site plays a position',
  examples: ['link 10300-45000-0620a-00b0c-00def-b --site https://example.org/games/ --engine none'],
})
  .argument('<position>', 'where play starts')
  .addOption(siteOption('where the default site is published').makeOptionMandatory())
  .addOption(engineOption())
  .addOption(rollOption("the first turn's roll"))
  .option('--lang <tag>', 'en, de or zh (default: en)')
  .action(link);
