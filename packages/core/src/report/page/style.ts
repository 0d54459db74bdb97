export const STYLE = `
:root { color-scheme: light dark; --page: #fff; --ink: #1f2328; --faint: #59636e; --line: #d1d9e0; --panel: #f6f8fa;
  --good: #1a7f37; --bad: #cf222e; --unsure: #9a6700; --accent: #0969da; --judge: #8250df; }
@media (prefers-color-scheme: dark) {
  :root { --page: #0d1117; --ink: #f0f6fc; --faint: #9198a1; --line: #3d444d; --panel: #151b23;
    --good: #3fb950; --bad: #f85149; --unsure: #d29922; --accent: #4493f8; --judge: #ab7df8; }
}
body { margin: 0; background: var(--page); color: var(--ink); font: 15px/1.5 system-ui, sans-serif; }
main { max-width: 1100px; margin: auto; padding: 24px 16px 64px; }
h1 { font-size: 1.4em; padding: 10px 16px; border-left: 6px solid var(--line); background: var(--panel); }
h1.good { border-color: var(--good); } h1.bad { border-color: var(--bad); } h1.unsure { border-color: var(--unsure); }
h2 { font-size: 1.1em; margin: 28px 0 8px; }
code, pre { font: 13px/1.45 ui-monospace, monospace; overflow-wrap: anywhere; }
pre { background: var(--panel); padding: 10px; border-radius: 6px; white-space: pre-wrap; margin: 4px 0; }
.diff span { display: block; min-height: 1.45em; }
.added { background: color-mix(in srgb, var(--good) 20%, transparent); }
.removed { background: color-mix(in srgb, var(--bad) 20%, transparent); }
.hunk, .tags, .notes, #count, .key, #legend { color: var(--faint); }
.scroll { overflow-x: auto; }
table { border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { border-bottom: 1px solid var(--line); padding: 5px 18px 5px 0; text-align: left; }
.columns { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(420px, 100%), 1fr)); gap: 0 28px; }
summary { cursor: pointer; padding: 3px 0; }
.plots { display: grid; grid-template-columns: repeat(auto-fill, minmax(300px, 1fr)); gap: 12px; }
figure { margin: 0; padding: 8px; background: var(--panel); border-radius: 6px; }
svg text { fill: var(--faint); font-size: 11px; } svg circle { fill: var(--accent); }
svg .line { fill: none; stroke: var(--accent); stroke-width: 1.5; }
.promotion { color: var(--good); stroke: var(--good); stroke-dasharray: 3 3; }
.judge { color: var(--judge); stroke: var(--judge); stroke-width: 2; }
.filters { display: flex; flex-wrap: wrap; gap: 8px; align-items: center; }
input, select, button { font: inherit; padding: 4px 8px; max-width: 100%; }
.case { border-bottom: 1px solid var(--line); }
.case summary { display: grid; grid-template-columns: 2fr 1fr 2fr; gap: 12px; align-items: center; }
.case summary:hover { background: var(--panel); }
#legend { padding-bottom: 8px; }
.notes, #legend { white-space: pre-wrap; overflow-wrap: anywhere; margin: 8px 0 0; }
.cell { display: inline-block; width: 20px; margin: 1px; border-radius: 4px; text-align: center;
  font: bold 12px/20px system-ui, sans-serif; color: var(--page); background: var(--unsure); }
.cell.ok { background: var(--good); } .cell.wrong { background: var(--bad); }
.cell.transport { background: var(--faint); } .cell.unjudged { background: var(--judge); }
`;
