/**
 * The teacher's weights as text: one line of Base64 for each fact and a last one for the output. A line's first byte
 * gives its step, as a power of a half, and each further byte one weight, as a whole number of steps.
 */
import { range } from '../../../core/lists.ts';
import { type TeacherWeights, UNITS } from './teacher-network.ts';

const MOST_STEPS = 127;

function packLine(weights: Float64Array): string {
  const power = Math.floor(Math.log2(MOST_STEPS / Math.max(...weights.map(Math.abs))));
  const bytes = Array.from(weights, (weight) => MOST_STEPS + Math.round(weight * 2 ** power));
  return btoa(String.fromCharCode(power, ...bytes));
}

export function packWeights({ embeddings, output }: TeacherWeights): string {
  const rows = range(embeddings.length / UNITS).map((fact) => embeddings.subarray(fact * UNITS, (fact + 1) * UNITS));
  return [...rows, output].map(packLine).join('\n');
}

export function unpackWeights(text: string): TeacherWeights {
  const lines = text.trim().split('\n').map(atob);
  const weights = new Float64Array(lines.length * UNITS);
  for (const [row, bytes] of lines.entries()) {
    const step = 0.5 ** bytes.charCodeAt(0);
    for (let unit = 0; unit < UNITS; unit++) {
      weights[row * UNITS + unit] = (bytes.charCodeAt(unit + 1) - MOST_STEPS) * step;
    }
  }
  return { embeddings: weights.slice(0, -UNITS), output: weights.slice(-UNITS) };
}
