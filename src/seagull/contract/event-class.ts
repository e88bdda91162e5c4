import type { Event } from '../../rules/field.js';
import { CLASS_FIELD, type Contract, type ContractField, reaches } from './contract.js';

/** What all rules of one class share. */
export class EventClass {
  /** `event_class` as these rules read it. */
  readonly field: ContractField | undefined;
  #caseFields: ReadonlyMap<string, ContractField> | undefined;

  constructor(
    private readonly contract: Contract,
    readonly name: string,
  ) {
    const field = contract.fields.get(CLASS_FIELD);
    this.field = field && { ...field, fixed: name, read: () => name };
  }

  /** An event that names no class is taken to be of this one. */
  readonly accepts = (event: Event): boolean => (event[CLASS_FIELD] ?? this.name) === this.name;

  /** The class's own fields come first. */
  get caseFields(): ReadonlyMap<string, ContractField> {
    return (this.#caseFields ??= new Map(
      [...this.contract.fields]
        .filter(([path, field]) => path !== CLASS_FIELD && reaches(this.name, field))
        .sort(([, a], [, b]) => Number(!a.class) - Number(!b.class)),
    ));
  }
}
