import { project } from './project.js';
import { FILE } from './rules.js';

/** A project with one rule file. */
export const catalogue = (content, settings = '', files = {}) =>
  project({ [FILE]: content, ...(settings && { '.github/rulegate.yml': settings }), ...files });

export const survivors = (report) =>
  report.findings.filter(({ suggestion, code }) => suggestion && code.startsWith('mutant/'));
