/** What `--help` shows for each command. The first of each is also in the main help. */
export const EXAMPLES: Readonly<Record<string, readonly string[]>> = {
  sketch: ["fovea sketch", "fovea sketch ../shop 1000"],
  focus: [
    "fovea focus Service.Cancel",
    "fovea focus Cancel --also Refund --brief",
    "fovea focus api/order/service.go:88-121",
    "fovea focus --regex 'SHOP_\\w+_URL'",
    'fovea focus "DELETE /orders/{id}"',
    'fovea focus "useCancelOrder -> Store.SetStatus"',
    'fovea focus ../shop "where are refunds rounded?" 1000',
  ],
  dwell: ["fovea dwell", "fovea dwell --factor 4"],
  impact: ["fovea impact", "fovea impact --base main --check", "fovea impact --symbols Service.Cancel"],
  tree: ["fovea tree --budget 8192", "fovea tree src --max-depth 2", "fovea tree --repo-map"],
  anchors: ["fovea anchors", "fovea anchors --discovered"],
  rules: ["fovea rules --sigs", "fovea rules --adopt"],
  sync: ["fovea sync --session agent-1"],
  view: ["fovea view . Service.Cancel --out map.html"],
  status: ["fovea status"],
  graph: ["fovea graph --json"],
};
