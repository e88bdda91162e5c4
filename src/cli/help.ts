import { type Call, invocation } from './call.js';
import { BARE, type Command, COMMANDS } from './command-table.js';
import { type Flag, GENERAL_FLAGS } from './flags.js';

const INTRODUCTION = 'rulegate runs the cases of detection rules as the engine would, and validates release evidence.';
const EXIT_CODES = 'Exit code: 0 passed, 1 the gate failed, 2 wrong call or wrong settings.';

export function helpFor({ name, command }: Call): string {
  const flags = Object.entries<Flag>({ ...command.flags, ...GENERAL_FLAGS }).map(
    ([flag, { short, value, help }]) =>
      [`${short ? `-${short}, ` : ''}--${flag}${value ? ` ${value}` : ''}`, help] as const,
  );
  const opening =
    name === undefined
      ? [INTRODUCTION, `Usage:\n${columns(commandRows())}`]
      : [`Usage: ${usageOf(name, command)} [FLAGS]`, [`${command.summary}.`, command.about].filter(Boolean).join('\n')];
  const closing =
    name === undefined ? `Each command has its own help: rulegate test --help\n${EXIT_CODES}` : EXIT_CODES;
  return `${[...opening, `Flags:\n${columns(flags)}`, closing].join('\n\n')}\n`;
}

function commandRows(): (readonly [string, string])[] {
  return [[undefined, BARE] as const, ...Object.entries(COMMANDS)].map(([name, command]) => [
    usageOf(name, command),
    command.summary,
  ]);
}

function usageOf(name: string | undefined, { operands }: Command): string {
  return operands ? `${invocation(name)} ${operands}` : invocation(name);
}

function columns(rows: readonly (readonly [string, string])[]): string {
  const width = Math.max(...rows.map(([left]) => left.length));
  return rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}`).join('\n');
}
