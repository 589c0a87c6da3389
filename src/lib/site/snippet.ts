import { type Html, html } from '../markup/html.ts';

/** In a frame this high, a board page fits exactly at any width from 280 to 800 px. */
export const FRAME_HEIGHT = 440;

export interface FrameSource {
  readonly title: string;
  readonly src: string;
  readonly height?: number;
}

/** The iframe that writers paste into an article. */
export const frameMarkup = ({ title, src, height = FRAME_HEIGHT }: FrameSource): Html =>
  html`<iframe src="${src}" title="${title}" height="${height}" loading="lazy" style="width:100%;border:0"></iframe>`;
