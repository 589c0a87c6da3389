/** Loads the files that a user hands over: style sheets, games and messages. */
import { fileURLToPath } from 'node:url';
import { optionError } from '../core/errors.ts';
import { changeSheets, type Styles } from '../styles/themes.ts';
import { type CustomMessages, checkMessages } from '../text/languages.ts';
import { bundleModule, bundleSheet } from './bundle.ts';
import type { Decoder } from './decode.ts';
import { ownStyles } from './sheets.ts';

export const noDefaultExport = (file: URL): string =>
  `${fileURLToPath(file)} has no default export. End it with "export default" and what it defines.`;

export async function importDefault(file: URL, decoder: Decoder): Promise<unknown> {
  // The name keeps the whole source out of stack traces.
  const source = Buffer.from(`${await bundleModule(file, decoder)}\n//# sourceURL=${file.href}`).toString('base64');
  const module = await import(/* @vite-ignore */ `data:text/javascript;base64,${source}`).catch((error) => {
    throw optionError(`${fileURLToPath(file)} failed as it was loaded: ${error}`);
  });
  if (!module.default) throw optionError(noDefaultExport(file));
  return module.default;
}

export async function loadMessages(file: URL | undefined, decoder: Decoder): Promise<CustomMessages> {
  const messages = file ? await importDefault(file, decoder) : {};
  checkMessages(messages);
  return messages;
}

/** `customCss` is appended to the sheet of every page of ours, so that it can override the colours. */
export function loadStyles(customCss?: URL, decoder?: Decoder): Styles {
  const custom = customCss ? bundleSheet(customCss, decoder) : '';
  return changeSheets(ownStyles(), (css) => css + custom);
}
