// Shows a monster's card from static HTML, until the reader asks for something that only the app can give.
// It is published as monster/card.js, beside the cards.html files that crates/html writes.

/**
 * For each name that is not simply an id, the id that it means in each game. crates/xtask fills this in.
 * @type {{usualGame: string, games: string[], otherNames: Record<string, Record<string, string | undefined>>}}
 */
const BESTIARY = { usualGame: "", games: [], otherNames: {} };

/** @type {Map<string, Promise<Document>>} */
const fetched = new Map();

/** @param {string} id */
function cardsOf(id) {
  const cards =
    fetched.get(id) ??
    fetch(new URL(`${id}/cards.html`, import.meta.url)).then(async (response) => new DOMParser().parseFromString(await response.text(), "text/html"));
  fetched.set(id, cards);
  return cards;
}

function readLink() {
  const [, name = "", query = ""] = location.hash.match(/^#\/embed\/monster\/([^/?]+)(?:\?(.*))?$/i) ?? [];
  return { name, params: new URLSearchParams(query) };
}

/**
 * A card adds nothing to its host's history.
 * @param {string} name
 * @param {URLSearchParams} params
 */
const writeLink = (name, params) => history.replaceState(null, "", `#/embed/monster/${name}?${params}`);

/**
 * @param {string} name As it stands in the link.
 * @param {string} game
 */
function idOf(name, game) {
  const slug = decodeURIComponent(name).toLowerCase().replace(/[ _]/g, "-").replace(/-\(monster\)$/, "");
  const id = Object.hasOwn(BESTIARY.otherNames, slug) ? BESTIARY.otherNames[slug][game] : slug;
  return /^[a-z\d-]{1,60}$/.test(id ?? "") ? id : undefined;
}

/** As in src/preferences.rs. */
function usualGame() {
  try {
    return localStorage.getItem("farlook.game") ?? BESTIARY.usualGame;
  } catch {
    return BESTIARY.usualGame;
  }
}

/** @returns {Promise<HTMLTemplateElement | undefined>} The link's card, if there is a static one. */
async function findCard() {
  const { name, params } = readLink();
  const given = params.get("game")?.toLowerCase() ?? usualGame();
  // A variant also goes by its name without the number.
  const game = BESTIARY.games.find((it) => it.split("-")[0] === given) ?? given;
  const id = idOf(name, game);
  return id ? [...(await cardsOf(id)).querySelectorAll("template")].find(({ dataset }) => dataset.game === game) : undefined;
}

/**
 * Any other parameter opens a fold that the app fills, or is a mistake that the app names.
 * @param {URLSearchParams} params
 */
const isStatic = (params) =>
  [...params].every(([key, value]) => params.getAll(key).length === 1 && (key === "game" || (key === "theme" && /^(light|dark|auto)$/.test(value))));

/**
 * The controls of a static card and of the app's are alike, so these tell which is which.
 * @param {Element} card
 */
const controlsOf = (card) => [.../** @type {NodeListOf<HTMLElement>} */ (card.querySelectorAll(".forms button, .fold > summary, .card-foot :is(select, a)"))];

/**
 * Makes a change of cards, after which the same folds are open and the same control has the focus.
 * @param {Element} old
 * @param {() => Element} change Gives the new card.
 */
function keepingPlace(old, change) {
  /** @param {Element} control */
  const label = (control) => control.getAttribute("aria-label") ?? control.textContent;
  const focused = controlsOf(old).filter((control) => control === document.activeElement).map(label);
  const opened = [...old.querySelectorAll(".fold[open] > summary")].map(label);
  for (const control of controlsOf(change())) {
    if (opened.includes(label(control))) control.parentElement?.setAttribute("open", "");
    if (focused.includes(label(control))) control.focus({ preventScroll: true });
  }
}

/**
 * Stands in for the app, which is taken out of the page until it has built the same card.
 * @param {HTMLElement} app Its splash is still in it.
 * @param {HTMLElement} status Where the splash says that the app is loading, or why it cannot.
 * @param {Promise<unknown>} styles
 * @returns {Promise<void>} Settles when the app is needed.
 */
export function standIn(app, status, styles) {
  const card = document.createElement("div");
  const listening = new AbortController();
  /** @type {() => void} */
  let startApp;
  /** @type {Promise<void>} */
  const isNeeded = new Promise((resolve) => (startApp = resolve));

  function giveWay() {
    listening.abort();
    keepingPlace(card, () => {
      card.replaceWith(app);
      return app;
    });
  }

  /** @param {Element | null} place Where to say that it is loading. */
  function callApp(place) {
    status.querySelector(".muted")?.setAttribute("aria-busy", "true");
    place?.append(status);
    startApp();
  }

  async function show() {
    const hash = location.hash;
    const template = await Promise.all([findCard(), styles]).then(([found]) => found, () => undefined);
    if (listening.signal.aborted || hash !== location.hash) return;
    if (!template) {
      // The last card's figures must not pass for those of this link.
      app.querySelector("#splash")?.append(status);
      giveWay();
      return startApp();
    }
    keepingPlace(card, () => {
      card.replaceChildren(template.content.cloneNode(true));
      app.replaceWith(card);
      return card;
    });
    document.title = template.dataset.title ?? "";
    const { name, params } = readLink();
    if (!params.has("game")) {
      params.set("game", template.dataset.game ?? "");
      writeLink(name, params);
    }
    const waitingFold = card.querySelector("[data-needs-app][open]");
    if (waitingFold || !isStatic(params)) callApp(waitingFold ?? card.querySelector("main"));
    params.delete("theme");
    card.querySelector(".card-foot a")?.setAttribute("href", `#/monster/${name}?${params}`);
    dispatchEvent(new Event("farlook:shown"));
  }

  /** @param {(link: ReturnType<typeof readLink>) => void} edit */
  function changeLink(edit) {
    const link = readLink();
    edit(link);
    writeLink(link.name, link.params);
    // The app follows this too, if it is on its way.
    dispatchEvent(new HashChangeEvent("hashchange"));
  }

  const { signal } = listening;
  card.addEventListener("change", ({ target }) => {
    if (!(target instanceof HTMLSelectElement)) return;
    changeLink((link) => {
      link.params.set("game", target.value);
      // That game may have the same creature under another id.
      link.name = target.selectedOptions[0].dataset.monster ?? link.name;
    });
  });
  card.addEventListener("click", ({ target }) => {
    if (target instanceof HTMLButtonElement && target.value) changeLink((link) => (link.name = target.value));
  });
  card.addEventListener("toggle", ({ target }) => target instanceof Element && target.matches("[data-needs-app][open]") && callApp(target), true);
  addEventListener("hashchange", show, { signal });
  addEventListener("farlook:shown", () => app.querySelector(".loading") || giveWay(), { signal });
  show();
  return isNeeded;
}
