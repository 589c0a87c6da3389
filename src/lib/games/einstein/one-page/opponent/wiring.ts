import { type Expression, type Wire, wire } from '../../../../circuit/expression.ts';

/** Gives a formula a wire of its own, so that the browser works it out once however often it is read. */
export type Wiring = (formula: Expression) => Wire;

/**
 * Names wires `o`, the section's digit and a count. Names are most of the style sheet, so they are short, and they
 * repeat from one section to the next for gzip to find.
 */
export function sectionWiring(section: number): Wiring {
  let count = 0;
  return (formula) => wire(`o${section}${(count++).toString(36)}`, formula);
}
