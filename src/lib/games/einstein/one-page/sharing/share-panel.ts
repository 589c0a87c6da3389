/** What Save shows: the position's address, the game's record, and the way into an article. */
import { input } from '../../../../circuit/expression.ts';
import { range } from '../../../../core/lists.ts';
import { otherSide, type Side } from '../../../../core/types.ts';
import { type Content, type Html, html } from '../../../../markup/html.ts';
import { assign, type Rules } from '../../../../markup/style-rules.ts';
import { absoluteAddress, pageLink } from '../../../../page/site.ts';
import { speechOf } from '../../../../text/speech.ts';
import type { Words } from '../../../../text/words.ts';
import { einstein } from '../../game.ts';
import { BLUE, RED } from '../../rules.ts';
import type { HostedPage, PageSetup } from '../setup.ts';
import { SHARING_ID } from './by-link.ts';
import { linkPage } from './pages.ts';
import { addressText, oneOf, oneOfRules, positionText, recordText, SHARE_SWITCH } from './transcript.ts';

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
  return html`<fieldset class="choices of-game"><legend class="spoken">${words.say('share.page')}</legend>${radios}</fieldset>`;
}

function addressSection({ words, engine, level }: PageSetup, { site, path }: HostedPage): Content {
  const { hosting } = site;
  const { say } = words;
  const engines = ENGINES.filter((side) => site.hasEdition(linkPage(side).edition));
  if (engines.length === 0) return null;
  const pages = engines
    .map((side) => linkPage(side, level).page)
    .map((page) => absoluteAddress(hosting, page) ?? pageLink(hosting, path, page));
  return html`
    <h2 class="of-game">${say('share.link')}</h2>
    <p class="of-game">${say(engine === null ? 'share.link.two' : 'share.link.alone')}</p>
    <h2 class="of-invitation">${say('share.invite')}</h2>
    <p class="of-invitation">${say('share.invite.use')}</p>
    ${selectable('data-address', [oneOf(chosenPage, pages), addressText()])}
    <p>${say('share.select')} <span class="by-keys">${say('share.keyboard')}</span></p>
    ${!hosting.origin && html`<p>${say(hosting.format === 'file' ? 'share.complete.folder' : 'share.complete.domain')}</p>`}
    ${engines.length > 1 && pageChoice(words, engines, engine)}`;
}

export function sharePanel(setup: PageSetup, page?: HostedPage): Html {
  const { words, first, plies } = setup;
  const { say } = words;
  const address = page && addressSection(setup, page);
  return html`
    <div class="share" aria-live="off">
      <p class="too-soon">${say('share.unstarted')}</p>
      <div class="texts">
        ${address}
        <div class="of-game">
          <h2>${say('share.record')}</h2>
          <p>${say('share.record.use')}</p>
          ${selectable('data-record', recordText(first, plies))}
          ${!address && html`<p>${say('share.select')} <span class="by-keys">${say('share.keyboard')}</span></p>`}
          <h2>${say('share.article')}</h2>
          <p>${say('share.article.use')}</p>
          ${selectable('data-command', ['stillplay embed ', positionText(), ' --out game.html'])}
        </div>
      </div>
    </div>`;
}

export const shareSwitch = (): Html => html`<div id="${SHARE_SWITCH}" popover="manual"></div>`;

/** A single file has no link, and so nothing by which to come back. */
export const shareControl = ({ say }: Words, page?: HostedPage): Html => html`
  <label class="share-control" data-share>
    <button type="button" id="${SHARING_ID}" popovertarget="${SHARE_SWITCH}" aria-labelledby="${SHARING_ID}-name"></button>
    <span id="${SHARING_ID}-name">${say(page ? 'share.save' : 'share.open')}</span><span>${say('share.close')}</span>
  </label>`;

export const sharePanelRules = (): Rules => [
  ...range(ENGINES.length).map((index) => assign(`.share:has(.page-${index}:checked)`, [chosenPage, index])),
  assign('.share', [chosenPage, 0]),
  ...oneOfRules([chosenPage]),
];
