import { internalError, runGate } from '../gate/gate.js';
import { defaultSettings } from '../gate/settings.js';
import { UsageError } from '../gate/usage.js';
import type { Finding } from '../report/finding.js';
import { type Report, reportOf } from '../report/report.js';
import { globBase, isGlob } from '../source/find.js';
import { GitError } from '../source/git.js';
import { isFinding, type Tree } from '../source/tree.js';
import { treeAround } from '../source/typed.js';
import { findBase, lostBase } from './checkout/base.js';
import { type Checkout, fetchedCheckout, placeIn } from './checkout/checkout.js';
import { existingCheckout, findCheckout } from './checkout/existing.js';
import { onHead } from './checkout/head-lines.js';
import { Objects, type ObjectSources } from './checkout/objects.js';
import { type Event, readEvent } from './event.js';
import { type Asked, readInputs } from './inputs.js';
import type { Job } from './job.js';

export interface Judgement {
  readonly report: Report;
  /** The same report for people to read, with its findings placed in the head commit. */
  readonly shown: Report;
  /** The commit that gets the check run. */
  readonly head?: string;
  /** Something about the run that a reader of the result should know. */
  readonly note?: string;
}

/** Gets the files and the base, and runs the gate. Never throws: whatever goes wrong gives a failing report. */
export async function judge(job: Job): Promise<Judgement> {
  let event: Event = {};
  let objects: Objects | undefined;
  const plain = (report: Report): Judgement => ({ report, shown: report, head: event.head });
  try {
    event = readEvent();
    if (event.instead) return plain(reportOf([event.instead]));
    const checkout = openCheckout(job, event, (sources) => (objects = new Objects(job, sources)));
    if (checkout === undefined) {
      const asked = readInputs((written) => placeIn(job.workspace, written));
      return plain(await runGate({ ...asked, tree: treeAround(job.workspace) }));
    }

    const report = await gate(event, checkout);
    const { commit } = checkout;
    const shown = { ...report, findings: onHead(report.findings, checkout, event.head) };
    const isOther = event.sha !== undefined && commit !== event.sha && commit !== event.head;
    const note = isOther
      ? `The workspace holds commit ${commit}, which was checked in place of ${event.sha}.`
      : undefined;
    return { report, shown, head: event.head, note };
  } catch (error) {
    return plain(reportOf([findingOf(error)]));
  } finally {
    objects?.discard();
  }
}

/** Nothing away from a runner, where a plain folder is all there is. */
function openCheckout(job: Job, event: Event, objectsFrom: (sources: ObjectSources) => Objects): Checkout | undefined {
  const root = findCheckout(job, event);
  if (root !== undefined) return existingCheckout(job, root, objectsFrom);
  const { repositoryUrl } = job;
  if (repositoryUrl === undefined || !process.env.GITHUB_SHA) return undefined;
  if (event.sha === undefined) throw new GitError('`GITHUB_SHA` is not the id of a commit');
  return fetchedCheckout(job, event.sha, objectsFrom({ sampleId: event.sha, remotes: () => [repositoryUrl] }), event);
}

async function gate(event: Event, checkout: Checkout): Promise<Report> {
  const { tree } = checkout;
  const asked = readInputs(checkout.place);
  const generated = generatedFolders(tree, asked);
  for (const folder of generated) tree.vouch(folder);

  const base = findBase(event, checkout, generated);
  const run = runGate({ ...asked, tree, base });
  // The gate takes a failed fetch for a fault in a file, and forgives those in a base. So ask the stores afterwards.
  await Promise.allSettled([run]);
  const fault = checkout.fault();
  if (fault) throw fault;
  const baseFault = base && !isFinding(base) && base.files.fault;
  return baseFault ? runGate({ ...asked, tree, base: lostBase(baseFault) }) : run;
}

/**
 * The folders that an earlier step may fill: those that the workflow names, and the default one. Never the root, where
 * other actions leave credentials that a pull request's settings could then name.
 */
function generatedFolders(tree: Tree, { overrides = {} }: Asked): string[] {
  const { rules = defaultSettings().rules, evidence = [] } = overrides;
  const isFolder = (path: string): boolean => {
    const entry = tree.locate(path);
    return !isFinding(entry) && entry.kind === 'folder';
  };
  return [...rules, ...evidence]
    .map((path) => (isGlob(path) && !isFolder(path) ? globBase(path) : path))
    .filter((folder) => folder !== '' && isFolder(folder));
}

function findingOf(error: unknown): Finding {
  if (error instanceof UsageError) return { level: 'error', code: 'setup/wrong-settings', message: error.message };
  if (!(error instanceof GitError)) return internalError(error);
  const message =
    `The repository could not be read, so nothing is proved: ${error.message}. ` +
    'The job needs git 2.31 or later, and the permission `contents: read`.';
  return { level: 'error', code: 'setup/checkout', message };
}
