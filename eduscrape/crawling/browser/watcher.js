// Runs in every page before the page's own scripts. tab.py asks it what the page is doing.
(() => {
  const LONGEST_AWAITED_TIMER = 5000;
  // A slider's turn, or a "Loading" that gives way to rows, replaces no more texts than this.
  const TEXTS_OF_A_SLIDE = 2;
  const LONGEST_LABEL = 200;
  const PRESSABLE = "a, button, input[type=button], [onclick], [role=button], [role=link], [role=tab], [role=menuitem]";
  const BLOCKS = "div, p, li, td, h1, h2, h3";

  // The browser has no network, so these could only try and fail.
  for (const name of ["RTCPeerConnection", "webkitRTCPeerConnection", "WebTransport"]) delete window[name];
  window.open = () => null;

  const timers = new Set();
  const awaited = new Set();
  const { setTimeout: startTimeout, setInterval: startInterval, clearTimeout: stopTimer } = window;
  const forget = (id) => {
    timers.delete(id);
    awaited.delete(id);
  };
  window.setTimeout = (work, delay, ...values) => {
    const id = startTimeout(work, delay, ...values);
    startTimeout(forget, delay, id);
    timers.add(id);
    if (!(delay > LONGEST_AWAITED_TIMER)) awaited.add(id);
    return id;
  };
  window.setInterval = (...values) => {
    const id = startInterval(...values);
    timers.add(id);
    return id;
  };
  window.clearTimeout = window.clearInterval = (id) => {
    forget(id);
    stopTimer(id);
  };

  // Every element in document order, with those inside web components.
  const all = (root = document) =>
    [...root.querySelectorAll("*")].flatMap((element) => {
      if (!element.shadowRoot) return [element];
      return [element, ...all(element.shadowRoot)];
    });
  const labelOf = (element) => (element.textContent || element.value || "").replace(/\s+/g, " ").trim();
  const hasHand = (element) => element && getComputedStyle(element).cursor === "pointer";
  const isLink = (element) => /^(?!javascript:)([^#]|#!?\/)/i.test(element.closest("a")?.getAttribute("href") ?? "");

  const listening = new WeakSet();
  const { addEventListener: listen } = EventTarget.prototype;
  EventTarget.prototype.addEventListener = function (type, ...rest) {
    if (type === "click" && this instanceof Element) listening.add(this);
    return listen.call(this, type, ...rest);
  };
  // React sets `onclick`, and others add a listener. One on a whole block only serves the controls inside it.
  const hasHandler = (element) => (element.onclick || listening.has(element)) && !element.querySelector(BLOCKS);
  // A handler on an ancestor cannot be seen, so an element under a hand cursor is taken to have one.
  const isControl = (element) => {
    if (element.matches(PRESSABLE)) return true;
    const mayReact = hasHandler(element) || (hasHand(element) && !hasHand(element.parentElement));
    return mayReact && !element.querySelector(PRESSABLE);
  };

  // The page with each web component's content in its place. An inert document runs and loads nothing.
  const flattened = (node, inert) => {
    const copy = inert.importNode(node, false);
    const assigned = node.assignedNodes?.({ flatten: true });
    for (const child of assigned?.length ? assigned : (node.shadowRoot ?? node).childNodes) {
      copy.append(flattened(child, inert));
    }
    return copy;
  };

  const isScrollingBox = (element) =>
    element !== document.scrollingElement &&
    element.scrollHeight > element.clientHeight &&
    /auto|scroll/.test(getComputedStyle(element).overflowY) &&
    !element.closest("aside, nav, footer, select, textarea");
  // Each piece of text that has a letter, so that a clock or a counter is none.
  const textsIn = (box) => {
    const nodes = [box, ...all(box)].flatMap((element) => [...element.childNodes]);
    const texts = nodes.filter((node) => node.nodeType === Node.TEXT_NODE).map((node) => node.data.trim());
    return new Set(texts.filter((text) => /\p{L}/u.test(text)));
  };
  const countLacking = (texts, others) => [...texts].filter((text) => !others.has(text)).length;

  // What the last scroll moved, each with the texts that it held before.
  let scrolled = new Map();
  let listed = [];
  const spent = new WeakSet();

  window.__eduscrape = {
    state() {
      const shadows = all().map((element) => element.shadowRoot?.textContent ?? "");
      const text = (document.body?.textContent ?? "") + shadows.join("");
      let hash = 0;
      // Without digits, so that a clock or a counter is no change.
      for (const letter of text.replace(/\d/g, "")) hash = (Math.imul(hash, 31) + letter.codePointAt(0)) | 0;
      const isLoaded = document.readyState === "complete";
      return { hash, size: text.length, isLoaded, timers: timers.size, awaited: awaited.size };
    },

    html(maxsize) {
      let root = document.documentElement;
      if (all().some((element) => element.shadowRoot)) root = flattened(root, document.implementation.createHTMLDocument());
      const html = root?.outerHTML ?? "";
      if (maxsize && html.length > maxsize) return null;
      return html.toWellFormed?.() ?? html;
    },

    controls() {
      let heading = "";
      const found = [];
      listed = [];
      for (const element of all()) {
        if (/^H[1-6]$/.test(element.tagName)) heading = labelOf(element);
        const label = isControl(element) && labelOf(element);
        if (!label || label.length > LONGEST_LABEL) continue;
        const isAside = element.closest("aside, nav, footer, tr:has(> td ~ td)");
        const isOffered = element.getClientRects().length > 0 && !element.disabled && !spent.has(element) && !isAside;
        found.push({ label, heading, isLink: isLink(element), isOffered });
        listed.push(element);
      }
      return found;
    },

    press(index) {
      awaited.clear();
      let element = listed[index];
      element.closest("a")?.removeAttribute("target");
      // The handler may be on anything that holds the text, and a click rises from the innermost.
      while (element.children.length === 1 && labelOf(element.children[0]) === labelOf(element)) element = element.children[0];
      element.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true, composed: true, view: window }));
    },

    giveUp(index) {
      spent.add(listed[index]);
    },

    scroll() {
      awaited.clear();
      scrolled = new Map();
      for (const box of [...all().filter(isScrollingBox), document.scrollingElement ?? document.documentElement]) {
        const before = box.scrollTop;
        box.scrollTo({ top: box.scrollHeight, behavior: "instant" });
        if (box.scrollTop > before) scrolled.set(box, textsIn(box));
      }
      return scrolled.size > 0;
    },

    // A virtual list keeps only the rows that are in view.
    scrollingReplacedRows() {
      return [...scrolled].some(([box, before]) => {
        const after = textsIn(box.isConnected ? box : document.body);
        const lost = countLacking(before, after);
        return lost > TEXTS_OF_A_SLIDE && countLacking(after, before) > 0;
      });
    },
  };
})();
