/** The canvas reads its colours from here too. `--ramp` runs from barely warm to hot. */
export const STYLE = `
:root {
  color-scheme: light;
  --page: #f7f5f0; --panel: #fffefb; --line: #e3dfd5; --ink: #23201b; --soft: #6b655a; --accent: #b4400f;
  --code: #d9d5ca; --other: #e9e6de; --broken: #1558d6; --glow: #f2792f88;
  --ramp: #ead9b4, #f8c56e, #f58f45, #dc4a38, #931a4b;
  --sans: Inter, system-ui, sans-serif;
  --mono: "JetBrains Mono", ui-monospace, "SF Mono", "Cascadia Mono", Menlo, "DejaVu Sans Mono", monospace;
}
:root[data-theme="dark"] {
  color-scheme: dark;
  --page: #0d1017; --panel: #12161f; --line: #242b39; --ink: #e4e7ee; --soft: #929bad; --accent: #ffb45e;
  --code: #252d3d; --other: #181e29; --broken: #4fd8ff; --glow: #ff8a3ccc;
  --ramp: #362f58, #7a3473, #cb4760, #f68b42, #ffe08a;
}
* { box-sizing: border-box; margin: 0; }
[hidden] { display: none !important; }
body {
  height: 100vh; display: grid; grid-template: auto minmax(0, 1fr) / minmax(0, 1fr) clamp(360px, 35vw, 620px);
  background: var(--page); color: var(--ink); font: 13px/1.5 var(--sans), sans-serif;
}
button, input { font: inherit; color: inherit; background: none; border: 0; padding: 0; text-align: left; }
button { cursor: pointer; }
:focus-visible { outline: 2px solid var(--accent); outline-offset: 2px; border-radius: 3px; }

header { grid-column: 1 / -1; display: flex; align-items: center; gap: 18px; padding: 10px 16px; border-bottom: 1px solid var(--line); }
.brand { display: flex; align-items: center; gap: 9px; font-size: 16px; font-weight: 650; }
.brand::before { content: ""; width: 20px; height: 20px; border-radius: 50%; background: radial-gradient(#ffe08a 14%, #f68b42 34%, #cb4760 54%, #7a3473 74%); }
#crumbs { flex: 1; min-width: 0; overflow: hidden; white-space: nowrap; padding: 4px; color: var(--soft); font-size: 14px; }
#crumbs button:last-child, #crumbs button:hover { color: var(--ink); }
#find { width: min(240px, 30vw); padding: 5px 10px; border: 1px solid var(--line); border-radius: 7px; background: var(--panel); }
#theme { font-size: 19px; line-height: 1; color: var(--soft); }

main { display: flex; flex-direction: column; padding: 12px 12px 0; }
#stage { position: relative; flex: 1; overflow: hidden; border-radius: 6px; }
#stage:has(:focus-visible) { outline: 1px solid var(--soft); outline-offset: 3px; }
#map { position: absolute; width: 100%; height: 100%; outline: 0; cursor: pointer; transform-origin: 0 0; }
#hover, #cursor, #tip { position: absolute; pointer-events: none; border-radius: 3px; }
#names { position: absolute; inset: 0; pointer-events: none; }
#names span { position: absolute; padding: 0 5px; border-radius: 4px; background: var(--panel); box-shadow: 0 0 0 1px var(--soft); font-size: 11px; white-space: nowrap; }
#names strong { color: var(--accent); }
#hover { box-shadow: inset 0 0 0 1px var(--soft); }
#cursor { box-shadow: inset 0 0 0 2px var(--ink), inset 0 0 0 3px var(--page); }
#tip { max-width: 90%; padding: 3px 8px; background: var(--ink); color: var(--page); font: 12px/1.5 var(--mono); overflow-wrap: anywhere; }
footer { display: flex; flex-wrap: wrap; justify-content: space-between; gap: 4px 20px; padding: 9px 4px; color: var(--soft); font-size: 12px; }
#legend { display: flex; align-items: center; gap: 7px; }
.ramp { width: 110px; height: 8px; border-radius: 4px; background: linear-gradient(90deg, var(--code), var(--ramp)); }
.key { width: 8px; height: 8px; margin-left: 10px; border-radius: 50%; background: var(--ink); }
.key.broken { border-radius: 1px; background: none; outline: 2px solid var(--broken); }
kbd { margin-left: 6px; padding: 0 5px; border: 1px solid var(--line); border-radius: 4px; background: var(--panel); font: inherit; }

aside { overflow: auto; border-left: 1px solid var(--line); background: var(--panel); overflow-wrap: anywhere; }
section { position: relative; padding: 16px 20px; }
#details, #found { max-height: 58%; overflow: auto; border-bottom: 1px solid var(--line); background: var(--page); }
h1 { max-height: 9em; overflow: auto; margin: 2px 0 10px; font-size: 17px; line-height: 1.35; font-weight: 600; }
h2 { color: var(--soft); font-size: 11px; font-weight: 600; letter-spacing: .07em; text-transform: uppercase; }
#details h1 { margin: 0 24px 2px 0; font: 600 14px/1.4 var(--mono); }
#details h2 { margin: 14px 0 5px; }
.close { position: absolute; top: 12px; right: 16px; color: var(--soft); font-size: 18px; }
#answer, li { font: 12px/1.6 var(--mono); font-variant-ligatures: none; }
#answer p { white-space: pre-wrap; padding-left: 4ch; text-indent: -4ch; }
.link { color: var(--accent); text-decoration: none; }
.link:hover { text-decoration: underline; }
.soft { color: var(--soft); }
ol, ul { padding: 0; list-style: none; }
.trail li { position: relative; margin-left: 4px; padding: 0 0 6px 15px; border-left: 1px solid var(--line); }
.trail li:last-child { border-color: transparent; padding-bottom: 0; }
.trail li::before { content: ""; position: absolute; left: -4px; top: 6px; width: 7px; height: 7px; border-radius: 50%; background: var(--accent); }
#hottest { margin-bottom: 12px; padding-bottom: 10px; border-bottom: 1px solid var(--line); }
summary { cursor: pointer; color: var(--soft); }
#details p + p, #details p + ol { margin-top: 6px; }
.ranked li { display: grid; grid-template-columns: 3ch 1fr; gap: 1ch; }
.ranked li > :first-child { text-align: right; }
[aria-current] { background: var(--line); }
.symbols li { display: grid; grid-template-columns: 1fr auto 10ch; gap: 12px; }
.symbols li > :last-child { text-align: right; }
.warm > :first-child { color: var(--accent); font-weight: 600; }
#spoken { position: fixed; clip-path: inset(50%); }
@media (max-width: 820px) {
  body { height: auto; grid-template: auto 60vh auto / minmax(0, 1fr); }
  aside { border: 0; }
  #details, #found { position: fixed; inset: auto 0 0; z-index: 1; max-height: 38vh; border-top: 1px solid var(--soft); }
  #found { z-index: 2; }
  body:has(#details:not([hidden])) { padding-bottom: 38vh; }
  #keys { display: none; }
}
`;
