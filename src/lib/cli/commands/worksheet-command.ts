import { renderFigure } from '../../figures/figure.ts';
import { selfContainedDocument } from '../../markup/document.ts';
import { html } from '../../markup/html.ts';
import { argumentText, newCommand, ownGameFrom, parsePath } from '../arguments.ts';
import { type FigureOptions, settingFrom } from '../figure-flags.ts';
import { outputFile } from '../output-file.ts';

async function worksheet(given: string[], options: FigureOptions<{ out: string; title?: string; flip?: true }>) {
  const file = outputFile(options.out, ['.html']);
  const puzzles = (await Promise.all(given.map((text) => argumentText(text, options)))).join('\n');
  const game = await ownGameFrom(options);
  const setting = await settingFrom(options, 'worksheet', game);
  const { words, styles } = setting;
  const { title = words.say('worksheet.title'), flip } = options;
  const context = { ...setting, place: '', ownGames: game && [game] };
  const figure = renderFigure('worksheet', { puzzles, title, flip, game: game?.id }, context);
  const css = styles.figurePages.worksheet + styles.figures;
  file.write(Buffer.from(selfContainedDocument({ words, title }, css, html`<main>${figure}</main>`)));
  console.error(`Wrote ${options.out}. Open it in a browser, and print it.`);
}

export const worksheetCommand = newCommand('worksheet', {
  description: 'write puzzles as a page that prints six to a sheet, with their key',
  examples: ['worksheet race.html#p3 005b0-00000-0f000-00000-00310-r#roll-4 last-stone.html --out sheet.html'],
  hasLook: true,
})
  .argument('<puzzles...>', 'addresses of puzzles or sets in the book, or positions with their rolls')
  .requiredOption('--out <file.html>', 'the file to write', parsePath)
  .option('--title <text>', 'the heading')
  .option('--flip', 'show the boards from the other side')
  .action(worksheet);
