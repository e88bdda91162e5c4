/** In milliseconds: how long the work runs before progress shows, and how often that is redrawn. */
const DELAY = 500;
const REDRAW = 100;
const CLEAR_LINE = '\r\u001b[K';

/** One line on standard error that is drawn over and over. */
export class ProgressLine {
  readonly shows = process.stderr.isTTY && process.env.TERM !== 'dumb';
  #nextRedraw = DELAY;

  draw(text: string): void {
    if (!this.shows || performance.now() < this.#nextRedraw) return;
    this.#nextRedraw = performance.now() + REDRAW;
    process.stderr.write(CLEAR_LINE + text);
  }

  clear(): void {
    if (this.#nextRedraw > DELAY) process.stderr.write(CLEAR_LINE);
  }
}
