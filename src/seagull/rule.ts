import type { Rule } from '../rules/rule.js';

export const SEVERITIES = ['low', 'medium', 'high', 'critical'] as const;
export const STATUSES = ['draft', 'active', 'disabled', 'deprecated'] as const;

/** The texts of a rule that have no effect on what it matches. One that is left out is empty. */
export interface RuleTexts {
  readonly name: string;
  readonly description: string;
  readonly falsePositives: string;
  readonly response: string;
  readonly technique: Readonly<Record<'tactic' | 'id' | 'name', string>>;
  readonly source: Readonly<Record<'catalogue' | 'identifier', string>>;
  readonly tags: readonly string[];
  readonly references: readonly string[];
}

/** A rule that the engine would load. */
export interface SeagullRule extends Rule {
  readonly kind: 'plain' | 'count' | 'sequence';
  readonly revision: bigint;
  readonly severity: (typeof SEVERITIES)[number];
  readonly status: (typeof STATUSES)[number];
  readonly class: string;
  readonly classNumber: number;
  readonly texts: RuleTexts;
  readonly at: Readonly<Record<'id' | 'revision' | 'status', number>>;
}

/** How the production engine is set up. */
export interface EngineLimits {
  /** Nanoseconds. */
  readonly window: bigint;
  readonly observations: number;
  readonly soleReader: boolean;
}
