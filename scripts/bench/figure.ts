import { execFileSync } from 'node:child_process';
import { formatCount } from '../../src/lib/core/errors.ts';

export interface Figure {
  readonly measure: string;
  readonly result: string;
  readonly limit: string;
  readonly isMet: boolean;
}

export const median = (values: readonly number[]): number =>
  values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;

export const atMost = (measure: string, value: number, limit: number, unit = ''): Figure => ({
  measure,
  result: formatCount(value) + unit,
  limit: formatCount(limit) + unit,
  isMet: value <= limit,
});

export const FOR_COMPARISON = { limit: 'For comparison', isMet: true };

const REPORT_MEMORY = 'data:text/javascript,process.on("exit",()=>console.log("kB",process.resourceUsage().maxRSS))';

export interface Cost {
  readonly seconds: number;
  readonly megabytes: number;
}

/** Times a whole Node process, start-up included. */
export function timeProcess(args: readonly string[], cwd: string): Cost {
  const started = performance.now();
  const env = { ...process.env, ASTRO_TELEMETRY_DISABLED: '1' };
  const options = { cwd, env, encoding: 'utf8', stdio: 'pipe' } as const;
  const printed = execFileSync(process.execPath, ['--import', REPORT_MEMORY, ...args], options);
  return {
    seconds: (performance.now() - started) / 1000,
    megabytes: (Number(/kB (\d+)\s*$/.exec(printed)?.[1]) * 1024) / 1e6,
  };
}
