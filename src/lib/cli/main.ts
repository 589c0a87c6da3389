#!/usr/bin/env node
import { tmpdir } from 'node:os';
import { program } from './program.ts';

// Whoever reads our messages may stop, as `head` does. The work goes on without them.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') process.exitCode = 1;
  });
}

/** Reading files and writing the output report their own faults, which leaves the temporary folder. */
const adviceFor = (error: unknown): string =>
  error instanceof Error && 'syscall' in error
    ? `\nCheck your permissions, and that ${tmpdir()} has room. TMPDIR names another folder to work in.`
    : '';

try {
  await program.parseAsync();
} catch (error) {
  console.error(`error: ${error instanceof Error ? error.message : error}${adviceFor(error)}`);
  process.exitCode = 1;
}
