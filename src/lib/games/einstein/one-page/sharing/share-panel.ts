/** What Share shows: the position's address, the game's record, and the way into an article. */
import { input } from '../../../../circuit/expression.ts';
import { range } from '../../../../core/lists.ts';
import { otherSide, type Side } from '../../../../core/types.ts';
import { type Content, type Html, html } from '../../../../markup/html.ts';
import { assign, type Rules, when } from '../../../../markup/style-rules.ts';
import { absoluteAddress, pageLink } from '../../../../page/addresses.ts';
import { speechOf } from '../../../../text/speech.ts';
import type { Words } from '../../../../text/words.ts';
import { einstein } from '../../game.ts';
import { BLUE, RED } from '../../rules.ts';
import { GAME_FORM, type HostedPage, type PageSetup } from '../setup.ts';
import { openingPage } from './place.ts';
import { addressText, hasPosition, pick, pickRules, positionText, recordText, WHILE_SHARING } from './transcript.ts';

/** By the side that the opponent plays. */
const ENGINES = [null, BLUE, RED] as const;

const chosenPage = input('chosen-page');

/** Text that one click selects. With the focus on it, Select All takes it alone. */
const selectable = (attribute: Content, text: Content): Html => html`<code ${attribute} tabindex="0">${text}</code>`;

function pageChoice(words: Words, engines: readonly (Side | null)[], current: Side | null): Html {
  const { sides } = speechOf(einstein, words);
  const radios = engines.map(
    (engine, index) => html`
      <label>
        <input type="radio" name="page" class="page-${index}"${engine === current && ' checked'}>
        ${engine === null ? words.say('share.page.two') : words.say('share.page.against', { side: sides[otherSide(engine)] })}
      </label>`,
  );
  return html`<fieldset class="choices"><legend class="spoken">${words.say('share.page')}</legend>${radios}</fieldset>`;
}

function addressSection({ words, engine }: PageSetup, { site, path }: HostedPage): Content {
  const { hosting } = site;
  const engines = ENGINES.filter((side) => site.hasEdition(openingPage(side).edition));
  if (engines.length === 0) return null;
  const pages = engines
    .map((side) => openingPage(side).page)
    .map((page) => absoluteAddress(hosting, page) ?? pageLink(hosting, path, page));
  const completion = words.say(hosting.format === 'file' ? 'share.complete.folder' : 'share.complete.domain');
  return html`
    <h2>${words.say('share.address')}</h2>
    <p>${words.say('share.address.use')} ${words.say('share.select')}</p>
    ${selectable('data-address', [pick(chosenPage, pages), addressText()])}
    ${!hosting.origin && html`<p>${completion}</p>`}
    ${engines.length > 1 && pageChoice(words, engines, engine)}`;
}

export function sharePanel(setup: PageSetup, page?: HostedPage): Html {
  const { words, first, plies } = setup;
  return html`
    <div class="share" aria-live="off">
      <p class="too-soon">${words.say('share.unstarted')}</p>
      <div class="texts">
        ${page && addressSection(setup, page)}
        <h2>${words.say('share.record')}</h2>
        <p>${words.say('share.record.use')}</p>
        ${selectable('data-record', recordText(first, plies))}
        <h2>${words.say('share.article')}</h2>
        <p>${words.say('share.article.use')}</p>
        ${selectable('data-command', ['stillplay embed ', positionText(), ' --out game.html'])}
      </div>
    </div>`;
}

export const shareControl = ({ say }: Words): Html => html`
  <label class="share-control" data-share>
    <input type="checkbox" class="sharing" form="${GAME_FORM}">
    <span>${say('share.open')}</span><span>${say('share.close')}</span>
  </label>`;

export const panelRules = (): Rules => [
  ...range(ENGINES.length).map((index) => assign(`.share:has(.page-${index}:checked)`, [chosenPage, index])),
  assign('.share', [chosenPage, 0]),
  ...pickRules([chosenPage]),
  when(
    hasPosition,
    0,
    `${WHILE_SHARING} .too-soon{display:block}${WHILE_SHARING} .texts{visibility:hidden;height:0;overflow:hidden}`,
  ),
];
