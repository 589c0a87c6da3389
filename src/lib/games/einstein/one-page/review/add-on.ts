/** What the network tells the player. */
import type { AddOn } from '../setup.ts';
import { networkLink, networkRules } from './circuit.ts';
import { chanceBar, hintRules } from './hints.ts';

export const REVIEW: AddOn = {
  markup: ({ isTimed }, page) => ({ inView: () => !isTimed && chanceBar(), end: page && networkLink(page) }),
  rules: ({ engine, words, placers, isTimed }) => [
    ...(isTimed ? [] : hintRules(words)),
    ...(placers.length === 0 && engine !== null ? networkRules() : []),
  ],
};
