/** Writes the site in `examples/starter`, with a copy of Stillplay, which no registry has. */
import { execSync } from 'node:child_process';
import { basename, dirname, extname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Command } from 'commander';
import fs from 'fs-extra';
import { create as createTarball } from 'tar';
import { outputError } from '../../core/errors.ts';
import { packageFile } from '../../files/paths.ts';
import { LANGUAGES, wordsFor } from '../../text/languages.ts';
import { parsePath } from '../arguments.ts';
import { systemReason } from '../files.ts';

interface InitOptions {
  readonly name?: string;
  readonly lang: string;
}

const PACKAGE = fileURLToPath(packageFile(''));

/** A fresh clone of an empty repository, or a folder that a file manager has shown, is not in use. */
const HARMLESS = ['.git', '.DS_Store', 'Thumbs.db', 'desktop.ini'];

const contentsOf = (folder: string): string[] =>
  fs.existsSync(folder) ? fs.readdirSync(folder).filter((name) => !HARMLESS.includes(name)) : [];

const nameFor = (folder: string): string =>
  basename(resolve(folder))
    .replace(/[-_]+/g, ' ')
    .replace(/^./, (letter) => letter.toUpperCase());

/** A string as the template's own are written. */
const quoted = (text: string): string => `'${JSON.stringify(text).slice(1, -1).replaceAll("'", "\\'")}'`;

/** Not `npm pack`: before npm 11 that compiles the package whatever it is told, which an installed copy cannot do. */
function pack(paths: string[], file: string): void {
  const filter = (path: string) => !['node_modules', 'dist', '.astro'].includes(basename(path));
  fs.mkdirSync(dirname(file));
  createTarball({ file, filter, cwd: PACKAGE, prefix: 'package', gzip: true, portable: true, sync: true }, paths);
}

function writeSite(folder: string, name: string, lang: string): void {
  const template = LANGUAGES.find((each) => lang.split('-')[0] === each) ?? 'en';
  for (const part of ['common', template]) fs.copySync(join(PACKAGE, 'examples/starter', part), folder);
  // npm leaves a file of that name out of a package.
  fs.renameSync(join(folder, 'gitignore'), join(folder, '.gitignore'));
  const config = join(folder, 'astro.config.mjs');
  const chosen = fs
    .readFileSync(config, 'utf8')
    .replace(/(?<=lang: )'en'/, quoted(lang))
    .replace(/(?<=name: )'.*'/, () => quoted(name));
  fs.writeFileSync(config, chosen);

  const { version, files, engines, peerDependencies } = fs.readJsonSync(join(PACKAGE, 'package.json'));
  const tarball = `vendor/stillplay-${version}.tgz`;
  pack(['package.json', 'README.md', 'LICENSE', ...files], join(folder, tarball));
  const scripts = { start: 'astro dev', build: 'astro build', preview: 'astro preview' };
  const dependencies = { astro: peerDependencies.astro, stillplay: `file:${tarball}` };
  const manifest = { name: 'site', private: true, type: 'module', engines, scripts, dependencies };
  fs.writeJsonSync(join(folder, 'package.json'), manifest, { spaces: 2 });
}

function init(folder: string, options: InitOptions): void {
  const { lang } = wordsFor(options.lang);
  const name = options.name?.trim() || nameFor(folder);
  const [inTheWay] = contentsOf(folder);
  if (inTheWay) {
    throw outputError(`${folder} is in use: it holds ${inTheWay}. Name a new or an empty folder.`);
  }
  // A checkout runs from its source, so what it has compiled may be old or missing.
  if (extname(import.meta.url) === '.ts') execSync('npm run --silent prepare', { cwd: PACKAGE, stdio: 'inherit' });
  const firstMade = fs.mkdirSync(folder, { recursive: true });
  try {
    writeSite(folder, name, lang);
  } catch (error) {
    for (const path of firstMade ? [firstMade] : contentsOf(folder).map((each) => join(folder, each)))
      fs.removeSync(path);
    throw error;
  }
  const path = resolve(folder);
  console.log(`Wrote the site "${name}". To see it:

  cd ${/^[\w./:\\-]+$/.test(path) ? path : `"${path}"`}
  npm install
  npm start

Its README.md tells how to write for it and publish it.`);
}

export const initCommand = new Command('init')
  .description('write a small site of your own, ready for GitHub Pages')
  .argument('<dir>', 'a new or an empty folder', parsePath)
  .option('--name <text>', "the site's name (default: the folder's)")
  .option('--lang <tag>', 'en, de or zh', 'en')
  .addHelpText('after', '\nExamples:\n  stillplay init club --name "Games club" --lang de')
  .action((folder: string, options: InitOptions) => {
    try {
      init(folder, options);
    } catch (error) {
      const reason = systemReason(error);
      throw outputError(`Cannot write to ${folder}: ${reason}. Mend that, or name another folder.`);
    }
  });
