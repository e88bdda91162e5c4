const MANY_FILES = 100;

/**
 * Work on many files is spread over hundreds of functions, so V8 spends a third of the run compiling them. With less
 * inlining the fast code is ready sooner. The library must not call this: the process is not its own.
 *
 * Only the budget may change while V8 runs. Lowering `--max-inlined-bytecode-size` under a compile job aborts the process.
 */
export async function compileSoonerFor(files: number): Promise<void> {
  if (files > MANY_FILES) (await import('node:v8')).setFlagsFromString('--max-inlined-bytecode-size-cumulative=100');
}
