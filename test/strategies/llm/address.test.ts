import { expect, test } from "vitest";
import { shownPart } from "../../../strategies/llm/address.js";
import { workspace } from "../../support/cli.js";
import { modelServer, withoutModelVariables } from "../../support/model-server.js";

const { run, json, write, read } = workspace();
withoutModelVariables();
write("list.txt", ["sea", "tea", "jazz"]);

const [ONE, OTHER] = ["hush-0123456789ab", "hush-ba9876543210"];
const specAt = ({ origin }, part) => `llm:model=m,url=${origin}/${part}/v1`;
const bench = (spec, games, out) =>
  run(["bench", spec, ...`--words list.txt --games ${games} --out ${out} --resume`.split(" ")]);

test("a secret in the path reaches the server, and nothing that is shown or saved", async () => {
  const server = await modelServer();
  const specs = [specAt(server, ONE), specAt(server, OTHER), `mine=${specAt(server, ONE)}`];
  const commands = [
    ["bench", ...specs, "--baseline", specs[1], "--out", "all.jsonl", "--format", "json"],
    ["check", specs[0], "--format", "json"],
    ["watch", specs[0], "--word", "sea"],
  ];
  for (const command of commands) {
    const { status, stdout, stderr } = await run([...command, "--words", "list.txt"]);
    expect(status, stderr).toBe(0);
    expect(stdout + stderr).not.toContain("hush");
  }
  expect(read("all.jsonl")).not.toContain("hush");
  expect(server.requests[0].path).toBe(`/${ONE}/v1/chat/completions`);
  const { results } = await json(["compare", "all.jsonl"]);
  expect(results.map(({ strategy }) => strategy).sort()).toEqual(
    [specAt(server, shownPart(ONE)), specAt(server, shownPart(OTHER)), "mine"].sort(),
  );
});

test.each(["", "mine="])(
  "%sllm resumes only with the same secret, even if that was saved",
  async (label) => {
    const server = await modelServer();
    const out = `resumed${label.length}.jsonl`;
    await bench(label + specAt(server, ONE), 1, out);
    const refused = await bench(label + specAt(server, OTHER), 2, out);
    expect(refused.stderr).toMatch(/^(?!.*hush).*holds a different run/s);
    write(out, read(out).replaceAll(shownPart(ONE), ONE));
    expect(JSON.stringify(await json(["compare", out]))).not.toContain("hush");
    expect((await bench(label + specAt(server, ONE), 2, out)).status).toBe(0);
    expect((await json(["compare", out])).results).toMatchObject([{ games: 2 }]);
  },
);
