/** A table that the terminal and the summary both show. Only its cells hold users' text. */
export interface Listing {
  readonly title: string;
  /** A `name` is shown as code, and the others as prose. */
  readonly columns: readonly { readonly title: string; readonly name?: true }[];
  readonly rows: readonly (readonly string[])[];
  /** How many rows there would be, where some are left out. */
  readonly total?: number;
  /** The terminal may show only the first rows. */
  readonly minor?: true;
}
