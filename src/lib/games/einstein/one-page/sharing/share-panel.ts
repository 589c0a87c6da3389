/** What Save shows: the position's address, the game's record, and the way into an article. */
import { input, wire } from '../../../../circuit/expression.ts';
import { add, and, equals, isGreater, not, or, subtract } from '../../../../circuit/operators.ts';
import { range } from '../../../../core/lists.ts';
import { otherSide, type Side } from '../../../../core/types.ts';
import { type Content, classes, type Html, html } from '../../../../markup/html.ts';
import { assign, compute, holds, type Rules, register, under } from '../../../../markup/style-rules.ts';
import { absoluteAddress, pageLink } from '../../../../page/site.ts';
import type { Words } from '../../../../text/words.ts';
import { BLUE, RED } from '../../rules.ts';
import { GIVEN, isPlaced } from '../form/placing.ts';
import { isOpen, isStarted, moveCount } from '../form/state.ts';
import { editionOf, linkPage } from '../paths.ts';
import { isRed } from '../referee/geometry.ts';
import { type HostedPage, type PageSetup, type SheetSetup, takesAnyStart } from '../setup.ts';
import { chooserRules, conditionRules, oneOf, sideName } from '../view/wording.ts';
import { addressText, positionText, recordText, transcriptRules } from './transcript.ts';

const SHARE_ID = 'share';

/** By the side that the opponent plays. */
const ENGINES = [null, BLUE, RED] as const;

const chosenPage = input('chosen-page');

/** An invitation comes first among the pages. It is always for two players, and says who starts. */
const pageShown = wire('page-shown', and(isStarted, add(chosenPage, 1)));

const isBetweenFriends = (setup: SheetSetup): boolean => setup.engine === null && takesAnyStart(setup);

const opener = (label: Content, ...kinds: string[]): Html =>
  html`<button type="button"${classes(...kinds)} popovertarget="${SHARE_ID}">${label}</button>`;

/** For a finished game, before a link leaves it behind. */
export const keepButton = ({ say }: Words): Html => opener(say('share.keep'), 'unless-sending');

/** While Blue is to place: the way to ask a friend to, or word for the friend that this is an invitation. */
export function invitation(setup: PageSetup): Content {
  const { say } = setup.words;
  const invite = (...kinds: string[]) => opener(say('share.invite'), 'button', 'invite', ...kinds);
  if (setup.isChallenge) return html`<p class="status sp-red">${say('share.challenge.ready')}</p>${invite('sp-red')}`;
  const told = html`<p class="note if-invited">${say('share.invited')}</p>`;
  return isBetweenFriends(setup) && [invite('quiet', 'unless-invited'), told];
}

/** A single file has no link, and so nothing by which to come back. */
export const shareControls = (setup: PageSetup): Html => html`
  ${isBetweenFriends(setup) && opener(setup.words.say('share.send'), 'send', 'if-sending')}
  <button type="button" popovertarget="${SHARE_ID}" data-share>${setup.words.say(setup.page ? 'share.save' : 'share.open')}</button>`;

/** Text that one click selects. With the focus on it, Select All takes it alone. */
const selectable = (attribute: Content, text: Content): Html => html`<code ${attribute} tabindex="0">${text}</code>`;

function pageChoice(words: Words, engines: readonly (Side | null)[], current: Side | null): Html {
  const radios = engines.map(
    (engine, index) => html`
      <label>
        <input type="radio" name="page" class="page-${index}"${engine === current && ' checked'}>
        ${engine === null ? words.say('share.page.two') : words.say('share.page.against', { side: sideName(words, otherSide(engine)) })}
      </label>`,
  );
  return html`<fieldset class="choices if-started"><legend class="spoken">${words.say('share.page')}</legend>${radios}</fieldset>`;
}

const howToCopy = ({ say }: Words): Html =>
  html`<p>${say('share.select')} <span class="for-keys">${say('share.keyboard')}</span></p>`;

function addressSection({ words, engine, level, first }: PageSetup, { site, path }: HostedPage): Content {
  const { hosting } = site;
  const { say } = words;
  const engines = ENGINES.filter((side) => site.hasEdition(editionOf(side)));
  if (engines.length === 0) return null;
  const invited = { engine: null, isReversed: first === BLUE };
  const pages = [invited, ...engines.map((side) => ({ engine: side, isReversed: false }))]
    .map((game) => linkPage({ ...game, level }).page)
    .map((page) => absoluteAddress(hosting, page) ?? pageLink(hosting, path, page));
  const use = say(engine === null ? 'share.link.two' : 'share.link.alone');
  return html`
    <div class="if-started">
      <h2>${say('share.link')}</h2>
      <p><span class="unless-over">${use}</span> ${say('share.link.drops')}</p>
    </div>
    <div class="unless-started"><h2>${say('share.invite')}</h2><p>${say('share.invite.use')}</p></div>
    ${selectable('data-address', [oneOf(pageShown, pages), addressText()])}${howToCopy(words)}
    ${!hosting.origin && html`<p>${say(hosting.format === 'file' ? 'share.complete.folder' : 'share.complete.domain')}</p>`}
    ${engines.length > 1 && pageChoice(words, engines, engine)}`;
}

/** A popover, so that Escape or a tap beside it closes it. */
export function sharePanel(setup: PageSetup): Html {
  const { words, page } = setup;
  const { say } = words;
  const address = page && addressSection(setup, page);
  return html`
    <div class="share card sp-guard" id="${SHARE_ID}" popover>
      <button type="button" class="close card" popovertarget="${SHARE_ID}" aria-label="${say('share.close')}"><span>×</span></button>
      <p class="unless-shareable">${say('share.unstarted')}</p>
      <div class="if-shareable">
        ${address}
        <div class="if-started">
          <h2>${say('share.record')}</h2>
          <p>${say('share.record.use')}</p>
          ${selectable('data-record', recordText(setup))}${address ? null : howToCopy(words)}
          ${page && html`<p class="if-reviewable">${say('review.print')}</p>`}
          <details>
            <summary>${say('share.article')}</summary>
            <p>${say('share.article.use')}</p>
            ${selectable('data-command', ['stillplay embed ', positionText(), ' --out game.html'])}
          </details>
        </div>
      </div>
    </div>`;
}

/** In a game that came by link, whoever sent it is to move for the first time. */
const isSending = wire(
  'is-sending',
  and(isStarted, equals(input('sender'), subtract(BLUE + 1, isRed)), isGreater(2, moveCount)),
);

export function shareRules(setup: SheetSetup): Rules {
  const hasInvitation = isBetweenFriends(setup) ? and(isPlaced(RED), not(GIVEN.isInvited)) : 0;
  const isShareable = wire('is-shareable', or(isStarted, hasInvitation));
  return [
    ...transcriptRules(),
    ...range(ENGINES.length).map((index) => assign(`.share:has(>*>*>*>.page-${index}:checked)`, [chosenPage, index])),
    ...chooserRules([pageShown]),
    ...compute('.share', [isShareable]),
    ...conditionRules([isShareable, isSending]),
    ...(isBetweenFriends(setup)
      ? [...compute('.facts', [isSending]), ...under(holds(isOpen), compute('.controls', [isSending]))]
      : []),
    ...register([isSending]),
  ];
}
