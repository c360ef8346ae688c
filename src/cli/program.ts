import type { Command, CommandUnknownOpts } from "@commander-js/extra-typings";
import { HangmanError, isOutage, messageOf } from "../system/errors.js";
import { builtFile, loadNow } from "../system/package.js";
import { commander } from "./flags.js";
import { arrangeHelp, COMMANDS } from "./help.js";
import { Interrupted, type Io } from "./io.js";

/** Only the command that was asked for is loaded. Help and typos need them all. */
function commandsFor(typed: string): readonly string[] {
  if (COMMANDS.includes(typed)) return [typed];
  return ["-V", "--version"].includes(typed) ? [] : COMMANDS;
}

async function openOutput(command: CommandUnknownOpts, io: Io): Promise<void> {
  const flags = command.opts();
  const { output } = flags;
  if (typeof output !== "string") return;
  const { lockOutputFile } = await import("./output-file.js");
  io.outputFile = await lockOutputFile({ ...flags, output }, command.args);
}

function makeProgram(args: readonly string[], io: Io): Command {
  const { version, description } = loadNow("hangman-arena/package.json");
  const { stdout, stderr } = io.environment;
  const program = new commander.Command("hangman")
    .description(description)
    .version(version)
    .exitOverride()
    .hook("preAction", (_, command) => openOutput(command, io))
    .configureOutput({ writeOut: stdout.write.bind(stdout), writeErr: stderr.write.bind(stderr) })
    .showHelpAfterError("Add --help to see the usage.");
  for (const name of commandsFor(args[0]))
    loadNow(builtFile(`src/cli/${name}`)).define(program, io, args);
  [program, ...program.commands].forEach(arrangeHelp);
  return program;
}

function exitCodeFor(thrown: unknown, io: Io): number {
  if (thrown instanceof Interrupted) return thrown.exitCode;
  // Commander has printed its own message.
  if (thrown instanceof commander.CommanderError) return thrown.exitCode === 0 ? 0 : 2;
  for (const line of `error: ${messageOf(thrown)}`.split(/\n(?= {2})/)) io.tell(line);
  return thrown instanceof HangmanError && !isOutage(thrown) ? 2 : 1;
}

/** Runs one command line, and resolves to its exit status. */
export async function main(args: readonly string[], io: Io): Promise<number> {
  try {
    await makeProgram(args, io).parseAsync(args.length === 0 ? ["--help"] : args, { from: "user" });
    io.outputFile?.commit();
    return io.exitCode;
  } catch (thrown) {
    return exitCodeFor(thrown, io);
  } finally {
    io.outputFile?.close();
  }
}
