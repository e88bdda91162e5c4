import { parseArgs } from 'node:util';
import { UsageError } from '../settings/usage.js';
import { didYouMean, nearest } from '../text/nearest.js';
import { listed, inBackticks } from '../text/words.js';
import { BARE, type Command, type CommandName, COMMANDS } from './command-table.js';
import { type Flag, GENERAL_FLAGS } from './flags.js';

/** A command line that has been checked against its command's row in the table. */
export interface Call {
  /** Absent for bare `rulegate`. */
  readonly name?: CommandName;
  readonly command: Command;
  /** As typed. */
  readonly paths: readonly string[];
  /** The value of each flag that was given and takes one. */
  readonly values: Readonly<Record<string, string | undefined>>;
  /** The same for flags that may be repeated. */
  readonly lists: Readonly<Record<string, readonly string[] | undefined>>;
  readonly switches: ReadonlySet<string>;
}

interface Given {
  readonly name: string;
  readonly rawName: string;
  readonly value?: string;
  readonly inlineValue?: boolean;
}

/** Throws a `UsageError`. */
export function parseCall(args: readonly string[]): Call {
  const everyFlag = [BARE, ...Object.values(COMMANDS), { flags: GENERAL_FLAGS }].flatMap(({ flags }) =>
    Object.entries<Flag>(flags),
  );
  const options = Object.fromEntries(
    everyFlag.map(([name, { value, short }]) => [
      name,
      { type: value ? 'string' : 'boolean', ...(short && { short }) } as const,
    ]),
  );
  const { tokens, positionals } = parseArgs({ args: [...args], options, strict: false, tokens: true });
  const wantsHelp = positionals[0] === 'help';
  const [word, ...paths] = positionals.slice(wantsHelp ? 1 : 0);
  const flags = tokens.filter((token) => token.kind === 'option');
  // The value of a misspelt flag must not be blamed as a misspelt command.
  if (!Object.hasOwn(COMMANDS, word ?? '')) {
    for (const given of flags) if (!Object.hasOwn(options, given.name)) flagOf(given, undefined, BARE);
  }
  const name = word === undefined ? undefined : commandName(word);
  const command = name ? COMMANDS[name] : BARE;

  const values: Record<string, string> = {};
  const lists: Record<string, string[]> = {};
  const switches = new Set(wantsHelp ? ['help'] : []);
  for (const given of flags) {
    const flag = flagOf(given, name, command);
    const value = valueOf(given, flag);
    if (value === undefined) switches.add(given.name);
    else if (flag.repeats) (lists[given.name] ??= []).push(value);
    else if ((values[given.name] ??= value) !== value)
      throw new UsageError(`${inBackticks(given.rawName)} is given twice.`);
  }

  if (paths[0] !== undefined && !command.operands) {
    throw new UsageError(`${inBackticks(invocation(name))} takes no path, but was given ${inBackticks(paths[0])}.`);
  }
  // An unset shell variable must not come to mean the whole working folder.
  if (paths.includes('')) throw new UsageError('A path is empty. Write `.` for the working folder.');
  return { name, command, paths, values, lists, switches };
}

export function invocation(name: string | undefined): string {
  return name === undefined ? 'rulegate' : `rulegate ${name}`;
}

function commandName(name: string): CommandName {
  if (Object.hasOwn(COMMANDS, name)) return name as CommandName;
  const names = Object.keys(COMMANDS);
  const meant = inBackticks(invocation(nearest(name, names) ?? `test ${name}`));
  throw new UsageError(
    `${inBackticks(name)} is not a command. Did you mean ${meant}?\nThe commands are ${listed(names)}.`,
  );
}

function flagOf(given: Given, name: string | undefined, command: Command): Flag {
  const flags = new Map(Object.entries<Flag>({ ...command.flags, ...GENERAL_FLAGS }));
  const flag = flags.get(given.name);
  if (flag) return flag;
  const accepted = [...flags.keys()].map((known) => `--${known}`);
  const owners = Object.entries(COMMANDS).filter(([, other]) => Object.hasOwn(other.flags, given.name));
  const hint =
    owners.length > 0
      ? ` It belongs to ${listed(owners.map(([owner]) => inBackticks(invocation(owner))))}.`
      : didYouMean(given.rawName, accepted);
  throw new UsageError(
    `${inBackticks(invocation(name))} has no flag ${inBackticks(given.rawName)}.${hint}\nIt takes ${listed(accepted)}.`,
  );
}

function valueOf({ name, value, inlineValue }: Given, flag: Flag): string | undefined {
  if (flag.value === undefined) {
    if (value !== undefined) throw new UsageError(`\`--${name}\` takes no value.`);
    return undefined;
  }
  const dashed = !inlineValue && /^-./.test(value ?? '');
  if (value && !dashed) return value;
  const advice = dashed ? `\nFor a value that starts with a dash, write \`--${name}=${flag.value}\`.` : '';
  throw new UsageError(`\`--${name}\` needs a value.\n  --${name} ${flag.value}  ${flag.help}${advice}`);
}
