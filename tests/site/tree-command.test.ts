import { afterAll, describe, expect, it } from 'vitest';
import { commandFolder, HOSTILE } from '../support/command.ts';
import { SCRIPTING } from '../support/pages.ts';
import { validationFaults } from '../support/validate.ts';

const { run, read, refuses } = commandFolder(afterAll);

describe('stillplay tree', () => {
  it('writes a page, and prints nothing but JSON when asked', async () => {
    const { stdout } = await run([
      'tree',
      'xox-oo6-x89',
      '--depth',
      '2',
      '--json',
      '--title',
      HOSTILE,
      '--lang',
      'de',
      '--out',
      'tree.html',
    ]);
    const { children, ...root } = JSON.parse(stdout);
    expect(root).toEqual({ position: 'xox-oo6-x89', value: 0, isExact: true });
    expect(children.map(({ position, children }) => [position, children.length])).toContainEqual(['xox-oox-x89', 2]);
    expect(read('tree.html')).toContain('X am Zug');
    expect(read('tree.html')).not.toMatch(SCRIPTING);
    expect(validationFaults(read('tree.html'))).toEqual([]);
  });

  it('prints text, and draws pictures', async () => {
    const tree = ['tree', '005b0-00000-0f000-00000-00310-r', '--roll', '4', '--moves', '3d1,5d5'];
    const [text, svg, png] = await Promise.all(
      [[], ['--out', 'tree.svg'], ['--out', 'tree.png']].map((out) => run([...tree, ...out])),
    );
    expect(text.stdout).toContain(
      'Red rolls 4: 83.3%\n* 3 to d1, takes Red 1  83.3%\n  5 to d5, takes Blue 2  33.3%\n',
    );
    expect(svg.stdout).toContain('Best after 4: 3 to d1, takes Red 1.');
    expect(read('tree.svg')).toMatch(/^<svg xmlns.*>33\.3%</s);
    expect([png.status, read('tree.png').slice(1, 4)]).toEqual([0, 'PNG']);
  });

  it.each([[['tree', '123-456-789', '--depth', '3', '--out', 'no.png'], /more than 200 boards/]])(
    'refuses %j',
    refuses,
  );
});
