/** The first strategies have chosen colours. Later ones go round the hues by the golden angle. */
export const CHOSEN_COLORS = 12;

export function colorOf(place: number): string {
  if (place < CHOSEN_COLORS) return `var(--c${place})`;
  return `hsl(${Math.round(place * 137.5) % 360}, 60%, 50%)`;
}

export const STYLE = `
:root {
  color-scheme: light dark;
  --page: #fff; --card: #f5f6f8; --ink: #1b1f27; --soft: #5a6372; --rule: #dde1e7;
  --c0: #2563c9; --c1: #d9730d; --c2: #12896b; --c3: #c03d8f; --c4: #7550c9; --c5: #9a7b00;
  --c6: #0e8fb3; --c7: #8a5a3c; --c8: #62a814; --c9: #1d2f6f; --c10: #f08fa8; --c11: #8f1730;
  --loss: #cf3f3f; --ahead: #d8f0e2; --behind: #fadfdd;
}
@media (prefers-color-scheme: dark) {
  :root {
    --page: #12151b; --card: #1b2029; --ink: #e6e9ef; --soft: #9ba5b5; --rule: #2e3542;
    --c0: #6ea3ff; --c1: #ffa347; --c2: #3fcfa5; --c3: #f27fc5; --c4: #b197fc; --c5: #e3c74a;
    --c6: #56cbee; --c7: #c99d80; --c8: #a4e052; --c9: #d5dcff; --c10: #ffc2cf; --c11: #e0405f;
    --loss: #f47373; --ahead: #17402d; --behind: #4c2222;
  }
}
* { box-sizing: border-box; }
body { max-width: 1040px; margin: 0 auto; padding: 24px 16px 48px; background: var(--page); color: var(--ink);
  font: 15px/1.5 system-ui, sans-serif; overflow-wrap: break-word; }
h1 { margin: 0; color: var(--soft); font-size: 15px; font-weight: 500; }
.lead { margin: 2px 0 14px; font-size: clamp(19px, 3vw, 22px); font-weight: 600; line-height: 1.3; }
main { display: flex; flex-wrap: wrap; gap: 0 32px; }
main > section { flex: 100%; min-width: 0; }
main > section:has(> svg) { flex: 340px; max-width: 520px; }
h2 { margin: 28px 0 6px; font-size: 19px; }
h3 { margin: 0 0 4px; font-size: 15px; }
p, ul { margin: 6px 0; }
ul { padding-left: 20px; }
dl { display: grid; grid-template-columns: max-content minmax(0, 1fr); gap: 0 14px; margin: 0; }
dd { margin: 0; }
dt, .soft, summary { color: var(--soft); }
summary { cursor: pointer; }
code { display: block; margin: 6px 0; padding: 6px 10px; border: 1px solid var(--rule); border-radius: 6px; font-size: 13px; user-select: all; }
svg { display: block; width: 100%; height: auto; overflow: visible; font-size: 12px; }
.warning { padding: 8px 12px 8px 28px; border-left: 4px solid var(--c1); background: var(--card); }
/* A shadow at the right edge says that there is more, until the last column covers it. */
.scroll { container-type: inline-size; overflow-x: auto; background: linear-gradient(to left, var(--page) 50%, transparent) right / 48px 100% no-repeat local,
  linear-gradient(to left, var(--soft), transparent) right / 14px calc(100% - 2px) no-repeat; }
table { border-collapse: collapse; font-size: 15px; font-variant-numeric: tabular-nums; }
th, td { padding: 5px 10px; border-bottom: 1px solid var(--rule); text-align: right; white-space: nowrap; }
thead th { color: var(--soft); font-size: 13px; font-weight: 500; }
.left { text-align: left; }
.name { position: sticky; left: 0; background: var(--page); white-space: normal; font-weight: 600; }
.label { display: inline-flex; align-items: baseline; max-width: 100%; }
.label > span:last-child { min-width: 0; }
.dot { flex: none; width: 10px; height: 10px; margin-right: 6px; border-radius: 50%; }
table:has(.rate) { width: 100%; }
.rate { width: 22%; min-width: 100px; }
.rate div { position: relative; height: 10px; background: linear-gradient(to right, var(--color) var(--rate), var(--card) 0); }
.rate div::after { content: ""; position: absolute; inset: 1px calc(100% - var(--high)) 1px var(--low); border-inline: 1px solid;
  background: linear-gradient(currentColor 0 0) center / 100% 1.5px no-repeat; }
.grid { font-size: 13px; }
.grid th, .grid td { padding: 4px 6px; }
.grid .label { width: max-content; max-width: min(260px, 44vw); }
.grid .good[title] { background: var(--ahead); }
.grid .bad[title] { background: var(--behind); }
.legend { display: flex; flex-wrap: wrap; gap: 0 14px; font-size: 13px; }
.cards { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(100%, 300px), 1fr)); gap: 16px; }
.card { padding: 12px 14px; border-radius: 10px; background: var(--card); font-size: 14px; }
/* A table's container has a tenth of the table's width as its font size, so this asks whether the
   columns fit. If not, a row becomes its name and bar, and under them each figure with its heading. */
@container (width < 10em) {
  .stacks, .stacks tbody, .stacks thead { display: block; }
  .stacks thead tr { padding: 0; }
  .stacks thead th:not(.title) { display: none; }
  .stacks tr { display: flex; flex-wrap: wrap; justify-content: space-between; gap: 3px 6px; padding: 8px 0; border-bottom: 1px solid var(--rule); }
  .stacks th, .stacks td { padding: 0; border: 0; text-align: left; font-size: 14px; }
  .stacks tbody .name, .stacks .rate { order: -1; position: static; width: 100%; font-size: 15px; }
  .stacks td::before { content: attr(data-heading); display: block; color: var(--soft); font-size: 11px; }
}
`;
