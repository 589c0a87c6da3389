import { InvalidArgumentError, Option } from 'commander';
import { EDITION_IDS, type EditionId } from '../games/index.ts';

/** An edition by its id or its address, or all those of a game. */
function editionsNamed(text: string): EditionId[] {
  const name = text.toLowerCase().replace(/^\/|(\/index)?\.html$|\/$/g, '');
  const found = EDITION_IDS.filter((id) => name === 'all' || `${id}/`.startsWith(`${name}/`));
  if (found.length > 0) return found;
  throw new InvalidArgumentError(`There is no edition "${text}". Choose from ${EDITION_IDS.join(', ')}.`);
}

/** In menu order, so that the same editions give the same site however they were typed. */
function parseEditions(text: string, earlier: readonly EditionId[] = []): EditionId[] {
  const chosen = [...earlier, ...(text.match(/[^\s,]+/g) ?? [text]).flatMap(editionsNamed)];
  return EDITION_IDS.filter((id) => chosen.includes(id));
}

export const editionsOption = (description: string): Option =>
  new Option('--editions <a,b>', description).argParser(parseEditions);
