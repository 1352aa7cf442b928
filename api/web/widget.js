// Puts the assistant on a merchant's site: <script src="https://SHOP/widget.js"></script>
// A classic script that stands alone, since a module from another origin would need CORS.
(() => {
  if (window.Shopgraph) return;
  const { src, dataset } = document.currentScript;
  const shop = new URL(".", src);
  const prefix = `shopgraph:${shop.host}:`;
  const STYLE = `
    :host { all: initial !important; position: fixed !important; z-index: 2147483000 !important }
    button {
      position: fixed; right: 20px; bottom: 20px; width: 58px; height: 58px; padding: 15px;
      border: 0; border-radius: 50%; cursor: pointer; box-shadow: 0 6px 20px #0004;
      background: oklch(from var(--brand) min(l, 0.48) c h);
    }
    button:focus-visible { outline: 3px solid var(--brand); outline-offset: 3px }
    svg { display: block; fill: none; stroke: #fff; stroke-width: 1.8; stroke-linejoin: round }
    iframe {
      position: fixed; right: 20px; bottom: 90px; width: 420px; height: min(720px, 100dvh - 110px);
      border: 0; border-radius: 20px; background: Canvas; box-shadow: 0 12px 48px #0004;
    }
    @media (width < 520px), (height < 480px) {
      iframe { inset: 0; width: 100%; height: 100dvh; border-radius: 0 }
    }`;
  const ICONS = { closed: "M4 4h16v12H10l-4 4v-4H4zM8 8.5h8M8 12h5", open: "M5 9l7 7 7-7" };

  const host = document.createElement("shopgraph-widget");
  const launcher = document.createElement("button");
  const frame = Object.assign(document.createElement("iframe"), { allow: "microphone" });
  const [drawing, stroke] = ["svg", "path"].map((tag) =>
    document.createElementNS("http://www.w3.org/2000/svg", tag),
  );
  let token = dataset.token || null;
  let isReady = false;

  const tell = (type, details) =>
    isReady && frame.contentWindow.postMessage({ type, ...details }, shop.origin);

  /** This site's own storage, which browsers do not take for a third party's. */
  function withStorage(use) {
    try {
      return use(localStorage);
    } catch {
      return null; // then the conversation lasts as long as the page
    }
  }

  function everythingSaved(storage) {
    const keys = Object.keys(storage).filter((key) => key.startsWith(prefix));
    return Object.fromEntries(keys.map((key) => [key.slice(prefix.length), storage[key]]));
  }

  function show(isOpen) {
    frame.hidden = !isOpen;
    launcher.ariaExpanded = String(isOpen);
    stroke.setAttribute("d", isOpen ? ICONS.open : ICONS.closed);
    if (!isOpen) return;
    frame.src ||= new URL("embed", shop);
    frame.focus();
    tell("focus");
  }

  const HANDLERS = {
    ready() {
      isReady = true;
      const language = dataset.language ?? document.documentElement.lang;
      const saved = withStorage(everythingSaved) ?? {};
      tell("hello", { saved, token, language, theme: dataset.theme });
    },
    save: ({ name, text }) =>
      withStorage((storage) =>
        text === null ? storage.removeItem(prefix + name) : storage.setItem(prefix + name, text),
      ),
    close() {
      show(false);
      launcher.focus();
    },
    "token-refused": () => dispatchEvent(new Event("shopgraph:token-refused")),
  };

  function mount({ shop_name, shop_color }) {
    const root = host.attachShadow({ mode: "open" });
    root.adoptedStyleSheets = [new CSSStyleSheet()];
    root.adoptedStyleSheets[0].replaceSync(STYLE);
    drawing.setAttribute("viewBox", "0 0 24 24");
    drawing.append(stroke);
    launcher.append(drawing);
    launcher.style.setProperty("--brand", shop_color);
    launcher.ariaLabel = frame.title = dataset.label ?? shop_name;
    launcher.addEventListener("click", () => show(frame.hidden));
    root.append(launcher, frame);
    document.documentElement.append(host); // a transform on the body would unfix it
  }

  addEventListener("message", ({ source, origin, data }) => {
    const isOurs = source === frame.contentWindow && origin === shop.origin;
    if (isOurs && Object.hasOwn(HANDLERS, data.type)) HANDLERS[data.type](data);
  });

  window.Shopgraph = {
    open: () => show(true),
    close: () => show(false),
    setToken(value) {
      token = value || null;
      tell("token", { token });
    },
  };

  show(false);
  fetch(new URL("api/storefront", shop))
    .then((response) => (response.ok ? response.json() : Promise.reject()))
    .then(mount, () =>
      console.error(`Shopgraph: is ${location.origin} in SHOPGRAPH_WIDGET_ORIGINS?`),
    );
})();
