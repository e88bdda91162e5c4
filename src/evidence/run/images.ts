import type { Finding } from '../../report/finding.js';
import { type Entry, folderOf, isFinding } from '../../source/tree.js';
import { sha256 } from '../../text/bytes.js';
import { checkImages, type Image } from '../checks/manifest.js';
import { error, type Fault } from '../fault.js';
import { LFS_POINTER, MOST_POINTER_BYTES, oidIn } from '../../text/lfs.js';
import type { Capture } from '../records.js';
import { type CachedTree, isEntry, type Neighbour } from './cached-tree.js';

export const MOST_IMAGE_BYTES = 64 * 2 ** 20;

/** A manifest's path, and the images that it lists. */
type Listing = readonly [manifest: string, captures: readonly Capture[]];

function imagesOf([manifest, captures]: Listing, tree: CachedTree): (Neighbour | undefined)[] {
  return captures.map(({ file }) => tree.within(folderOf(manifest), file));
}

/** Announces the images of all manifests, so that one fetch brings them. */
export function prefetchImages(manifests: readonly Listing[], tree: CachedTree): void {
  tree.source.prefetch(manifests.flatMap((listing) => imagesOf(listing, tree).filter(isEntry)));
}

/** Hashes the images that a manifest lists, and compares. */
export function imageFaults(manifest: string, captures: readonly Capture[], tree: CachedTree): Fault[] {
  const found = imagesOf([manifest, captures], tree);
  const unread: Fault[] = [];
  const known = new Map<string, Image>();
  const images = found.map((neighbour, index): Image | undefined => {
    if (typeof neighbour !== 'object') return neighbour;
    const image = isFinding(neighbour) ? neighbour : (known.get(neighbour.real) ?? hashed(neighbour));
    if (typeof image === 'string' || !isFinding(image)) return image;
    unread.push(error(image.code, `/captures/${index}/file`, `The image ${image.message}`));
    return 'unread';
  });
  return checkImages(captures, images).concat(unread);

  function hashed(entry: Entry): Image | Finding {
    const bytes = tree.source.read(entry, MOST_IMAGE_BYTES);
    if (isFinding(bytes)) return bytes;
    const image = imageOf(bytes);
    known.set(entry.real, image);
    return image;
  }
}

/** A Git LFS pointer names the hash of the image that it stands for. */
function imageOf(bytes: Uint8Array): Image {
  const start = String.fromCharCode(...bytes.subarray(0, MOST_POINTER_BYTES));
  if (!LFS_POINTER.test(start)) return { sha256: sha256(bytes) };
  const oid = oidIn(start);
  return oid === undefined ? 'lfs-pointer' : { sha256: oid };
}
