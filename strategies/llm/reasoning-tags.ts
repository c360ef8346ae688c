// Models mark their reasoning with tags, which a server does not always take out of the reply.

const NAME = String.raw`(?:\w+[:_])?(?:think(?:ing)?|thoughts?|reason(?:ing)?|reflection|analysis|scratchpad)`;

const OPENING_TAGS = [
  String.raw`<${NAME}(?: \w+=[^<>]*)?>`,
  String.raw`\[${NAME}\]`,
  `◁${NAME}▷`,
  String.raw`<\|(?:begin_of_|start_)?${NAME}\|>`,
  String.raw`<\|channel\|?>${NAME}`,
];
const CLOSING_TAGS = [
  `</${NAME}>`,
  String.raw`\[/${NAME}\]`,
  `◁/${NAME}▷`,
  String.raw`<\|(?:end_of_|end_|/)${NAME}\|>`,
  String.raw`<\|channel\|>final|<channel\|>|assistantfinal`,
];

const CLOSING_TAG = new RegExp(CLOSING_TAGS.join("|"), "i");
const TAG = new RegExp(`(${[...CLOSING_TAGS, ...OPENING_TAGS].join("|")})`, "i");
const CONTROL_TAG = /<[|｜][^<>]*>|<\/s>|<\w+_of_\w+>|\[\/?(?:INST|TOOL_CALLS)\]/g;

/** What a model said outside its reasoning, without the tags that mark the parts of a chat. */
export function withoutReasoning(text: string): string {
  const [start, ...rest] = text.split(TAG);
  let kept = [start];
  let isInside = false;
  for (let at = 0; at < rest.length; at += 2) {
    const closes = CLOSING_TAG.test(rest[at]);
    // Some chat templates open the reasoning themselves, so a reply may have only the closing tag.
    if (closes && !isInside) kept = [];
    if (closes) kept.push(rest[at + 1]);
    isInside = !closes;
  }
  return kept.join("\n").replace(CONTROL_TAG, "\n").trim();
}
