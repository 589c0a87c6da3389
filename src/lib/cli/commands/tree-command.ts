import { figurePage } from '../../figures/figure-parts.ts';
import { MOST_BOARDS, nodesIn, TREE_PROPERTIES, treeReport } from '../../figures/tree/game-tree.ts';
import { treeCard, treeOf } from '../../figures/tree/tree-figure.ts';
import { treePicture } from '../../figures/tree/tree-picture.ts';
import { treeOutline } from '../../figures/tree/tree-words.ts';
import { newCommand, parsePath } from '../arguments.ts';
import { type FigureOptions, propertiesFrom, settingFrom, withFlags } from '../figure-flags.ts';
import { frameFile, outputFile, writePicture } from '../output-file.ts';

/** A tree grows as it is opened, so its frame scrolls. */
const FRAME_HEIGHT = 640;

async function showTree(
  argument: string | undefined,
  options: FigureOptions<{ out?: string; json?: boolean }>,
): Promise<void> {
  const { out, json } = options;
  const properties = await propertiesFrom(TREE_PROPERTIES, argument, options);
  const setting = await settingFrom(options, 'tree', properties.game);
  const file = out === undefined ? undefined : outputFile(out, ['.html', '.svg', '.png']);
  const isPicture = file && file.extension !== '.html';
  const said = treeOf(properties, setting, MOST_BOARDS[isPicture ? 'picture' : 'page']);
  const { tree, speech } = said;

  if (isPicture) {
    const picture = treePicture(said, properties.title, properties.flip);
    await writePicture(file, picture, setting);
    if (!json) console.log(picture.description);
  } else if (out) {
    const title = properties.title || speech.title;
    const document = figurePage('tree', title, treeCard(said, properties, setting), setting);
    frameFile(out, json)({ document, title, contents: `boards: ${nodesIn(tree).length}`, height: FRAME_HEIGHT });
  } else if (!json) {
    console.log([speech.describe(tree.state), said.legend, ...treeOutline(tree, said)].join('\n'));
  }
  if (json) console.log(JSON.stringify({ isExact: tree.isExact, ...treeReport(tree.game, tree) }, null, 2));
}

const command = newCommand('tree', {
  description: 'show what can follow from a position, with values: as text, a page or a picture',
  examples: ['tree 123-456-789 --depth 2 --fold --out openings.html', 'tree 130-60f-0ac-r --best --out rolls.png'],
  hasLook: true,
})
  .argument('[position]', 'the position to start from')
  .option('--out <file>', 'an .html, .svg or .png file to write (default: print the tree as text)', parsePath)
  .option('--json', "print JSON, in which every value is the first side's chance");

export const treeCommand = withFlags(command, TREE_PROPERTIES).action(showTree);
