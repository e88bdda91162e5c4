// The log source that a user states for events of no known shape.
import { type Logsource, LOGSOURCE_KEYS } from '../rule.js';

/** A value, with its key if one was given. */
export type StatedLogsource = readonly { readonly key?: keyof Logsource; readonly value: string }[];

/** Reads `product=linux,service=auditd` or `linux/auditd`. Nothing for other text. */
export function parseLogsource(text: string): StatedLogsource | undefined {
  const parts = text
    .toLowerCase()
    .split(/[,/]/)
    .map((part) => {
      const [, name, value] = /^\s*(?:(\w+)\s*[=:]\s*)?([^=:\s][^=:]*)$/.exec(part) ?? [];
      const key = LOGSOURCE_KEYS.find((known) => known === name);
      return value !== undefined && key === name ? { key, value: value.trim() } : undefined;
    });
  return parts.every((part) => part !== undefined) ? parts : undefined;
}

/** One of the two says all that the other does: `linux` reaches every Linux rule, and `linux/auditd` no rule for `sshd`. */
export function agrees(stated: StatedLogsource, source: Logsource): boolean {
  const keys = LOGSOURCE_KEYS.filter((key) => source[key] !== undefined);
  const isSaid = (part: StatedLogsource[number], key: keyof Logsource): boolean =>
    (part.key ?? key) === key && part.value === source[key];
  return (
    stated.every((part) => keys.some((key) => isSaid(part, key))) ||
    (keys.length > 0 && keys.every((key) => stated.some((part) => isSaid(part, key))))
  );
}
