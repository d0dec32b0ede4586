import { expect, it } from "vitest";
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
