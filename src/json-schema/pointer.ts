// `replaceAll` would build each result from small pieces, which for a long key costs many times its length.

/** The JSON Pointer (RFC 6901) of a member. */
export function pointerTo(parent: string, step: string | number): string {
  return `${parent}/${String(step).split('~').join('~0').split('/').join('~1')}`;
}

export function stepsOf(pointer: string): string[] {
  const steps = pointer.split('/').slice(1);
  return steps.map((step) => step.split('~1').join('/').split('~0').join('~'));
}

export function isWithin(pointer: string, parent: string): boolean {
  return pointer === parent || pointer.startsWith(`${parent}/`);
}
