// Counts the time until the story's next event. It stands still while the page is out of sight.

/** A longer delay overflows, and fires at once. */
export const LONGEST_DELAY_MS = 2 ** 31 - 1;

export class Clock {
  /** @type {number | null} */
  #due = null;
  /** The time counted before the page was last hidden, and since when it has been in sight. */
  #counted = 0;
  /** @type {number | null} */
  #since = null;
  #timeout = 0;
  #isHeld = false;
  #onDue;

  /** @param {() => void} onDue */
  constructor(onDue) {
    this.#onDue = onDue;
    document.addEventListener("visibilitychange", () => this.#run(this.#spent()));
  }

  /** @param {number | null} due In milliseconds from now. */
  set(due) {
    this.#due = due;
    this.#run(0);
  }

  /** @param {boolean} isHeld Whether the story is waiting for a key. */
  hold(isHeld) {
    if (isHeld === this.#isHeld) return;
    this.#isHeld = isHeld;
    this.#run(this.#spent());
  }

  /** The time that the game has yet to be told of, short of the event itself. */
  get waited() {
    return this.#due === null ? 0 : Math.min(Math.floor(this.#spent()), this.#due - 1);
  }

  /** The time of the event, if it has come. */
  get arrived() {
    return this.#due !== null && this.#timeout === 0 && this.#since !== null ? this.#due : null;
  }

  #spent() {
    return this.#counted + (this.#since === null ? 0 : performance.now() - this.#since);
  }

  /** @param {number} counted */
  #run(counted) {
    clearTimeout(this.#timeout);
    [this.#counted, this.#since, this.#timeout] = [counted, null, 0];
    if (this.#due === null || document.hidden || this.#isHeld) return;
    this.#since = performance.now();
    const arrive = () => {
      this.#timeout = 0;
      this.#onDue();
    };
    this.#timeout = window.setTimeout(arrive, Math.min(this.#due - counted, LONGEST_DELAY_MS));
  }
}
