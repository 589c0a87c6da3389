/** The one check of what users configure: the integration's options, a Markdown plugin's, and a figure's properties. */
import * as z from 'zod/v4';
import { optionError } from './errors.ts';

/** A schema's second argument: what to tell the user when it refuses a value. `what` follows the word "Give". */
export const give = (what: string): { error: string } => ({ error: `Give ${what}.` });

const shown = (value: unknown): string =>
  typeof value === 'function'
    ? 'a function'
    : typeof value === 'object' || typeof value === 'string'
      ? JSON.stringify(value).slice(0, 60)
      : String(value);

const KINDS: Readonly<Record<string, string>> = { string: 'text', boolean: 'true or false', array: 'a list' };

/** The remedy, where a schema has none of its own. */
const defaultHint: z.core.$ZodErrorMap = (issue) => {
  if (issue.code === 'invalid_value') return `Give one of ${issue.values.join(', ')}.`;
  if (issue.inst instanceof z.ZodObject) {
    const names = Object.keys(issue.inst.shape).join(', ');
    return issue.code === 'unrecognized_keys' ? `It takes ${names}.` : `Give an object, which takes ${names}.`;
  }
  if (issue.code === 'invalid_type') return `Give ${KINDS[issue.expected] ?? `a ${issue.expected}`}.`;
  return issue.code === 'too_small' && issue.origin !== 'number' ? 'It cannot be empty.' : undefined;
};

function faultOf(issue: z.core.$ZodIssue, noun: string): string {
  const field = z.core.toDotPath(issue.path);
  if (issue.code === 'unrecognized_keys') return `has no ${noun} "${field && `${field}.`}${issue.keys[0]}"`;
  if (issue.input === undefined) return `needs the ${noun} "${field}"`;
  return `cannot have ${shown(issue.input)} as its "${field || 'options'}"`;
}

/** Throws an error that names `owner`, such as "A diagram figure", then the first faulty field and its remedy. */
export function checkOptions<Schema extends z.ZodType>(
  owner: string,
  schema: Schema,
  given: unknown,
  noun: 'option' | 'property' = 'option',
): z.output<Schema> {
  const result = schema.safeParse(given, { error: defaultHint, reportInput: true });
  if (result.success) return result.data;
  const { issues } = result.error;
  // A misspelt name explains why the right one is missing.
  const issue = issues.find(({ code }) => code === 'unrecognized_keys') ?? (issues[0] as z.core.$ZodIssue);
  throw optionError(`${owner} ${faultOf(issue, noun)}. ${issue.message}`);
}
