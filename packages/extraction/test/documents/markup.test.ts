import { expect, it } from "vitest";
import { componentScript } from "../../src/documents/component.ts";
import { read, symbols } from "./read.ts";

it("finds fixed element ids, and nothing that only looks like one", async () => {
  const text = `<script src="a.js" /><main data-id="no" aria-id='no' :id="no" title='id="no"'
  id="panel"><p id={no}></p><p id="no-{n}"></p><p id="panel"></p>
<!-- <p id="no"> --><script id="data">let a = '<p id="no">';</script><style>/* <p id="no"> */</style>
<button on:click={() => a > b} {...rest} ID=save>`;
  expect(symbols(await read("a.html", text))).toEqual([
    '2-2 element panel | <main id="panel">',
    '3-3 element data | <script id="data">',
    '4-4 element save | <button id="save">',
  ]);
});

it("takes the comment right above an element as its doc, and no other", async () => {
  const text = `<!-- The settings panel. It opens last. -->
<div id="panel"><p id="inner">
  <!--
    Saves the
    form.
  -->
  <button
    id="save">
<!-- Far above. -->

<p id="far"><br> <!-- About the break. -->
<p id="after">
<!-- <p id="old">Gone</p> -->
<p id="new">
<!-- End of the header -->
<p id="main">
<!-- svelte-ignore a11y_autofocus -->
<input id="name">`;
  const docs = (await read("a.html", text)).symbols.filter(({ doc }) => doc).map(({ name, doc }) => [name, doc]);
  expect(docs).toEqual([
    ["panel", "The settings panel."],
    ["save", "Saves the form."],
  ]);
});

it.each([
  [
    "vue",
    '<p>a</p>\n<script setup lang="ts" generic="T extends A<B>">\nlet a;\n</script>',
    "typescript",
    ["", "", "let a;", ""],
  ],
  ["vue", '<script lang="tsx">a</script>', "tsx", ["a"]],
  [
    "svelte",
    "<!-- <script>no</script> -->\r\n<script module>a</script>\r\n<script>b</script>",
    "javascript",
    ["", "a", "b"],
  ],
  [
    "astro",
    '---\na("<script>");\n---\n<script type="application/json">{}</script>\n<script>b</script>',
    "typescript",
    ["", 'a("<script>");', "", "", "b"],
  ],
])("keeps only the scripts of a %s file, in place", (kind, text, language, lines) => {
  const script = componentScript(text, kind);
  expect([script.language, script.text.length]).toEqual([language, text.length]);
  expect(script.text.split("\n").map((line) => line.trim())).toEqual(lines);
});
