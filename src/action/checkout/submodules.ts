import path from 'node:path';
import type { ObjectSource } from '../../source/commit.js';
import { lineOf } from '../../source/git.js';
import { isEmptyFolder, originOf } from '../../source/submodules.js';
import type { Checkout } from './checkout.js';
import type { Objects } from './objects.js';

/** The objects of a base. A submodule's pinned commit comes from its checkout, or else from its server. */
export function withSubmodules(checkout: Checkout, objects: Objects = checkout.objects): ObjectSource {
  return {
    git: objects.git,
    fetch: (ids) => objects.fetch(ids),
    submodule({ path: folder, commit, url }) {
      if (isEmptyFolder(checkout.tree, folder)) return undefined;
      const git = checkout.checkedOut(folder);
      const inner = objects.another({
        sampleId: commit,
        borrowed: git && path.resolve(checkout.tree.root, folder, lineOf(git(['rev-parse', '--git-path', 'objects']))),
        remotes: () => new Set([url && addressOf(url, objects.url), git && originOf(git)].flatMap((at) => at || [])),
      });
      if (!inner.has(commit)) inner.fetch([commit], 1);
      return withSubmodules(checkout, inner);
    },
  };
}

/** A relative address starts at the parent's. One for SSH on the parent's host becomes HTTPS, as in `actions/checkout`. */
function addressOf(url: string, parent = ''): string {
  if (!URL.canParse(parent)) return url;
  if (/^\.\.?\//.test(url)) return new URL(url, `${parent}/`).href;
  const { hostname, origin } = new URL(parent);
  return url.replace(`git@${hostname}:`, `${origin}/`);
}
