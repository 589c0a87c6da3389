import axe from 'axe-core';
import type { Session } from '../../scripts/browsers/session.ts';

/** axe-core yields through timers, which never fire while JavaScript is off. Promises still do. */
const WITH_AXE = `((setTimeout) => { ${axe.source} })((callback) => void Promise.resolve().then(callback))`;

/** What axe-core finds on the current page, one line for each rule and element. */
export async function axeViolations(session: Session): Promise<string[]> {
  await session.run(WITH_AXE);
  return session.evaluate(async () => {
    const { violations } = await (window as unknown as { axe: typeof axe }).axe.run({ preload: false });
    return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
  });
}
