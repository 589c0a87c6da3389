/**
 * The teacher's weights as text: one line of Base64 for each fact and a last one for the output. A line's first byte
 * gives its step, and each further byte one weight, as a whole number of steps.
 */
import { range } from '../../../core/lists.ts';
import { type TeacherWeights, UNITS } from './teacher-network.ts';

const MOST_STEPS = 127;
const FINEST_STEP = 2 ** -12;

function packLine(weights: Float64Array): string {
  const scale = Math.ceil(Math.max(...weights.map(Math.abs)) / MOST_STEPS / FINEST_STEP);
  const bytes = Array.from(weights, (weight) => MOST_STEPS + Math.round(weight / (scale * FINEST_STEP)));
  return btoa(String.fromCharCode(scale, ...bytes));
}

export function packWeights({ embeddings, output }: TeacherWeights): string {
  const rows = range(embeddings.length / UNITS).map((fact) => embeddings.subarray(fact * UNITS, (fact + 1) * UNITS));
  return [...rows, output].map(packLine).join('\n');
}

export function unpackWeights(text: string): TeacherWeights {
  const lines = text.trim().split('\n').map(atob);
  const weights = new Float64Array(lines.length * UNITS);
  for (const [row, bytes] of lines.entries()) {
    const step = bytes.charCodeAt(0) * FINEST_STEP;
    for (let unit = 0; unit < UNITS; unit++) {
      weights[row * UNITS + unit] = (bytes.charCodeAt(unit + 1) - MOST_STEPS) * step;
    }
  }
  return { embeddings: weights.slice(0, -UNITS), output: weights.slice(-UNITS) };
}
