import { setFlagsFromString } from 'node:v8';

/**
 * For a large input. A run lasts seconds and is spread over hundreds of functions, so V8 spends a third of it compiling
 * them. With less inlining the fast code is ready sooner. The library must not call this: the process is not its own.
 */
export function compileSooner(): void {
  setFlagsFromString('--max-inlined-bytecode-size=60');
  setFlagsFromString('--max-inlined-bytecode-size-cumulative=150');
}
