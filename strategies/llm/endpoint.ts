// Decides where requests go, and which keys may go with them.
import { unescape as decoded } from "node:querystring";
import { badOption } from "../check-options.js";
import { LONG_PART, shownAddress, shownPart } from "./address.js";

type Environment = Readonly<Record<string, string | undefined>>;

export interface Endpoint {
  /** The address of the chat completions, with the query that the user gave. */
  readonly url: URL;
  /** The server's address for messages. It has no query or long part, since those may hold a key. */
  readonly name: string;
  readonly headers: Readonly<Record<string, string>>;
  /** What to tell the user if the server answers that the key is wrong. */
  readonly keyAdvice: string;
  /** Some servers quote what they were sent, so their text passes through this. */
  hideSecrets(text: string): string;
}

const OPENAI_ORIGIN = "https://api.openai.com";
const SECRET_NAME = /key|token|secret|passw|pwd|credential|auth|cookie|^sig|signature|^code$/i;
/** A value of this length is taken for a secret, whatever its name. */
const LONG_VALUE = 20;
/** A key as short as "x" is only a placeholder. */
const SHORTEST_SECRET = 4;

const secretsAmong = (fields: Iterable<[name: string, value: string]>): string[] =>
  [...fields]
    .filter(([name, value]) => SECRET_NAME.test(name) || value.length >= LONG_VALUE)
    .map(([, value]) => value);

function parseUrl(typed: string, environment: Environment): URL {
  const address = typed || environment.OPENAI_BASE_URL;
  if (!address) {
    throw badOption(
      [
        "It needs a server. Give the option url, or set OPENAI_BASE_URL.",
        "  Ollama:     llm:model=llama3.2,url=http://localhost:11434/v1",
        "  llama.cpp:  llm:model=local,url=http://localhost:8080/v1",
        "  OpenAI's hosted service, with its key in OPENAI_API_KEY:",
        "              llm:model=gpt-4o-mini,url=https://api.openai.com/v1",
      ].join("\n"),
    );
  }
  const url = URL.parse(address);
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password)
    throw badOption(
      "The server's address must look like http://localhost:8080/v1, with no password. Put a key in an environment variable, and name that with the option keyEnv.",
    );
  const isVersion = ([name, value]: [string, string]): boolean =>
    name === "api-version" && value.length < LONG_VALUE;
  if (typed && ![...url.searchParams].every(isVersion))
    throw badOption(
      "The query of the option url may hold only a short api-version. Anything else could be a key, and options are shown in reports and saved with the run. Put the address in OPENAI_BASE_URL instead, which is neither shown nor saved.",
    );
  return url;
}

/** The headers that OpenAI's own clients take from the environment. */
function openAiHeaders(environment: Environment): [string, string][] {
  const key = environment.OPENAI_API_KEY?.trim();
  const custom = (environment.OPENAI_CUSTOM_HEADERS ?? "").matchAll(/^([^:\n]+):(.*)/gm);
  return [
    ["authorization", key ? `Bearer ${key}` : ""],
    ["openai-organization", environment.OPENAI_ORG_ID ?? ""],
    ["openai-project", environment.OPENAI_PROJECT_ID ?? ""],
    ...Array.from(custom, ([, name, value]): [string, string] => [name, value]),
  ];
}

function keyIn(variable: string, environment: Environment): string {
  const key = environment[variable]?.trim();
  if (key) return key;
  // The message leaves out the name, in case the user typed the key itself.
  throw badOption(
    "The variable that the option keyEnv names is not set. Put the key in a variable and give its name, as in keyEnv=MY_SERVER_KEY.",
  );
}

/** Of two headers with one name, the later is kept. */
function checkHeaders(fields: readonly [string, string][]): Record<string, string> {
  const headers = new Headers();
  try {
    for (const [name, value] of fields) if (value.trim()) headers.set(name.trim(), value);
  } catch {
    // The error that was caught would quote the key.
    throw badOption(
      "The key, or a header from OPENAI_ORG_ID, OPENAI_PROJECT_ID or OPENAI_CUSTOM_HEADERS, has a character that cannot be sent, such as a line break. Set the variable again.",
    );
  }
  return Object.fromEntries(headers);
}

/** A pattern for a character as it is, URL-encoded once or more, or escaped as in JSON. */
function spellingsOf(character: string): string {
  const code = (character.codePointAt(0) as number).toString(16);
  const encoded = Buffer.from(character)
    .toString("hex")
    .replace(/../g, "%(?:25)*$&")
    .replace(/[a-f]/g, (digit) => `[${digit}${digit.toUpperCase()}]`);
  return `(?:${encoded}|\\\\?\\u{${code}}${character === " " ? "|\\+" : ""})`;
}

function secretHider(url: URL, headers: Record<string, string>): Endpoint["hideSecrets"] {
  const keys = [
    ...secretsAmong(url.searchParams),
    ...secretsAmong(Object.entries(headers)).map((value) => value.replace(/^(Bearer|Basic) /i, "")),
  ];
  const replacements = [
    [url.search, "?[the query]"],
    ...keys.map((key) => [key, "[the key]"]),
    ...(url.pathname.match(LONG_PART) ?? []).map((part) => [decoded(part), shownPart(part)]),
  ]
    .filter(([secret]) => secret.length >= SHORTEST_SECRET)
    // One secret may hold another.
    .sort(([one], [other]) => other.length - one.length)
    .map(([secret, mark]) => ({
      pattern: new RegExp(Array.from(secret, spellingsOf).join(""), "gu"),
      mark,
    }));
  return (text) =>
    replacements.reduce((rest, { pattern, mark }) => rest.replace(pattern, mark), text);
}

function keyAdviceFor(keyEnv: string, getsOpenAiKey: boolean): string {
  if (keyEnv) return `Check the key in ${keyEnv}.`;
  if (getsOpenAiKey) return "Check that OPENAI_API_KEY holds this server's key.";
  return "No key was sent, because OPENAI_API_KEY goes only to the server in OPENAI_BASE_URL, or to OpenAI if that is not set. Name the variable that holds this server's key, as in keyEnv=MY_SERVER_KEY.";
}

export function endpointFor(
  { url: typed, keyEnv }: { readonly url: string; readonly keyEnv: string },
  environment: Environment,
): Endpoint {
  const url = parseUrl(typed, environment);
  // Some services show their users the whole address, and others only its start.
  const base = url.pathname.replace(/(\/chat\/completions)?\/*$/, "");
  url.pathname = `${base}/chat/completions`;
  const getsOpenAiKey =
    url.origin === URL.parse(environment.OPENAI_BASE_URL || OPENAI_ORIGIN)?.origin;
  const headers = checkHeaders([
    ...(getsOpenAiKey ? openAiHeaders(environment) : []),
    ["authorization", keyEnv && `Bearer ${keyIn(keyEnv, environment)}`],
  ]);
  return {
    url,
    name: shownAddress(url.origin + base),
    headers,
    keyAdvice: keyAdviceFor(keyEnv, getsOpenAiKey),
    hideSecrets: secretHider(url, headers),
  };
}
