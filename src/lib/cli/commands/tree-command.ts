import { analystFor } from '../../figures/evaluation.ts';
import { figurePage } from '../../figures/figure-parts.ts';
import { itemsIn } from '../../figures/properties.ts';
import { growTree, MOST_BOARDS, nodesIn, treeReport } from '../../figures/tree/game-tree.ts';
import { treeCard } from '../../figures/tree/tree-figure.ts';
import { treePicture } from '../../figures/tree/tree-picture.ts';
import { treeOutline, treeWords } from '../../figures/tree/tree-words.ts';
import { lookFrom, positionFrom } from '../arguments.ts';
import { frameFile, outputFile, writePicture } from '../output-file.ts';
import {
  type LookOptions,
  newCommand,
  type PositionOptions,
  parsePath,
  repeatable,
  rollOption,
  wholeNumber,
} from '../shared-options.ts';

/** A tree grows as it is opened, so its frame scrolls. */
const FRAME_HEIGHT = 640;

interface TreeCommandOptions extends PositionOptions, LookOptions {
  readonly out?: string;
  readonly json?: boolean;
  readonly depth?: number;
  readonly best?: boolean;
  readonly moves?: string[];
  readonly fold?: boolean;
  readonly open?: boolean;
  readonly flip?: boolean;
  readonly title?: string;
}

async function tree(argument: string, options: TreeCommandOptions): Promise<void> {
  const { out, json } = options;
  const position = await positionFrom(argument, options);
  const look = await lookFrom({ theme: 'light', ...options });
  const file = out === undefined ? undefined : outputFile(out, ['.html', '.svg', '.png']);
  const isPicture = file && file.extension !== '.html';
  const moves = options.moves?.flatMap(itemsIn);
  const grown = growTree(
    analystFor(position.game),
    position,
    { ...options, moves },
    MOST_BOARDS[isPicture ? 'picture' : 'page'],
  );
  const said = treeWords(grown, look.words);

  if (isPicture) {
    const picture = treePicture(grown, said, options);
    await writePicture(file, picture, look);
    if (!json) console.log(picture.description);
  } else if (out) {
    const title = options.title || said.speech.title;
    const document = figurePage('tree', title, treeCard(grown, said, { ...options, id: 'tree' }), look);
    frameFile(out, json)({ document, title, contents: `boards: ${nodesIn(grown).length}`, height: FRAME_HEIGHT });
  } else if (!json) {
    console.log([said.speech.describe(grown.state), said.legend, ...treeOutline(grown, said)].join('\n'));
  }
  if (json) console.log(JSON.stringify({ isExact: grown.isExact, ...treeReport(grown.game, grown) }, null, 2));
}

export const treeCommand = newCommand('tree', {
  description: 'show what can follow from a position, with values: as text, a page or a picture',
  examples: ['tree 123-456-789 --depth 2 --fold --out openings.html', 'tree 130-60f-0ac-r --best --out rolls.png'],
  hasLook: true,
})
  .argument('<position>', 'the position to start from')
  .option('--out <file>', 'an .html, .svg or .png file to write (default: print the tree as text)', parsePath)
  .option('--depth <n>', 'how many moves to look ahead (default: 1)', wholeNumber(1, 'a number of moves, from 1'))
  .addOption(rollOption('the first roll (default: all six)'))
  .option('--best', 'keep only the best moves, and any that --moves names')
  .option('--moves <5,1/5>', 'keep only these moves; "/" leads from a move to its reply', repeatable)
  .option('--fold', 'show mirror images as one board')
  .option('--open', 'open every branch of a page (default: the best line)')
  .option('--no-open', 'open no branch')
  .option('--flip', 'show the boards from the other side')
  .option('--title <text>', "the tree's heading")
  .option('--json', "print JSON, in which every value is the first side's chance")
  .action(tree);
