import { type Context, createContext, Script } from 'node:vm';

let runner: Script | undefined;
let context: Context | undefined;

/**
 * Runs work that holds a user's pattern, which may backtrack without end. Gives nothing if the time runs out.
 * Each call starts a watchdog thread, so wrap a batch of work and not each match.
 */
export function withDeadline<T>(milliseconds: number, work: () => T): { readonly value: T } | undefined {
  runner ??= new Script('work()');
  context ??= createContext();
  context.work = work;
  try {
    return { value: runner.runInContext(context, { timeout: milliseconds }) as T };
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ERR_SCRIPT_EXECUTION_TIMEOUT') return undefined;
    throw error;
  } finally {
    context.work = undefined;
  }
}
