import { analyseWith } from '../../analysis/odds.ts';
import { printout, reportOf } from '../../analysis/report.ts';
import { analystOf } from '../../games/index.ts';
import { newCommand, type PositionOptions, positionFrom, rollOption } from '../arguments.ts';

function tell(size: number): void {
  // About a second's work. A pipe or a log gets only the answer.
  if (size > 2_000_000 && process.stderr.isTTY) {
    console.error('Solving millions of positions exactly, which takes some seconds. --estimate is quicker.\n');
  }
}

async function printAnalysis(argument: string, options: PositionOptions & { estimate?: true; json?: true }) {
  const position = await positionFrom(argument, options);
  const analysis = analyseWith(analystOf(position.game), position.state, { ...options, onSolve: tell });
  console.log(options.json ? JSON.stringify(reportOf(position, analysis), null, 2) : printout(position, analysis));
}

export const analyseCommand = newCommand('analyse', {
  description: 'print the winning chance after every legal move, exactly or as an estimate',
  examples: ['analyse 12300-45000-6000a-000bc-00def-r --roll 1', 'analyse 10000-03000-005a0-000d0-0000f-r --json'],
})
  .alias('analyze')
  .argument('<position>', 'the position to analyse')
  .addOption(rollOption('only the moves that this roll allows'))
  .option('--estimate', 'skip the exact solver, in a game that can be estimated')
  .option('--json', "print JSON, in which every value is the first side's chance")
  .action(printAnalysis);
