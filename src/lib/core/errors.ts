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
export const optionError = (message: string): StillplayError => new StillplayError('option', message);
export const gameError = (message: string): StillplayError => new StillplayError('game', message);
export const outputError = (message: string): StillplayError => new StillplayError('output', message);

/** What `read` returns. A mistake that it reports is thrown as `reword` puts it, which can say where it lies. */
export function rewording<Result>(read: () => Result, reword: (fault: StillplayError) => Error): Result {
  try {
    return read();
  } catch (error) {
    throw error instanceof StillplayError ? reword(error) : error;
  }
}

/** What `read` returns, or the fault that it finds in a position. */
export function orPositionError<Result>(read: () => Result): Result | StillplayError {
  try {
    return read();
  } catch (error) {
    if (error instanceof StillplayError && error.code === 'position') return error;
    throw error;
  }
}

/** What `read` returns, or nothing if it throws. */
export function attempt<Result>(read: () => Result): Result | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

export const isTooLarge = (error: unknown): error is StillplayError =>
  error instanceof StillplayError && (error.code === 'page-limit' || error.code === 'solver-limit');

export const formatCount = (count: number): string => count.toLocaleString('en-US');
