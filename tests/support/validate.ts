import { HtmlValidate, StaticConfigLoader } from 'html-validate';

const loader = new StaticConfigLoader({ extends: ['html-validate:recommended'] });
// Resolving the same configuration for every page would take a third of the time.
const config = loader.getConfigFor('page.html');
loader.getConfigFor = () => config;
const validator = new HtmlValidate(loader);

/** What html-validate's recommended rules find in a page. */
export const validationFaults = (page: string): string[] =>
  validator
    .validateStringSync(page)
    .results.flatMap(({ messages }) =>
      messages.map(({ ruleId, message, selector }) => `${ruleId}: ${message} (${selector})`),
    );
