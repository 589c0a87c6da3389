#!/usr/bin/env node
import { fstatSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { Command } from 'commander';
import { packageFile } from '../files/paths.ts';
import { systemReason } from './files.ts';

const COMMANDS = {
  init: async () => (await import('./commands/init-command.ts')).initCommand,
  build: async () => (await import('./commands/build-command.ts')).buildCommand,
  embed: async () => (await import('./commands/embed-command.ts')).embedCommand,
  diagram: async () => (await import('./commands/diagram-command.ts')).diagramCommand,
  replay: async () => (await import('./commands/replay-command.ts')).replayCommand,
  tree: async () => (await import('./commands/tree-command.ts')).treeCommand,
  solve: async () => (await import('./commands/solve-command.ts')).solveCommand,
  analyse: async () => (await import('./commands/analyse-command.ts')).analyseCommand,
  link: async () => (await import('./commands/link-command.ts')).linkCommand,
};

const POSITION_HELP = `
Positions:
  x23-4o6-789             tic-tac-toe: x, o, or an empty cell's number
  0200-5000-000e-00b0-r   Einstein: Red 1-6, Blue a-f, empty 0, then r or b to move
  -                       read the position from standard input
Rows may also be split by "/" or line breaks, "." is an empty cell, and a board's address will do.`;

const program = new Command('stillplay')
  .description('Board games in plain HTML and CSS: tic-tac-toe and EinStein würfelt nicht!')
  .version(JSON.parse(readFileSync(packageFile('package.json'), 'utf8')).version)
  .showHelpAfterError('Add --help for usage. A position with spaces needs quotes.')
  .addHelpText('afterAll', POSITION_HELP);

// Loading is most of a small command's time, so only the help and a misspelt name load them all.
const named = Object.entries(COMMANDS).find(([name]) => name === process.argv[2]);
for (const load of named ? [named[1]] : Object.values(COMMANDS))
  program.addCommand((await load()).copyInheritedSettings(program));

// Node's own stream takes a short write to a file for a whole one, so a full disk would go unnoticed.
if (fstatSync(process.stdout.fd).isFile()) {
  process.stdout._write = (chunk, _, done) => {
    try {
      writeFileSync(process.stdout.fd, chunk);
      done();
    } catch (error) {
      done(error as Error);
    }
  };
}

// Whoever reads our messages may stop, as `head` does. The work goes on without them.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code === 'EPIPE' || process.exitCode) return;
    process.exitCode = 1;
    console.error(`error: The output is incomplete: ${systemReason(error)}. Mend that, and run the command again.`);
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
