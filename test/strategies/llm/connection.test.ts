import dns from "node:dns";
import { expect, test, vi } from "vitest";
import { benchModel, modelServer, withoutModelVariables } from "../../support/model-server.js";

withoutModelVariables();

test("HTTP_PROXY gets the requests for a server over HTTP", async () => {
  const proxy = await modelServer();
  vi.stubEnv("HTTP_PROXY", proxy.origin.replace("//", "//me:word@"));
  expect((await benchModel({ url: "http://model.invalid/v1" })).results[0].wins).toBe(1);
  expect(proxy.requests[0]).toMatchObject({
    path: "http://model.invalid/v1/chat/completions",
    headers: { "proxy-authorization": `Basic ${btoa("me:word")}` },
  });
});

test("HTTPS_PROXY is asked for a tunnel, and does not see the key", async () => {
  const proxy = await modelServer();
  vi.stubEnv("HTTPS_PROXY", proxy.origin);
  vi.stubEnv("MINE", "hush-mine");
  await expect(
    benchModel({ url: "https://model.invalid/v1" }, ",keyEnv=MINE,retries=0"),
  ).rejects.toThrow(/Proxy response \(403\)/);
  expect(proxy.tunnels).toMatchObject([{ url: "model.invalid:443" }]);
  expect(JSON.stringify(proxy.tunnels)).not.toContain("hush");
});

test.each([
  ["127.0.0.1", undefined],
  ["localhost", undefined],
  ["eu.model.invalid", "other.invalid, model.invalid"],
])("%s is reached directly, with NO_PROXY=%s", async (host, exceptions) => {
  const [proxy, server] = [await modelServer(), await modelServer()];
  vi.stubEnv("HTTP_PROXY", proxy.origin);
  vi.stubEnv("NO_PROXY", exceptions);
  // Every name leads to loopback, so no name server is asked.
  const { lookup } = dns;
  vi.spyOn(dns, "lookup").mockImplementation((_, ...rest) => lookup("127.0.0.1", ...rest));
  const report = await benchModel({ url: server.url.replace("127.0.0.1", host) });
  expect([report.results[0].wins, proxy.requests, proxy.tunnels]).toEqual([1, [], []]);
});

test("a proxy's address that cannot be read is refused, and not shown", async () => {
  vi.stubEnv("HTTP_PROXY", "me:hush@127.0.0.1:1");
  await expect(benchModel({ url: "http://model.invalid/v1" })).rejects.toMatchObject({
    code: "BAD_OPTION",
    message: expect.stringMatching(/^(?!.*hush).*HTTP_PROXY must look like/),
  });
});
