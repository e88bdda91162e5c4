import { internalError, runGate } from '../gate/gate.js';
import { defaultSettings } from '../settings/settings.js';
import { UsageError } from '../settings/usage.js';
import type { Finding } from '../report/finding.js';
import { type Report, reportOf } from '../report/report.js';
import { noBase } from '../source/base.js';
import { globBase, isGlob } from '../source/find.js';
import { GitError } from '../source/git.js';
import { isFinding, Tree } from '../source/tree.js';
import { findBase, lostBase } from './checkout/base.js';
import { type Checkout, placeIn } from './checkout/checkout.js';
import { onHead } from './publish/head-lines.js';
import { FetchError, Objects } from './checkout/objects.js';
import { openCheckout } from './checkout/open.js';
import { testedCommit } from './checkout/tested.js';
import { type WorkflowEvent, readEvent } from './event.js';
import { formerInputs } from './former-inputs.js';
import { type GateInputs, readInputs } from './inputs.js';
import type { Job } from './job.js';

export interface ActionResult {
  readonly report: Report;
  /** The same report for people to read, with its findings placed in the head commit. */
  readonly forReviewers: Report;
  /** The commit that gets the check run. */
  readonly head?: string;
  /** What a reader of the result should know about the run. */
  readonly notes: readonly string[];
}

/** Gets the files and the base, and runs the gate. Never throws: whatever goes wrong gives a failing report. */
export async function runAction(job: Job): Promise<ActionResult> {
  let objects: Objects | undefined;
  let head: string | undefined;
  const notes: string[] = [];
  const note = (text: string): void => void notes.push(text);
  const resultOf = (report: Report, forReviewers = report): ActionResult => ({
    report,
    forReviewers,
    head,
    notes,
  });
  try {
    const event = readEvent();
    head = event.indirect ? undefined : event.head;
    if (event.instead) return resultOf(reportOf([event.instead]));
    const checkout = openCheckout(job, event, (sources) => (objects = new Objects(job, sources)), note);
    if (checkout instanceof Tree) return resultOf(await gateLooseFiles(job, event, checkout));

    head = testedCommit(event, checkout);
    if (event.indirect && checkout.commit === event.sha) {
      note(
        `Commit ${event.sha} of the default branch was tested, and no pull request. To test another commit, check it out before this step.`,
      );
    }
    const report = await gate(event, checkout, note);
    // The commit that the event names is the one that lacks its comparison.
    if (report.findings.some(({ code }) => code === 'setup/no-base')) head = event.head;
    return resultOf(report, { ...report, findings: onHead(report.findings, checkout, head) });
  } catch (error) {
    return resultOf(reportOf([findingOf(error)]));
  } finally {
    objects?.discard();
  }
}

function gateLooseFiles(job: Job, event: WorkflowEvent, tree: Tree): Promise<Report> {
  const inputs = readInputs((written) => placeIn(job.workspace, written));
  const lost = noBase(new GitError('the workspace holds no commit'), 'Run `actions/checkout` first.');
  return runGate({ ...inputs, tree, base: event.base && event.sha ? lost : undefined });
}

async function gate(event: WorkflowEvent, checkout: Checkout, note: (text: string) => void): Promise<Report> {
  const { tree } = checkout;
  const inputs = readInputs(checkout.place);
  const generated = generatedFolders(tree, inputs);
  for (const folder of generated) tree.allowUntracked(folder);
  const { rules = [], evidence = [] } = inputs.overrides ?? {};
  for (const path of [...rules, ...evidence]) tree.allowIgnored(globBase(path));

  const base = findBase(event, checkout, generated, note);
  const formerly =
    base && !isFinding(base) ? formerInputs(tree, base, inputs.overrides ?? {}, checkout.place) : undefined;
  const request = { ...inputs, tree, recordingTree: recordingTree(tree, inputs) };
  const run = runGate({ ...request, base, baseOverrides: formerly });
  // To the gate a failed fetch is an unreadable file, which it tolerates in a base. The stores know the real cause.
  // Without its base, the run must be made again to check everything.
  await Promise.allSettled([run]);
  const fault = checkout.fault();
  if (fault) throw fault;
  const baseFault = base && !isFinding(base) && (base.files.fault ?? base.ahead?.files.fault);
  return baseFault ? runGate({ ...request, base: lostBase(baseFault) }) : run;
}

/**
 * The folders that an earlier step may fill: those that the workflow names, and the default one. Never the root, where
 * other actions leave credentials that a pull request's settings could then name.
 */
function generatedFolders(tree: Tree, { overrides = {} }: GateInputs): string[] {
  const { rules = defaultSettings().rules, evidence = [] } = overrides;
  const isFolder = (path: string): boolean => {
    const entry = tree.locate(path);
    return !isFinding(entry) && entry.kind === 'folder';
  };
  return [...rules, ...evidence]
    .map((path) => (isGlob(path) && !isFolder(path) ? globBase(path) : path))
    .filter((folder) => folder !== '' && isFolder(folder));
}

/**
 * An earlier step may fill the folders of recordings that the workflow names. Only replay may read those files, as it
 * shows no text of them: a pull request's settings could otherwise name one as a rule file, and have it quoted.
 */
function recordingTree(tree: Tree, { overrides: { recordings = [], benign = [] } = {} }: GateInputs): Tree {
  const copy = tree.copy();
  for (const path of [...recordings, ...benign].map(globBase)) if (path !== '') copy.allowUntracked(path);
  return copy;
}

function findingOf(error: unknown): Finding {
  if (error instanceof UsageError) {
    return { level: 'error', code: 'setup/wrong-settings', message: error.message, file: error.file };
  }
  if (!(error instanceof GitError)) return internalError(error);
  const [verb, cure] =
    error instanceof FetchError
      ? ['fetched', error.cure]
      : ['read', 'The job needs git 2.31 or later, and either a sound checkout or none.'];
  const message = `The repository could not be ${verb}, so nothing is proved: ${error.message}. ${cure}`;
  return { level: 'error', code: 'setup/checkout', message };
}
