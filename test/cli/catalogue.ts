import { loginFile, logins } from '../support/rules.js';

export const PASSING = { 'rules/a.yml': loginFile() };
export const FAILING = { 'rules/a.yml': loginFile({ tests: logins('root', 'alice') }) };

/** Makes the command line take its output for a terminal of 12 rows. */
export const AS_TERMINAL = {
  NODE_OPTIONS: '--import=data:text/javascript,Object.assign(process.stdout,{isTTY:true,rows:12,columns:100})',
  NO_COLOR: '',
  TERM: 'xterm',
};
