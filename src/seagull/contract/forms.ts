// What production does to a field's values. A `.proto` file does not say, so it is inherited or declared.
import type { Finding } from '../../report/finding.js';
import type { Live } from '../../rules/field.js';
import { didYouMean } from '../../text/nearest.js';
import { inBackticks } from '../../text/words.js';
import { BUILT_IN_CONTRACT } from './built-in.js';
import { type Contract, type ContractField, type DeclaredForms, unreadableAt } from './contract.js';

/** Caches tell contracts apart by identity, so equal declarations give one object. */
const latest = new WeakMap<Contract, { readonly key: string; readonly contract: Contract }>();

/**
 * A contract that keeps the built-in class or message keeps the forms of the fields that it shares with that one.
 * One that has every built-in field keeps their lengths and ranges too.
 */
export function withBuiltInForms(contract: Contract): Contract {
  const { classes, fields, message } = BUILT_IN_CONTRACT;
  if (contract.message !== message && ![...classes.keys()].every((name) => contract.classes.has(name))) return contract;
  const shared = [...fields.values()].filter(({ path, kind }) => contract.fields.get(path)?.kind === kind);
  const kept = shared.flatMap(({ path, live }): [string, Live][] => {
    if (live && shared.length === fields.size) return [[path, live]];
    return live?.form ? [[path, { form: live.form }]] : [];
  });
  return withLive(contract, new Map(kept));
}

/** A whole path beats an ending such as `*.ip`, and a longer ending a shorter one. */
export function withDeclaredForms(contract: Contract, forms: DeclaredForms): Contract | Finding[] {
  const declared = Object.entries(forms);
  if (declared.length === 0) return contract;
  const key = JSON.stringify(declared);
  const known = latest.get(contract);
  if (known?.key === key) return known.contract;

  const unused = new Set(Object.keys(forms));
  const changed = new Map<string, Live>();
  for (const { path, kind, live } of contract.fields.values()) {
    const names = kind === 'text' ? namesOf(path).filter((name) => Object.hasOwn(forms, name)) : [];
    for (const name of names) unused.delete(name);
    const form = names[0] === undefined ? undefined : forms[names[0]];
    if (form) changed.set(path, { ...live, form: form === 'none' ? undefined : form });
  }
  if (unused.size > 0) return [...unused].slice(0, 50).map((name) => unusedForm(contract, name));
  const result = withLive(contract, changed);
  latest.set(contract, { key, contract: result });
  return result;
}

/** For `a.b`: `a.b`, `*.a.b` and `*.b`. */
function namesOf(path: string): string[] {
  const steps = path.split('.');
  return [path, ...steps.map((_, from) => `*.${steps.slice(from).join('.')}`)];
}

function unusedForm(contract: Contract, name: string): Finding {
  const kind = contract.fields.get(name)?.kind;
  const why = kind
    ? `It is a ${kind} field, and only text has a form.`
    : (unreadableAt(contract, name) ??
      `The contract has no such text field.${didYouMean(name, [...contract.fields.keys()])}`);
  return { level: 'error', code: 'setup/contract', message: `\`contract_forms\` names ${inBackticks(name)}. ${why}` };
}

function withLive(contract: Contract, changed: ReadonlyMap<string, Live>): Contract {
  const fields = new Map(contract.fields);
  for (const [path, live] of changed) fields.set(path, { ...(fields.get(path) as ContractField), live });
  return { ...contract, fields };
}
