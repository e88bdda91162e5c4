import { Script } from 'node:vm';

let runner: Script | undefined;

/**
 * Runs work that holds a user's pattern, which may backtrack without end. Gives nothing if the time runs out.
 * Each call starts a watchdog thread, so wrap a batch of work and not each match.
 */
export function withDeadline<T>(milliseconds: number, work: () => T): { readonly value: T } | undefined {
  runner ??= new Script('work()');
  try {
    return { value: runner.runInNewContext({ work }, { timeout: milliseconds }) as T };
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ERR_SCRIPT_EXECUTION_TIMEOUT') return undefined;
    throw error;
  }
}
