import { withMedia } from '../styles/themes.ts';

/**
 * CSS cannot tell that it is in a frame, nor read an attribute of one. But it can measure its height, which lasts from
 * move to move. So an embed has one of three heights, which also says its theme. `compact.css` has their range.
 */
export const FRAME_HEIGHTS = { auto: 440, light: 444, dark: 448 } as const;

/** A zoomed frame's height is off by up to a pixel. */
const TOLERANCE = 2;

const from = (height: number): string => `(min-height:${height}px)`;
const upTo = (height: number): string => `(max-height:${height}px)`;
const around = (height: number): string => `${from(height - TOLERANCE)} and ${upTo(height + TOLERANCE)}`;

const PREFERS_DARK = '(prefers-color-scheme:dark)';
const IS_DARK = [
  `${PREFERS_DARK} and ${upTo(FRAME_HEIGHTS.light - TOLERANCE)}`,
  `${PREFERS_DARK} and ${from(FRAME_HEIGHTS.light + TOLERANCE)}`,
  around(FRAME_HEIGHTS.dark),
].join();

/** Lets a frame's height overrule the reader's theme in a sheet, a host's own dark colours included. */
export const withFrameThemes = (css: string): string =>
  withMedia(css, (media) => (media.replaceAll(' ', '') === PREFERS_DARK ? IS_DARK : media));
