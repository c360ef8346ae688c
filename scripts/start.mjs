// `npm start`: set up, then run the command, which is `bench` unless another is named.
import "./setup.mjs";

const first = process.argv[2];
const asksAboutProgram = ["-h", "--help", "-V", "--version"].includes(first);
if (first === undefined || (first.startsWith("-") && !asksAboutProgram)) {
  process.argv.splice(2, 0, "bench");
}
// npm moves to the package's root, but paths mean what they meant where they were typed.
process.chdir(process.env.INIT_CWD ?? ".");
await import("../dist/src/cli/main.js");
