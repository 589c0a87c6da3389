import { Resvg } from '@resvg/resvg-js';

/** Stillplay's pictures draw their own glyphs, so no font is loaded. */
export const renderPng = (svg: string, zoom = 1): Buffer =>
  new Resvg(svg, { font: { loadSystemFonts: false }, fitTo: { mode: 'zoom', value: zoom } }).render().asPng();
