// Lists what overflows, is cut, overlaps, breaks in mid-word or is too small for a finger.
([mayScroll, typed]) => {
  const faults = [], root = document.documentElement, name = (e) => e.id || e.className || e.tagName;
  if (root.scrollWidth > innerWidth) faults.push("scrolls sideways");
  if (!mayScroll && root.scrollHeight > innerHeight) faults.push(`scrolls by ${root.scrollHeight - innerHeight}`);
  const top = document.querySelector("dialog[open]") ?? document.querySelector("#screen");
  const shown = (e) => e.checkVisibility({visibilityProperty: true}) && !e.closest("[inert], svg, option");
  const all = [...top.querySelectorAll("*")].filter(shown);
  const boxes = new Map(all.map((e) => [e, e.getBoundingClientRect().toJSON()])), box = (e) => boxes.get(e);

  const range = new Range();
  // An ordinary word: a link, a code or a very long name has to break somewhere.
  const hasLines = (text) => (range.selectNodeContents(text), range.getClientRects().length > 1);
  const brokenWords = (text) => [...text.data.matchAll(/(?<![\p{L}\d])\p{L}{2,18}(?![\p{L}\d])/gu)].filter((word) => {
    range.setStart(text, word.index);
    range.setEnd(text, word.index + word[0].length);
    const lines = [...range.getClientRects()];
    return lines.some((line) => line.top > lines[0].top + lines[0].height / 2);
  });

  for (const e of all) {
    const b = box(e), style = getComputedStyle(e), texts = [...e.childNodes].filter((n) => n.nodeType == 3);
    const scrolled = e.parentElement.closest("#options");
    if (b.width && !scrolled && (b.left < -1 || b.right > innerWidth + 1)) faults.push(`${name(e)} is off screen`);
    if (!mayScroll && top.id == "screen" && b.bottom > innerHeight + 1) faults.push(`${name(e)} is below`);
    const mayEnd = style.textOverflow == "ellipsis" && (mayScroll || (typed.includes(e.textContent) && b.width > 36));
    if (texts.length && e.clientWidth && e.scrollWidth > e.clientWidth + 1 && !mayEnd)
      faults.push(`${name(e)} cuts "${e.textContent}"`);
    if (!mayScroll || root.style.fontSize == "")
      for (const [word] of texts.filter(hasLines).flatMap(brokenWords)) faults.push(`${name(e)} breaks "${word}"`);
    if (e.matches("button:not(.card), input, select, a") && Math.min(b.width, b.height) < 43.5)
      faults.push(`${name(e)} is too small`);
    if (!mayScroll && e.matches(".result .panel") && e.scrollHeight > e.clientHeight + 1) faults.push("the result scrolls");
    if (e.matches("#hand .card")) {
      if (b.width < 23.5) faults.push(`only ${Math.round(b.width)}px of ${e.dataset.card} show`);
      if (!mayScroll && innerHeight - b.bottom < 12) faults.push("a card lies in the gesture area");
    }
  }

  const parts = all.filter((e) => e.matches(`.seat :is(.avatar, .count, .score, .name, .title:not(:empty), .mark),
    .play[data-depth='0'] .cards, .term, .note, .tags, .task, .advice, .stamp, .foot .button, .bar .button, .heading,
    .counter, .backs .face:is(:first-child, :last-child), .aside, .prompt, #hand, .dock .actions .button, #options, #cut`));
  // What comes and goes may lie over the caption, and the ways to play over the note.
  const mayCover = (a, b) => (a.matches(".stamp, .advice, #cut, #why-not") && b.matches(".tags, .task, .stamp"))
    || (a.matches("#options") && b.matches(".note"));
  parts.forEach((a, at) => parts.slice(at + 1).forEach((b) => {
    const p = box(a), q = box(b);
    const across = Math.min(p.right, q.right) - Math.max(p.left, q.left);
    const down = Math.min(p.bottom, q.bottom) - Math.max(p.top, q.top);
    if (across > 2 && down > 2 && !mayCover(a, b) && !mayCover(b, a)) faults.push(`${name(a)} overlaps ${name(b)}`);
  }));
  return [...new Set(faults)];
}
