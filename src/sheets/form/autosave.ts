import { inputOf, isEdited, protectInput, type Input } from "./inputs";

const PAUSE_MS = 600;

interface Saver {
  /** Saves after any earlier edit. */
  later(input: Input): void;
  /** Sends the write at once, because the page is going. */
  now(input: Input): void;
}

/** Saves without waiting for an input to be left: notes at each pause, and any input when the page is left. */
export class Autosave {
  readonly #listening = new AbortController();
  /** The notes that have been typed in since they were last saved. */
  #unsaved?: Input;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly root: HTMLElement,
    private readonly saver: Saver,
  ) {
    const { signal } = this.#listening;
    for (const type of ["input", "compositionend"]) root.addEventListener(type, (e) => this.#onTyped(e), { signal });
    root.addEventListener("focusout", () => this.#flush(), { signal });
    for (const type of ["beforeunload", "pagehide"]) window.addEventListener(type, () => this.#onLeave(), { signal });
  }

  isWaitingFor(input: Input) {
    return this.#unsaved === input;
  }

  /** Call when an input is saved by other means. */
  forget(input: Input) {
    if (this.isWaitingFor(input)) this.#unsaved = undefined;
  }

  stop() {
    this.#flush();
    this.#listening.abort();
  }

  #onTyped(event: Event) {
    const input = inputOf(event);
    if (input?.type !== "textarea") return;
    protectInput(input);
    this.#unsaved = input;
    clearTimeout(this.#timer);
    if (!(event as InputEvent).isComposing) this.#timer = setTimeout(() => this.#flush(), PAUSE_MS);
  }

  #flush() {
    const input = this.#unsaved;
    this.#unsaved = undefined;
    if (input) this.saver.later(input);
  }

  #onLeave() {
    for (const input of this.root.querySelectorAll<Input>("[data-field]")) if (isEdited(input)) this.saver.now(input);
  }
}
