/** A game tree in an article: nested lists of small boards, whose branches open and close. */

import { chanceOf } from '../../analysis/odds.ts';
import { stepOf } from '../../boards/drawing/board.ts';
import { type Side, sideColour } from '../../core/types.ts';
import { attribute, type Content, classes, type Html, html } from '../../markup/html.ts';
import { sideLook } from '../../styles/look.ts';
import { PAGE_PAINT } from '../../styles/palette.ts';
import { analystFor } from '../context.ts';
import { cardMarkup, type FigureBody, type Setting } from '../figure-parts.ts';
import { boardSvg, sharedShapes, svgElement } from '../picture/layers.ts';
import { titled } from '../picture/picture.ts';
import { dieShape, placed, STAR } from '../picture/shapes.ts';
import { positionOf } from '../source.ts';
import { type Branch, type Fork, type GameNode, growTree, type TreeProperties } from './game-tree.ts';
import { leadsFork, type TreeWords, treeWords } from './tree-words.ts';

/** How wide boards are in a page that has no styles for them. */
const PLAIN_WIDTH = { root: 160, branch: 80 };

/** Parts a branch's facts where no style sheet gives each a line, as in a feed. */
const PAUSE = html`<span class="stillplay-pause"> ·</span> `;

export function treeCard(said: TreeWords, { open, flip, title }: TreeProperties, { id, writerLang }: Setting): Html {
  const { tree, speech, valueText } = said;
  const { game, words } = speech;
  const { share, definitions } = sharedShapes(id);
  const options = { paint: PAGE_PAINT, isFlipped: flip, share };
  const star = html`<svg width="14" viewBox="-10 -10 20 20" aria-hidden="true">${share(html`<path d="${STAR}" fill="${PAGE_PAINT('arrow')}"/>`)}</svg>`;

  /** The bar, or in a game of sure results the winner's stone, shows the value at a glance. */
  function valueMarkup(value: number, text = valueText(value), mover?: Side): Html {
    if (said.isOutcomes) {
      const winner = value === 1 ? 0 : 1;
      // The winner's stone beside the mover's "Loss in 2" would say the opposite.
      const hasStone = value !== 0.5 && (mover ?? winner) === winner;
      return html`<b${classes('stillplay-worth', hasStone && `stillplay-side stillplay-${sideColour(winner)}`)}>${text}</b>`;
    }
    const bar = html`
      <path d="M0 0h100v1H0z" fill="${PAGE_PAINT('line')}"/>
      <path d="M0 0h${Math.round(100 * chanceOf(said.side, value))}v1H0z" fill="${PAGE_PAINT(sideLook(game, said.side).colour)}"/>`;
    return html`<b class="stillplay-worth">${text}<svg width="60" height="4" viewBox="0 0 100 1" preserveAspectRatio="none" aria-hidden="true">${bar}</svg></b>`;
  }

  function branchMarkup(parent: GameNode, fork: Fork, branch: Branch, isOnLine: boolean): Html {
    const { width, height, whole } = boardSvg({ ...speech, hasCoordinates: false }, game.board(branch.state), options);
    const attributes = html`class="stillplay-mini" width="${PLAIN_WIDTH.branch}" aria-hidden="true"`;
    const row = html`
      ${svgElement(width, height, attributes, whole({ lastMove: stepOf(branch.move) }))}
      <span class="stillplay-about">
        <span>${said.moveName(parent, branch.move)}</span>${PAUSE}${valueMarkup(branch.value, said.worthText(fork, branch), fork.side)}
        ${branch.isBest && html`${PAUSE}<span class="stillplay-best">${star}${words.say('tree.best')}</span>`}
        ${said.branchNotes(parent, branch).map((note) => html`${PAUSE}<span class="stillplay-aside">${note}</span>`)}
      </span>`;
    const leads = isOnLine && leadsFork(fork, branch);
    const look = classes(leads && 'stillplay-on-line');
    if (branch.forks.length === 0) return html`<li${look}><div class="stillplay-node">${row}</div></li>`;
    // Each roll has a best line of its own, and six open ones would bury the rest.
    const isOpen = open ?? (leads && parent.forks.length === 1);
    return html`
      <li${look}>
        <details${isOpen && html` open`}><summary class="stillplay-node">${row}</summary>${forksMarkup(branch, leads)}</details>
      </li>`;
  }

  function forkMarkup(parent: GameNode, fork: Fork, isOnLine: boolean): Html {
    const { rolls, branches, side, value } = fork;
    const dice = rolls.map((roll, index) => placed([40 + 84 * index, 40], share(dieShape(roll, PAGE_PAINT))));
    const note = said.forkNote(parent, fork);
    const areLeaves = branches.every(({ forks }) => forks.length === 0);
    return html`
      <div${classes('stillplay-fork', areLeaves && 'stillplay-leaves')}>
        <p class="stillplay-turn">
          ${rolls.length > 0 && html`<svg height="24" viewBox="0 0 ${84 * rolls.length - 4} 80" aria-hidden="true">${dice}</svg>`}
          <span${classes(rolls.length === 0 && `stillplay-side stillplay-${sideColour(side)}`)}>${said.forkName(fork)}</span>
          ${rolls.length > 0 && html`${PAUSE}<b>${valueText(value)}</b>`}
        </p>
        ${branches.length > 0 && html`<ul>${branches.map((branch) => branchMarkup(parent, fork, branch, isOnLine))}</ul>`}
        ${note && html`<p class="stillplay-aside">${note}</p>`}
      </div>`;
  }

  function forksMarkup(node: GameNode, isOnLine: boolean): Content {
    const average = said.average(node);
    const forks = node.forks.map((fork) => forkMarkup(node, fork, isOnLine));
    return (
      forks.length > 0 &&
      html`<div class="stillplay-forks">${average && html`<p class="stillplay-average">${average}</p>`}${forks}</div>`
    );
  }

  const board = game.board(tree.state);
  const { width, height, whole } = boardSvg(speech, board, options);
  // Drawn first, since the root's picture holds the shapes that they all share.
  const [forks, shapes] = [forksMarkup(tree, true), whole()];
  const attributes = html`class="stillplay-mini" width="${PLAIN_WIDTH.root}" role="img"`;
  const content = html`
    ${title && html`<p class="stillplay-heading"${attribute('lang', writerLang)}>${title}</p>`}
    <div class="stillplay-node stillplay-root">
      ${svgElement(width, height, attributes, [definitions(), shapes], { title: speech.describe(tree.state) })}
      <p class="stillplay-about">
        <span>${speech.statusOf(tree.state)}</span>${PAUSE}${valueMarkup(tree.value)}
        ${[board.status, said.legend].map((note) => note && html`${PAUSE}<span class="stillplay-aside">${note}</span>`)}
      </p>
    </div>
    ${forks}`;
  return cardMarkup(content, game);
}

export function treeOf(properties: TreeProperties, setting: Setting, mostBoards?: number): TreeWords {
  const position = positionOf(properties, setting);
  return treeWords(growTree(analystFor(position.game, setting), position, properties, mostBoards), setting.words);
}

export function treeBody(properties: TreeProperties, setting: Setting): FigureBody {
  const said = treeOf(properties, setting);
  const description = titled(setting.words, properties.title, said.summary);
  return {
    markup: treeCard(said, properties, setting),
    standIn: { description, linkText: setting.words.say('figure.seeTree') },
  };
}
