const PYTHON_FRAME = /^ +File "(?:.*[\\/])?(.+)", line (\d+)/;
/** The line on which Java or Node names an exception. Python's is the one after its frames. */
const EXCEPTION = /(?<=^Exception in thread ".*?" ).+|^[\w.]*(?:Error|Exception)(?:$|:| \[).*/;
const CAUSE = /(?<=^Caused by: ).+/;

/** Follows a bot's standard error, to say why the bot exited. */
export class BotError {
  /** The class and first line of its last exception, or else the last line that it wrote. */
  text = "";
  #isException = false;
  #place = "";

  read(line: string): void {
    const [, file, number] = PYTHON_FRAME.exec(line) ?? [];
    if (file) this.#place = ` (at ${file}:${number})`;
    // Stack frames are indented.
    if (!/^\S/.test(line) || /^Node\.js v\d/.test(line)) return;
    const text = line.trim();
    const exception = this.#place ? text + this.#place : EXCEPTION.exec(text)?.[0];
    const [cause = ""] = CAUSE.exec(text) ?? [];
    this.#place = "";
    this.#isException ||= exception !== undefined;
    if (exception || !this.#isException) this.text = exception ?? text;
    else if (!this.text.includes(cause)) this.text += `, caused by ${cause}`;
    // The message may begin on a line of its own.
    else if (/^\S+:$/.test(this.text)) this.text += ` ${text}`;
  }

  /** The bot has outlived any exception so far, so what it writes next is no part of one. */
  endException(): void {
    this.#isException = false;
  }
}
