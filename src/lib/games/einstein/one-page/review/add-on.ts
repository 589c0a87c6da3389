/** What the network tells the player. */
import type { AddOn } from '../setup.ts';
import { circuitRules } from './circuit.ts';
import { hintRules } from './hints.ts';

export const REVIEW: AddOn = {
  markup: () => ({}),
  rules: ({ engine, words }) => (engine === null ? [] : [...hintRules(words), ...circuitRules()]),
};
