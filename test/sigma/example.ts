import fs from 'node:fs';
import { ROOT } from '../support/project.js';

const FOLDER = `${ROOT}/examples/sigma/rules`;

/** The rule files of examples/sigma, as if under `rules/`. */
export const EXAMPLE = Object.fromEntries(
  fs.readdirSync(FOLDER).map((name) => [`rules/${name}`, fs.readFileSync(`${FOLDER}/${name}`, 'utf8')]),
);
export const ARCHIVE = 'rules/archive-with-password.yml';
export const ARCHIVE_TITLE = 'Archive made with a password';
/** With a misspelt program, so that the rule fails its first case. */
export const BROKEN = { [ARCHIVE]: EXAMPLE[ARCHIVE].replace("'\\7z.exe'", "'\\7x.exe'") };
