import { Option } from 'commander';
import { optionError, StillplayError } from '../../core/errors.ts';
import { type GamePosition, SIDES, type Side } from '../../core/types.ts';
import { kitOf } from '../../games/index.ts';
import { readEngineSide } from '../../games/read-position.ts';
import { defaultSiteLink, findPlace, type SiteShape } from '../../site/position-links.ts';
import { wordsFor } from '../../text/languages.ts';
import {
  editionsOption,
  engineOption,
  newCommand,
  type PositionOptions,
  positionFrom,
  rollOption,
  siteOption,
} from '../arguments.ts';

interface LinkOptions extends PositionOptions, SiteShape {
  readonly site: URL;
  readonly engine?: string;
  readonly lang?: string;
}

const PUBLISH_IT = 'Publish it yourself with "stillplay embed" or "stillplay build".';

function noPageError(position: GamePosition, engine: Side | null, { editions }: SiteShape): StillplayError {
  const { game, state } = position;
  const site = editions ? 'A site with those editions' : 'The default site';
  if (!kitOf(game)) return optionError(`${site} does not have ${game.title}. ${PUBLISH_IT}`);
  const against = engine === null ? 'for two players' : `with the engine as ${game.sides[engine]}`;
  const others = [...SIDES, null]
    .filter((side) => findPlace(position, side, editions))
    .map((side) => `--engine ${side === null ? 'none' : game.sides[side].toLowerCase()}`);
  const lacking = findPlace(position, engine)?.edition;
  const remedies = [
    lacking && `That needs the edition ${lacking}.`,
    others.length > 0 && `It has one with ${others.join(' or ')}.`,
  ];
  const remedy = remedies.filter(Boolean).join(' ') || PUBLISH_IT;
  return new StillplayError('position', `${site} has no page for ${game.name(state)} ${against}. ${remedy}`);
}

async function link(argument: string, options: LinkOptions): Promise<void> {
  const { lang } = wordsFor(options.lang);
  const position = await positionFrom(argument, options);
  const { game, state } = position;
  const engine = readEngineSide(game, [state], options.engine);
  const found = defaultSiteLink(position, engine, options.site, lang, options);
  if (!found) throw noPageError(position, engine, options);
  if (found.lang !== lang && options.format !== 'directory')
    console.error('The default site has this page only in English.');
  console.log(found.href);
}

export const linkCommand = newCommand('link', {
  description: 'print the address at which a site plays a position',
  examples: [
    'link 10300-45000-0620a-00b0c-00def-b --site https://example.org/games/ --engine none',
    'link x23-4o6-789 --site https://example.org/blog/games/ --format directory',
  ],
})
  .argument('<position>', 'where play starts')
  .addOption(siteOption('where the site is published; for an Astro site, with the prefix').makeOptionMandatory())
  .addOption(editionsOption('the editions that the site has (default: all)'))
  .addOption(
    new Option('--format <format>', "an Astro site's build.format: directory makes a.html a/").choices([
      'file',
      'directory',
    ]),
  )
  .addOption(engineOption())
  .addOption(rollOption("the first turn's roll"))
  .option('--lang <tag>', "the default site's folder for de or zh")
  .action(link);
