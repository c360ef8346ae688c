import type { Questions, Setup } from "./worker.js";

/** Asks the worker a question. It resolves to nothing if the browser cannot run the worker. */
export type Ask = <Name extends keyof Questions>(
  name: Name,
  ...args: Parameters<Questions[Name]>
) => Promise<ReturnType<Questions[Name]> | undefined>;

export function startCoach(source: string, { known, lives, spelling }: Setup): Ask {
  const worker = new Worker(URL.createObjectURL(new Blob([source], { type: "text/javascript" })));
  const failure = new Promise<undefined>((resolve) => {
    worker.onerror = () => resolve(undefined);
  });
  worker.postMessage({ known, lives, spelling });
  return (name, ...args) =>
    new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = ({ data }) => resolve(data);
      failure.then(resolve);
      worker.postMessage([name, args], [port2]);
    });
}
