#!/usr/bin/env node
import { type ErrorCode, StillplayError } from '../core/errors.ts';
import { program } from './program.ts';

const ONE_PAGE = 'For a 5x5 Einstein position, "stillplay embed" makes a one-page game that has no such limit.';

/** The ways forward that only the command has. */
const ADVICE: Partial<Record<ErrorCode, string>> = {
  'page-limit': `"stillplay build --max-pages N" raises the limit. ${ONE_PAGE}`,
  'solver-limit': ONE_PAGE,
};

function adviceFor(error: unknown): string | undefined {
  if (error instanceof StillplayError) return ADVICE[error.code];
  const isFileError = error instanceof Error && 'syscall' in error;
  return isFileError
    ? 'Check that you may write there and that the disk has room, or choose another --out.'
    : undefined;
}

try {
  await program.parseAsync();
} catch (error) {
  const advice = adviceFor(error);
  console.error(`error: ${error instanceof Error ? error.message : error}${advice ? `\n${advice}` : ''}`);
  process.exitCode = 1;
}
