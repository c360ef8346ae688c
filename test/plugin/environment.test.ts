import { expect, test } from "vitest";
import { environmentFor } from "../../src/plugin/environment.js";

const named = (names) => Object.fromEntries(names.split(/\s+/).map((name) => [name, "x"]));
const secret =
  named(`OPENAI_API_KEY OPENAI_APIKEY AWS_SECRET_ACCESS_KEY AWS_ACCESS_KEY_ID GITHUB_TOKEN
  npm_config__authToken PGPASSWORD DB_PASSWD MYSQL_PWD client_secret KEY GOOGLE_APPLICATION_CREDENTIALS`);
const ordinary = named(
  "PATH HOME PWD OLDPWD LANG TOKENIZERS_PARALLELISM MONKEY KEYBOARD JAVA_HOME",
);

test("a folder gets no variable whose name marks it as secret, and anything else gets all", () => {
  const all = { ...secret, ...ordinary };
  expect(environmentFor({ folder: "alice" }, all)).toEqual(ordinary);
  expect(environmentFor({}, all)).toEqual(all);
});
