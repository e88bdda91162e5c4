export type Kind = 'file' | 'folder' | 'link' | 'other';

/**
 * Raw storage under a `Tree`: the disk, or a commit. A path is relative to the root, with `/`, and leads through no
 * link; the root itself is the empty path. Methods throw when the storage does.
 */
export interface Store {
  /** What the path itself is, not what it links to. */
  kind(path: string): Kind | undefined;
  list(folder: string): ReadonlyMap<string, Kind>;
  /** Where a link points, with `/`: relative to its own folder, or absolute. */
  target(link: string): string;
  /** Gives nothing for a file of more than `limit` bytes. */
  read(file: string, limit: number): Uint8Array | undefined;
  /** The absolute path of a file that lies on the disk. */
  diskPath?(file: string): string | undefined;
  /** Announces files about to be read, for a store that fetches them faster together. */
  prefetch?(files: readonly string[]): void;
}
