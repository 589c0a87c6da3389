export type ErrorCode = 'position' | 'record' | 'option' | 'game' | 'page-limit' | 'solver-limit' | 'output';

/** A mistake that the user can mend. Its message names the cause and the remedy, and needs no stack trace. */
export class StillplayError extends Error {
  override readonly name = 'StillplayError';
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}

export const positionError = (message: string): StillplayError => new StillplayError('position', message);

export const formatCount = (count: number): string => count.toLocaleString('en-US');
