import { onTestFinished } from "vitest";

/** For the rest of a test, this is the platform that is passed to the functions in src/system. */
export function passPlatform(platform) {
  const real = process.platform;
  Object.defineProperty(process, "platform", { value: platform });
  onTestFinished(() => {
    Object.defineProperty(process, "platform", { value: real });
  });
}
