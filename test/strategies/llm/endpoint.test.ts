import { expect, test, vi } from "vitest";
import { shownAddress } from "../../../strategies/llm/address.js";
import { endpointFor } from "../../../strategies/llm/endpoint.js";
import { workspace } from "../../support/cli.js";
import {
  benchModel,
  completion,
  modelServer,
  serverError,
  specFor,
  withoutModelVariables,
} from "../../support/model-server.js";

const { run, read, write } = workspace();
write("list.txt", ["sea"]);
withoutModelVariables();

const OPENAI = {
  OPENAI_API_KEY: "hush-key",
  OPENAI_ORG_ID: "org-1",
  OPENAI_PROJECT_ID: "project-1",
  OPENAI_CUSTOM_HEADERS: "X-Team: red\r\napi-key: hush-header",
};
const HEADERS = {
  authorization: "Bearer hush-key",
  "openai-organization": "org-1",
  "openai-project": "project-1",
  "x-team": "red",
  "api-key": "hush-header",
};

const bench = (spec, env, ...flags) =>
  run(["bench", spec, "--words", "list.txt", ...flags], "", env);

// This makes no request, so it can name real hosts.
test.each([
  ["https://api.openai.com/v1", undefined, true],
  ["https://API.openai.com:443/other", "", true],
  ["http://api.openai.com/v1", undefined, false],
  ["https://api.openai.com.example.invalid/v1", undefined, false],
  ["https://api.openai.com/v1", "https://a.invalid/v1", false],
  ["https://api.openai.com/v1", "not an address", false],
  ["", "https://a.invalid/v1", true],
  ["https://a.invalid/v2", "https://a.invalid/v1", true],
  ["https://a.invalid:8443/v1", "https://a.invalid/v1", false],
])("url=%s with OPENAI_BASE_URL=%s gets OpenAI's variables: %s", (url, base, getsThem) => {
  const { headers } = endpointFor({ url, keyEnv: "" }, { ...OPENAI, OPENAI_BASE_URL: base });
  expect(headers).toEqual(getsThem ? HEADERS : {});
});

test("another server gets only the key that keyEnv names, and its 401 says so", async () => {
  const home = await modelServer();
  const other = await modelServer(() => serverError(401, "Who are you?"));
  const env = { ...OPENAI, OPENAI_BASE_URL: home.url, MINE: " hush-mine\n" };
  const sentTo = ({ requests }) =>
    Object.fromEntries(Object.entries(requests.at(-1).headers).filter(([name]) => name in HEADERS));

  await bench(specFor(home), env);
  expect(sentTo(home)).toEqual(HEADERS);
  await bench(specFor(home, ",keyEnv=MINE"), env);
  expect(sentTo(home)).toEqual({ ...HEADERS, authorization: "Bearer hush-mine" });
  expect((await bench(specFor(other), env)).stderr).toMatch(/No key was sent.*keyEnv=/);
  expect(sentTo(other)).toEqual({});
  expect((await bench(specFor(other, ",keyEnv=MINE"), env)).stderr).toMatch(/the key in MINE/);
  expect(sentTo(other)).toEqual({ authorization: "Bearer hush-mine" });
});

test.each([
  ["/v1/", "/v1/chat/completions"],
  ["", "/chat/completions"],
  ["/gpt?api-version=2024-02-15-preview", "/gpt/chat/completions?api-version=2024-02-15-preview"],
  ["/gpt/chat/completions?api-version=1", "/gpt/chat/completions?api-version=1"],
])("an address that ends in %j is asked at %j", async (ending, path) => {
  const server = await modelServer();
  await benchModel({ url: server.origin + ending });
  expect(server.requests[0].path).toBe(path);
});

test("OPENAI_BASE_URL may have any query", async () => {
  const server = await modelServer();
  await bench("llm:model=m", { OPENAI_BASE_URL: `${server.origin}/gpt?t=1&b=a%2Cb` });
  expect(server.requests[0].path).toBe("/gpt/chat/completions?t=1&b=a%2Cb");
});

test.each([
  ["a query", ({ url }) => `url=${url}?api_key=hush`, /OPENAI_BASE_URL instead/],
  ["a long query", ({ url }) => `url=${url}?t=hush${"0".repeat(20)}`, /OPENAI_BASE_URL instead/],
  [
    "a long version",
    ({ url }) => `url=${url}?api-version=2024-10-21?key=hush0`,
    /OPENAI_BASE_URL instead/,
  ],
  ["any field", ({ url }) => `url=${url}?api-version=1&t=hush`, /OPENAI_BASE_URL instead/],
  ["a bare query", ({ url }) => `url=${url}?hush`, /OPENAI_BASE_URL instead/],
  ["the address", ({ url }) => `url=${url.replace("//", "//me:hush@")}`, /no password/],
  ["keyEnv", ({ url }) => `url=${url},keyEnv=hush`, /keyEnv names is not set/],
  ["an unknown option", ({ url }) => `url=${url},key=hush`, /no option "key"/],
  ["a variable with a line break", ({ url }) => `url=${url},keyEnv=BROKEN`, /cannot be sent/],
])("a key in %s is refused, and not shown", async (_, optionsFor, message) => {
  const server = await modelServer();
  const { status, stderr } = await bench(`llm:model=m,${optionsFor(server)}`, {
    BROKEN: "hush\nhush",
  });
  expect([status, server.requests]).toEqual([2, []]);
  expect(stderr).toMatch(message);
  expect(stderr).not.toContain("hush");
});

test.each([
  ["an answer", (text) => completion({ content: text, reasoning: text })],
  ["a refusal", (text) => completion({ refusal: text })],
  ["its reason for finishing", (text) => completion(text, { finish: `safety ${text}` })],
  ["its usage", (text) => completion(text, { usage: { [text]: [{ note: text }] } })],
  ["an error", (text) => serverError(404, text)],
  ["an error that is shortened", () => serverError(404, `${"x".repeat(990)} hush-key`)],
])("secrets that the server quotes in %s are not shown, logged or saved", async (_, replyWith) => {
  const server = await modelServer((_, number) => {
    const { path, headers } = server.requests[number];
    return replyWith(`${path} hush/query ${headers.authorization} ${headers["api-key"]}`);
  });
  const env = { ...OPENAI, OPENAI_BASE_URL: `${server.url}?t=hush&code=hush%2Fquery` };
  const flags = ["--out", "run.jsonl", "--force", "--format", "json"];
  const { stdout, stderr } = await bench("llm:model=m,log=log.jsonl", env, ...flags);
  expect(server.requests[0].path).toContain("code=hush%2Fquery");
  expect(read("log.jsonl")).toContain("Bearer [the key] [the key]");
  expect(stdout + stderr + read("log.jsonl") + read("run.jsonl")).not.toContain("hush");
});

test("a key is hidden however it is encoded", () => {
  const key = "hush/+= é.*(x)";
  const { hideSecrets } = endpointFor({ url: "http://a.invalid", keyEnv: "KEY" }, { KEY: key });
  const encoded = encodeURIComponent(key);
  for (const quoted of [
    key,
    encoded,
    encoded.toLowerCase(),
    encodeURIComponent(encoded),
    encodeURI(key),
    String(new URLSearchParams({ "": key })).slice(1),
    key.replace("/", "\\/"),
  ])
    expect(hideSecrets(`Bad key: ${quoted}!`)).toBe("Bad key: [the key]!");
});

const withoutHashes = (text) => text.replace(/…[\da-f]{8}/g, "…");

test.each([
  ["https://a-host-with-a-long-name.invalid/v1/", undefined],
  ["http://a.invalid/fifteen-letters/v1?api-version=2024-02-15-preview", undefined],
  ["http://a.invalid/sixteen--letters/v1/0123456789abcdefg?x", "http://a.invalid/…/v1/…?x"],
  ["a.invalid:80/sixteen--letters", "a.invalid:80/…"],
])("the address %s is shown as %s", (address, shown = address) =>
  expect(withoutHashes(shownAddress(address))).toBe(shown),
);

test("a long part of the address's path is in no error or log, even if the server quotes it", async () => {
  const server = await modelServer((_, number) =>
    serverError(404, `No ${server.requests[number].path} for hush:0123456789abcdef`),
  );
  const env = { OPENAI_BASE_URL: `${server.origin}/hush%3A0123456789abcdef/v1` };
  const { stderr } = await bench("llm:model=m,log=path.jsonl", env);
  expect(withoutHashes(stderr)).toContain(
    `${server.origin}/…/v1 failed: 404 No /…/v1/chat/completions for …`,
  );
  expect(stderr + read("path.jsonl")).not.toContain("hush");
});

test("nor is it in the command that resumes a stopped run", async () => {
  const server = await modelServer((_, number) =>
    number < 12 ? undefined : serverError(401, "Expired"),
  );
  const spec = `llm:model=m,url=${server.origin}/hush0123456789abcdef/v1`;
  write("several.txt", ["sea", "ease", "sees", "seas", "ass", "see"]);
  const { stdout, stderr } = await run([
    ...["bench", spec, `--baseline=${spec}`, "--words", "several.txt"],
    ...["--concurrency", "1", "--out", "stopped.jsonl"],
  ]);
  expect(stderr).toMatch(/put back what … hides.*\n.*….* --resume/);
  expect(stdout + stderr + read("stopped.jsonl")).not.toContain("hush");
});

test("a redirect is followed within the origin, and no further", async () => {
  const other = await modelServer();
  const to = (location) => ({ status: 307, headers: { location }, text: "" });
  const server = await modelServer((_, number) =>
    to(number === 0 ? "/moved" : `${other.url}?k=hush`),
  );
  vi.stubEnv("MINE", "hush-mine");
  await expect(benchModel(server, ",keyEnv=MINE")).rejects.toThrow(
    `redirects to another server, ${other.origin}. If`,
  );
  expect(server.requests).toMatchObject([
    {},
    { path: "/moved", headers: { authorization: "Bearer hush-mine" } },
  ]);
  expect(other.requests).toEqual([]);
});
