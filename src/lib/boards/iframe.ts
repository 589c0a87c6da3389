import { type Html, html } from '../markup/html.ts';
import { FRAME_HEIGHTS } from './frame.ts';

/** In a frame this high, every kind of game fits exactly at any width from 280 to 800 px. */
export const IFRAME_HEIGHT: number = FRAME_HEIGHTS.auto;

interface Frame {
  readonly title: string;
  readonly src: string;
  readonly height?: number;
}

/** The iframe that writers paste into an article. */
export const iframeMarkup = ({ title, src, height = IFRAME_HEIGHT }: Frame): Html =>
  html`<iframe src="${src}" title="${title}" height="${height}" loading="lazy" style="width:100%;border:0"></iframe>`;
