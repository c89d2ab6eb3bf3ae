import { i18n } from "../../src/rules/state/text";
import { printError } from "../output";

/** npm passes on a Ctrl+C that the command has had already. */
const SAME_PRESS_MS = 1000;

/** The first Ctrl+C aborts the signal, so that the run can clean up. A second one ends the process. */
export function watchInterrupts(): AbortSignal {
  const controller = new AbortController();
  let first = 0;
  const interrupt = () => {
    first ||= Date.now();
    controller.abort();
    if (Date.now() - first < SAME_PRESS_MS) return;
    printError(i18n("cli.verify.abandoned"));
    process.exit(130);
  };
  for (const name of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(name, interrupt);
  return controller.signal;
}
