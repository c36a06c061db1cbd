/** Runs in the page. The number of lines that an element's words take. */
export function countLines(element) {
  const range = document.createRange();
  range.selectNodeContents(element.lastChild);
  return new Set([...range.getClientRects()].map(({ top }) => top)).size;
}

/** What sticks out of the screen or is cut off by its box, a word that is broken, and what is too small to touch. */
export function layoutFaults(page) {
  return page.evaluate(() => {
    const faults = document.documentElement.scrollWidth > innerWidth ? ["the page scrolls sideways"] : [];
    const isUnseen = (element) =>
      element && (getComputedStyle(element).clipPath === "inset(50%)" || isUnseen(element.parentElement));
    const visible = (element) =>
      element.checkVisibility() && !element.closest("option, textarea, [inert]") && !isUnseen(element);
    /** The nearest box that hides what does not fit, unless one that scrolls is nearer. */
    const clipperOf = (element) => {
      const { overflow } = getComputedStyle(element);
      if (/auto|scroll/.test(overflow) || element.matches("main")) return null;
      return overflow === "visible" ? clipperOf(element.parentElement) : element;
    };
    const texts = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
    for (let text = texts.nextNode(); text; text = texts.nextNode()) {
      if (!text.data.trim() || !visible(text.parentElement)) continue;
      const range = document.createRange();
      range.selectNode(text);
      const { left, right, top, bottom } = range.getBoundingClientRect();
      const box = text.parentElement
        .closest(".button, .choice, .prize-strip, .card, td, .figures > div, main")
        .getBoundingClientRect();
      const belowScreen = bottom > innerHeight && text.parentElement.closest(".play-area");
      if (left < Math.max(0, box.left) - 1 || right > Math.min(innerWidth, box.right) + 1 || belowScreen)
        faults.push(`"${text.data}" overflows`);
      // A line's box is taller than its letters.
      const slack = Number.parseFloat(getComputedStyle(text.parentElement).fontSize) / 2;
      for (const holder of [
        clipperOf(text.parentElement),
        text.parentElement.closest(".badge, .button, .choice, .chip, .status"),
      ]) {
        const room = holder?.getBoundingClientRect();
        if (
          room &&
          (left < room.left - 1 ||
            right > room.right + 1 ||
            top < room.top - slack ||
            bottom > room.bottom + slack)
        )
          faults.push(`"${text.data}" does not fit in ${holder.className || holder.localName}`);
      }
      for (const { 0: word, index } of text.data.matchAll(
        /\p{sc=Latin}+|\p{sc=Cyrillic}+|\p{sc=Arabic}+/gu,
      )) {
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        const [first, ...rest] = range.getClientRects();
        if (rest.some((part) => part.top > first.top + slack))
          faults.push(`"${word}" is broken across lines`);
      }
    }
    for (const control of [...document.querySelectorAll("a, button, input, select, summary")].filter(
      visible,
    )) {
      const { width, height } = (control.closest("label, .button") ?? control).getBoundingClientRect();
      // Seven days of 44 px do not fit across the narrowest phones.
      const least = control.closest(".dpad") ? 56 : control.closest(".calendar td") ? 36 : 44;
      if (Math.min(width, height) < least - 0.5)
        faults.push(`${control.outerHTML.slice(0, 60)} is ${width} × ${height}`);
    }
    return faults;
  });
}
