import type { Finding } from '../report/finding.js';
import type { Base } from '../source/base.js';
import type { Tree } from '../source/tree.js';
import type { Overrides, Settings } from './settings.js';

/** What the action or the command line asks for. Paths are the tree's: relative to its root, with `/`. */
export interface GateRequest {
  readonly tree: Tree;
  /** Where recordings are read, if more may be read there than in `tree`. */
  readonly recordingTree?: Tree;
  /** The settings file, if not the default one. */
  readonly config?: string;
  readonly overrides?: Overrides;
  /** Those that the base was checked under, where they are known to differ. */
  readonly baseOverrides?: Overrides;
  /** Checks just this half. Without it, everything that the settings ask for. */
  readonly only?: 'rules' | 'evidence';
  /** What to compare with, or the error that says why there should be a base and is none. */
  readonly base?: Base | Finding;
  readonly evidenceScope?: 'auto' | 'all';
  /** Keeps only what has this text in its rule id, case name or file. */
  readonly filter?: string;
}

/** A request with its settings read. */
export interface Run extends Omit<GateRequest, 'base'> {
  readonly settings: Settings;
  readonly base?: Base;
  /** The settings of the base, with overrides; absent with no base, or when they do not load. */
  readonly baseSettings?: Settings;
}

/** What one half of the gate adds to the report. */
export interface Outcome<Part> {
  readonly findings: readonly Finding[];
  readonly report: Part;
}
