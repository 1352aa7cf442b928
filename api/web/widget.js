// Puts the assistant on a merchant's site: <script src="https://SHOP/widget.js"></script>
// A classic script that stands alone, since a module from another origin would need CORS.
//
// This script decides who is shopping, and the frame serves one person. When the person changes,
// the frame is thrown away, and with it every panel, draft, request and stream.
(() => {
  if (window.Shopgraph) return;
  const { src, dataset } = document.currentScript;
  const shop = new URL(".", src);
  const sleep = (ms) => new Promise((wake) => setTimeout(wake, ms));

  // Storage. The host site's own is used, since browsers may block a third party's.

  const GUEST = `shopgraph:${shop.host}:`;
  const CUSTOMERS = `${GUEST}customers/`;
  const SIGNED_IN = `${GUEST}signed-in/customer`;
  const UNMERGED = `${GUEST}unmerged/`; // by guest token, the customer that the guest became

  let storage = {}; // where the browser forbids its own, things last as long as the page
  try {
    storage = localStorage ?? storage;
  } catch {}

  /** Null removes it. */
  function store(key, text) {
    try {
      if (text === null) delete storage[key];
      else storage[key] = text;
    } catch {
      storage = { ...storage, [key]: text }; // it is full
    }
  }

  const folderOf = (customer) => (customer ? `${CUSTOMERS}${customer}/` : GUEST);
  const keysUnder = (folder) => Object.keys(storage).filter((key) => key.startsWith(folder));
  const entriesIn = (folder) =>
    keysUnder(folder)
      .map((key) => [key.slice(folder.length), storage[key]])
      .filter(([name]) => !name.includes("/"));

  // Who is shopping

  const UNREADABLE = "?";
  const MERGE_PAUSES_MS = [0, 1000, 3000];
  const TIMEOUT_MS = 10_000;

  let token; // undefined until the site has said whether anyone is signed in
  let customer = null; // null for a guest
  let merged = Promise.resolve();
  let refusedToken;

  /** Unverified, since it only tells a renewed token from another person's. */
  function subjectOf(jwt) {
    try {
      const { sub } = JSON.parse(atob(jwt.split(".")[1].replaceAll("-", "+").replaceAll("_", "/")));
      return sub ? encodeURIComponent(sub) : UNREADABLE;
    } catch {
      return UNREADABLE;
    }
  }

  function setToken(value) {
    token = value || null;
    const next = token && subjectOf(token);
    for (const key of keysUnder(CUSTOMERS)) {
      if (!(next && key.startsWith(folderOf(next)))) store(key, null);
    }
    if (next && next !== UNREADABLE) handGuestTo(next);
    store(SIGNED_IN, next);
    followSignIn();
    reopenIfLeftOpen();
    if (!customer) return;
    postToFrame("token", { token });
    mergeGuests();
  }

  /** A token counts only while its customer is the last to have signed in, in any tab. */
  function followSignIn() {
    const next = token && storage[SIGNED_IN] === subjectOf(token) ? subjectOf(token) : null;
    if (next === customer) return;
    if (customer) endReview();
    customer = next;
    restart();
  }

  /** Assigns the guest before the merge, so that a failed one cannot give them to someone else. */
  function handGuestTo(newCustomer) {
    for (const [name, text] of entriesIn(GUEST)) {
      store(GUEST + name, null);
      if (name === "token") store(UNMERGED + JSON.parse(text), newCustomer);
      else if (name !== "outbox") store(folderOf(newCustomer) + name, text);
    }
  }

  function mergeGuests() {
    const theirs = keysUnder(UNMERGED).filter((key) => storage[key] === customer);
    merged = Promise.all(theirs.map((key) => merge(key, token)));
  }

  /** A merge that fails is retried when the same customer's token is next given. */
  async function merge(key, bearer) {
    for (const pause of MERGE_PAUSES_MS) {
      if (pause) await sleep(pause);
      const response = await fetch(new URL("api/shoppers/merge", shop), {
        method: "POST",
        headers: { Authorization: `Bearer ${bearer}`, "Content-Type": "application/json" },
        body: JSON.stringify({ guest_token: key.slice(UNMERGED.length) }),
        keepalive: true, // a sign-in usually leaves the page
        signal: AbortSignal.timeout(TIMEOUT_MS),
      }).catch(() => null);
      if (response?.status === 401) return reportRefusal(bearer);
      const reply = await response?.json().catch(() => null);
      if (reply?.left_out?.length && subjectOf(bearer) === customer) {
        store(`${folderOf(customer)}leftOut`, "true");
      }
      if (response?.ok || reply?.code === "guest_token_invalid") return store(key, null);
    }
  }

  function reportRefusal(refused) {
    if (refused !== token || refused === refusedToken) return;
    refusedToken = refused;
    dispatchEvent(new Event("shopgraph:token-refused"));
  }

  // An agent's quote, which the shop's approval page sends here because the token is here

  const QUOTE = "shopgraph_quote";
  let quote = new URLSearchParams(location.search).get(QUOTE);

  function endReview() {
    quote = null;
    const address = new URL(location);
    if (!address.searchParams.has(QUOTE)) return;
    address.searchParams.delete(QUOTE);
    history.replaceState(history.state, "", address);
  }

  // The product that the page shows. The shop finds it by the site's own code or address.

  const CODES = ["productID", "productGroupID", "sku", "gtin", "gtin13", "gtin12", "mpn"];
  const newViewId = () => String(Math.random());
  const asCode = (value) => (value ? String(value).slice(0, 200).toWellFormed() : null);

  let viewId = newViewId();
  let declared; // by `setProduct`, and for which page
  let lastRead; // the markup, and on which page it first stood

  /** Choosing a variant does not make it another page. */
  function currentPage() {
    const parameters = new URLSearchParams(location.search);
    for (const name of ["variant", QUOTE]) parameters.delete(name);
    return `${location.pathname}?${parameters}`;
  }

  function setProduct(productId, variantId) {
    const view = { product_id: asCode(productId), variant_id: asCode(variantId) };
    declared = { page: currentPage(), view };
  }

  function productInView() {
    if (declared?.page === currentPage()) return declared.view;
    // A site that navigates without loading may leave the last page's markup in place.
    const markup = readMarkup();
    if (JSON.stringify(markup) !== JSON.stringify(lastRead?.markup)) {
      lastRead = { markup, page: currentPage() };
    }
    const view = lastRead.page === currentPage() ? { ...markup } : {};
    view.product_url ??= location.origin + location.pathname;
    view.variant_id ??= asCode(new URLSearchParams(location.search).get("variant"));
    return { ...view, product_url: view.product_url.slice(0, 2000) };
  }

  function readMarkup() {
    const { productId, variantId } = dataset;
    if (productId) return { product_id: asCode(productId), variant_id: asCode(variantId) };
    const product = describedProduct();
    const offer = [product?.offers].flat()[0];
    const code = CODES.map((name) => product?.[name]).find(Boolean) ?? offer?.sku ?? product?.name;
    const url = document.querySelector("link[rel=canonical]")?.href ?? product?.url ?? offer?.url;
    return { product_id: asCode(code), product_url: url ? URL.parse(url, location)?.href : null };
  }

  /** The one product in the page's JSON-LD. A page that lists several shows none of them. */
  function describedProduct() {
    const unpack = (data) =>
      [data ?? []]
        .flat()
        .flatMap((node) => [node, ...unpack(node?.["@graph"]), ...unpack(node?.mainEntity)]);
    const scripts = document.querySelectorAll('script[type="application/ld+json"]');
    const nodes = [...scripts].flatMap(({ textContent }) => {
      try {
        return unpack(JSON.parse(textContent));
      } catch {
        return [];
      }
    });
    const typed = (pattern) => nodes.filter((node) => pattern.test(node?.["@type"]));
    const groups = typed(/\bProductGroup\b/);
    const products = groups.length ? groups : typed(/\bProduct\b/);
    return products.every(({ name }) => name === products[0].name) ? products[0] : undefined;
  }

  // The button and the frame

  const FULL_SCREEN = "(width < 520px), (height < 480px)";
  const STYLE = `
    :host { all: initial !important; position: fixed !important; z-index: 2147483000 !important }
    button { border: 0; cursor: pointer; background: oklch(from var(--brand) min(l, 0.48) c h) }
    button:focus-visible { outline: 3px solid var(--brand); outline-offset: 3px }
    :host > button {
      position: fixed; right: 20px; bottom: 20px; width: 58px; height: 58px; padding: 15px;
      border-radius: 50%; box-shadow: 0 6px 20px #0004;
    }
    svg { display: block; fill: none; stroke: #fff; stroke-width: 1.8; stroke-linejoin: round }
    iframe, p {
      position: fixed; right: 20px; bottom: 90px; margin: 0; border: 0; border-radius: 20px;
      background: Canvas; color: CanvasText; box-shadow: 0 12px 48px #0004;
    }
    iframe { width: 420px; height: min(720px, 100dvh - 110px) }
    p { max-width: 240px; padding: 16px 20px; font: 15px/1.4 system-ui, sans-serif }
    p button {
      margin: 12px 8px 0 0; padding: 12px 16px; border-radius: 22px; color: #fff; font: inherit;
    }
    p span { display: block }
    @media ${FULL_SCREEN} {
      iframe { inset: 0; width: 100%; height: 100dvh; border-radius: 0 }
    }`;
  const ICONS = { closed: "M4 4h16v12H10l-4 4v-4H4zM8 8.5h8M8 12h5", open: "M5 9l7 7 7-7" };
  const WORDS = {
    en: {
      loading: "Opening the assistant…",
      failed: "The assistant could not be loaded.",
      retry: "Try again",
      close: "Close",
    },
    zh: { loading: "正在打开助手…", failed: "助手加载失败。", retry: "重试", close: "关闭" },
  };
  const READY_AFTER_LOAD_MS = 1000;

  const element = (tag, properties) => Object.assign(document.createElement(tag), properties);
  const host = element("shopgraph-widget");
  const launcher = element("button");
  const notice = element("p", { role: "status" });
  const [drawing, stroke] = ["svg", "path"].map((tag) =>
    document.createElementNS("http://www.w3.org/2000/svg", tag),
  );
  let isOpen = Boolean(quote);
  let frame = null;
  let stage; // of the frame: "loading", "failed" or "started"
  let isGreeted = false;
  let isReopened = false; // not by the shopper, so it leaves the keyboard's focus alone

  const language = () => dataset.language ?? document.documentElement.lang;
  const postToFrame = (type, details) =>
    isGreeted && frame.contentWindow?.postMessage({ type, ...details }, shop.origin);

  const LEFT_OPEN = `${GUEST}open`;
  let tabStorage = {};
  try {
    tabStorage = sessionStorage ?? tabStorage;
  } catch {}

  /** Not where it would hide the page, nor before the site has said whether a customer stays. */
  function reopenIfLeftOpen() {
    const isUndecided = token === undefined && storage[SIGNED_IN];
    if (isOpen || !tabStorage[LEFT_OPEN] || isUndecided || matchMedia(FULL_SCREEN).matches) return;
    isOpen = isReopened = true;
    restart();
  }

  function show(wanted) {
    [isOpen, isReopened] = [wanted, false];
    try {
      tabStorage[LEFT_OPEN] = isOpen ? "yes" : "";
    } catch {} // it is full
    if (isOpen && (!frame || stage === "failed")) restart();
    else draw();
    if (isOpen) focusFrame();
  }

  function focusFrame() {
    if (stage !== "started") return;
    frame.focus();
    postToFrame("opened");
  }

  function close() {
    show(false);
    launcher.focus();
  }

  function restart() {
    frame?.remove();
    [frame, stage, isGreeted] = [null, "loading", false];
    if (isOpen && host.isConnected) frame = newFrame();
    draw();
  }

  /** A browser does not say that a frame has failed, so its silence is taken for that. */
  function newFrame() {
    const made = element("iframe", { allow: "microphone", title: launcher.ariaLabel });
    function giveUp() {
      if (made !== frame || stage !== "loading") return;
      stage = "failed";
      draw();
    }
    setTimeout(giveUp, TIMEOUT_MS);
    made.onload = () => setTimeout(() => made.isReady || giveUp(), READY_AFTER_LOAD_MS);
    made.src = new URL("embed", shop);
    return host.shadowRoot.appendChild(made);
  }

  /** The frame shows only once it works, since on a phone it covers the site and the button. */
  function draw() {
    launcher.ariaExpanded = String(isOpen);
    stroke.setAttribute("d", isOpen ? ICONS.open : ICONS.closed);
    if (frame) frame.hidden = !(isOpen && stage === "started");
    notice.hidden = !isOpen || stage === "started";
    const words = /^zh\b/i.test(language() || navigator.language) ? WORDS.zh : WORDS.en;
    const button = (textContent, onclick) => element("button", { textContent, onclick });
    notice.replaceChildren(element("span", { textContent: words[stage] ?? "" }));
    if (stage === "failed") notice.append(button(words.retry, restart), button(words.close, close));
  }

  const HANDLERS = {
    async ready() {
      const asking = Object.assign(frame, { isReady: true });
      await merged;
      if (asking !== frame) return;
      isGreeted = true;
      postToFrame("hello", {
        saved: Object.fromEntries(entriesIn(folderOf(customer))),
        token: customer && token,
        quote,
        page: location.origin + location.pathname,
        language: language(),
        theme: dataset.theme,
      });
    },
    started() {
      stage = "started";
      draw();
      // Not if the shopper has gone on with the site meanwhile.
      const isIdle = [host, document.body].includes(document.activeElement);
      if (isOpen && isIdle && !isReopened) focusFrame();
    },
    look: () => postToFrame("view", { view: { ...productInView(), view_id: viewId } }),
    save: ({ name, text }) => store(folderOf(customer) + name, text),
    lock({ seconds }) {
      const grant = () => postToFrame("locked");
      function hold() {
        grant();
        return sleep(seconds * 1000);
      }
      if (navigator.locks) navigator.locks.request(GUEST, hold).catch(grant);
      else grant();
    },
    close,
    reviewed: endReview,
    "token-refused": ({ token }) => reportRefusal(token),
  };

  function mount({ shop_name, shop_color }) {
    const root = host.attachShadow({ mode: "open" });
    root.adoptedStyleSheets = [new CSSStyleSheet()];
    root.adoptedStyleSheets[0].replaceSync(STYLE);
    drawing.setAttribute("viewBox", "0 0 24 24");
    drawing.append(stroke);
    launcher.append(drawing);
    for (const part of [launcher, notice]) part.style.setProperty("--brand", shop_color);
    launcher.ariaLabel = dataset.label ?? shop_name;
    launcher.addEventListener("click", () => {
      const wanted = !isOpen;
      if (token === undefined) setToken(null); // a site may sign out just by giving no token
      show(wanted);
    });
    root.append(launcher, notice);
    document.documentElement.append(host); // a transform on the body breaks position: fixed
    restart();
    reopenIfLeftOpen();
  }

  addEventListener("message", ({ source, origin, data }) => {
    const isOurs = frame && source === frame.contentWindow && origin === shop.origin;
    if (isOurs && Object.hasOwn(HANDLERS, data.type)) HANDLERS[data.type](data);
  });
  addEventListener("storage", ({ storageArea, key, newValue }) => {
    if (storageArea !== storage) return;
    if (key === SIGNED_IN) token ??= null; // another tab has said who is signed in
    followSignIn();
    const folder = folderOf(customer);
    if (key === null) restart();
    else if (key.startsWith(folder))
      postToFrame("saved", { name: key.slice(folder.length), text: newValue });
  });
  // Back can bring a page out of the browser's cache, as it was before a sign-in or a sign-out.
  addEventListener("pageshow", ({ persisted }) => {
    if (!persisted) return;
    [viewId, isOpen] = [newViewId(), false];
    followSignIn();
    restart();
    reopenIfLeftOpen();
  });

  window.Shopgraph = { open: () => show(true), close: () => show(false), setToken, setProduct };

  // Notes which page the markup came with.
  if (document.readyState === "loading") addEventListener("DOMContentLoaded", productInView);
  else productInView();

  if ("token" in dataset) setToken(dataset.token);
  fetch(new URL("api/storefront", shop))
    .then((response) => (response.ok ? response.json() : Promise.reject()))
    .then(mount, () =>
      console.error(`Shopgraph: is ${location.origin} in SHOPGRAPH_WIDGET_ORIGINS?`),
    );
})();
