// Filtering, sorting, paging and search. The report is readable without them.
// The address holds all state, so Back, reloading and sending a link all work.
// A filter is written as in Datasette: `column=value`, or `column__in`, `__gt`, `__notnull` or `__isnull`.
"use strict";

const isSingleFile = document.body.classList.contains("single-file");
const MAX_SUGGESTIONS = 8;
const ENTITIES = { "&amp;": "&", "&lt;": "<", "&gt;": ">", "&#34;": '"', "&quot;": '"', "&#39;": "'", "&#x27;": "'" };
const OPERATORS = {
  exact: (value, expected) => String(value) === expected,
  in: (value, expected) => expected.split(",").includes(String(value)),
  gt: (value, expected) => value > Number(expected),
  notnull: (value) => value !== null,
  isnull: (value) => value === null,
};
const FILTER_LABELS = new Map([
  ["starts=0", "OpenCode does not start"],
  ["error__notnull=1", "Could not be read"],
  ["fixable=safe", "Has a safe fix"],
  ["fixable=unsafe", "Has an unsafe fix"],
  ["variant__gt=1", "Differs from variant 1"],
  ["standard__in=pass,exempt", "Meets the standard"],
  ["folder=.", "At the root"],
  ["is_package=1", "Packages"],
  ["state=running", "Runs"],
  ["pinned=0", "Not pinned"],
  ["pinned=1", "Pinned"],
  ["team__isnull=1", "No team"],
  ["startup_tokens__gt=0", "Adds tokens"],
]);

const createElement = (tag, properties) => Object.assign(document.createElement(tag), properties);
const formatNumber = (number) => number.toLocaleString("en");
const getQuery = () => new URLSearchParams(location.search);

// Data

const dataPromises = new Map();
const resolvers = new Map();
window.receiveData = (name, data) => resolvers.get(name)(data);

async function decompress(container) {
  const bytes = Uint8Array.from(atob(container.dataset.compressed), (character) => character.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
}

function loadScript(name) {
  return new Promise((resolve, reject) => {
    resolvers.set(name, resolve);
    document.head.append(createElement("script", { src: `data/${name}.js`, onerror: reject }));
  });
}

function loadData(name) {
  if (!dataPromises.has(name)) {
    dataPromises.set(name, isSingleFile ? decompress(document.getElementById(`data.${name}`)) : loadScript(name));
  }
  return dataPromises.get(name);
}

// Lists. Their data is stored by column, as `rows.py` encodes it, and a row is its index.

const searchTextCache = new WeakMap();
const decodeValue = (column, row) => column.values[column.codes[row]];
const getValue = (data, row, name) => (Object.hasOwn(data.columns, name) ? decodeValue(data.columns[name], row) : null);
const getOwnerColumns = (data) => [data.columns.repo, data.columns.team].filter(Boolean);
const splitWords = (text) => text.toLowerCase().split(/\s+/).filter(Boolean);

function stripHtml(html) {
  return html.replaceAll("<wbr>", "").replace(/<[^>]*>/g, " ").replace(/&[#\w]+;/g, (entity) => ENTITIES[entity] ?? entity);
}

function getSearchColumns(data) {
  const mapToText = (column, text) => ({ codes: column.codes, values: column.values.map((value) => text(value ?? "").toLowerCase()) });
  if (!searchTextCache.has(data)) {
    searchTextCache.set(data, [...getOwnerColumns(data).map((column) => mapToText(column, String)), ...data.cells.map((column) => mapToText(column, stripHtml))]);
  }
  return searchTextCache.get(data);
}

// Each distinct value is tested once, however many rows have it.
function filterRows(rows, columns, predicate) {
  const results = columns.map(({ values, codes }) => ({ values: values.map(predicate), codes }));
  return rows.filter((row) => results.some((column) => decodeValue(column, row)));
}

// A filter on a column that a list does not have leaves that list whole.
function findMatchingRows(data, query) {
  let rows = [...data.cells[0].codes.keys()];
  for (const [key, expected] of query) {
    const [column, operator = "exact"] = key.split("__");
    if (Object.hasOwn(data.columns, column) && Object.hasOwn(OPERATORS, operator)) {
      rows = filterRows(rows, [data.columns[column]], (value) => OPERATORS[operator](value, expected));
    }
  }
  for (const word of splitWords(query.get("q") ?? "")) {
    rows = filterRows(rows, getSearchColumns(data), (text) => text.includes(word));
  }
  return rows;
}

function sortRows(data, rows, order) {
  const [column, sign] = order.startsWith("-") ? [order.slice(1), -1] : [order, 1];
  return [...rows].sort((a, b) => sign * (getValue(data, a, column) - getValue(data, b, column)));
}

function renderRows(section, data, owners, rows) {
  const ownerCells = new Map(owners.map(([repo, team, cell]) => [JSON.stringify([repo, team]), cell]));
  const headings = new Map(data.headings);
  const getGroup = (row) => getValue(data, row, section.dataset.groupColumn);
  const parts = rows.map((row, index) => {
    const startsGroup = headings.size && (index === 0 || getGroup(row) !== getGroup(rows[index - 1]));
    const heading = startsGroup ? headings.get(getGroup(row)) : "";
    const owner = JSON.stringify(getOwnerColumns(data).map((column) => decodeValue(column, row)));
    const cells = data.cells.map((column) => decodeValue(column, row));
    return `${heading}<tr>${ownerCells.get(owner) ?? ""}${cells.join("</td>")}</tr>`;
  });
  return parts.join("");
}

function showRowCount(section, matching) {
  const total = Number(section.dataset.total);
  const partialCount = `${formatNumber(matching)} of ${formatNumber(total)} ${matching === 1 ? "matches" : "match"} the filter`;
  section.querySelector("output").textContent = matching === total ? formatNumber(total) : partialCount;
}

function showPager(section, matching, page) {
  const size = Number(section.dataset.size);
  const createButton = (textContent, targetPage, disabled) => createElement("button", {
    textContent,
    disabled,
    async onclick() {
      await updateQuery({ [`${section.dataset.list}.page`]: targetPage }, { keepPages: true });
      section.scrollIntoView();
      const buttons = [...section.querySelectorAll(".pager button:enabled")];
      (buttons.find((button) => button.textContent === textContent) ?? buttons[0])?.focus({ preventScroll: true });
    },
  });
  const range = `${formatNumber((page - 1) * size + 1)} to ${formatNumber(Math.min(page * size, matching))} of ${formatNumber(matching)}`;
  const pager = section.querySelector(".pager");
  if (matching > size) {
    pager.replaceChildren(createButton("Previous", page - 1, page === 1), range, createButton("Next", page + 1, page * size >= matching));
  } else {
    pager.replaceChildren(matching ? "" : "Nothing in this list matches the filter.");
  }
}

function showSortButtons(section, order) {
  for (const heading of section.querySelectorAll("[data-sort-column]")) {
    const column = heading.dataset.sortColumn;
    if (!heading.firstElementChild) heading.replaceChildren(createElement("button", { textContent: heading.textContent }));
    const next = order === `-${column}` ? column : `-${column}`;
    heading.firstElementChild.onclick = () => updateQuery({ [`${section.dataset.list}.sort`]: next });
    heading.ariaSort = { [column]: "ascending", [`-${column}`]: "descending" }[order] ?? null;
  }
}

async function showList(section) {
  const { list, size, total } = section.dataset;
  // The page already has the first rows, so it loads no data until the address asks for others.
  if (!location.search && !section.dataset.isRedrawn) {
    showSortButtons(section, "");
    return showPager(section, Number(total), 1);
  }
  const [data, owners] = await Promise.all([loadData(list), loadData("owners")]);
  const query = getQuery();
  const order = query.get(`${list}.sort`) ?? "";
  const matching = findMatchingRows(data, query);
  const rows = order ? sortRows(data, matching, order) : matching;
  const page = Math.max(1, Math.min(parseInt(query.get(`${list}.page`)) || 1, Math.ceil(rows.length / size)));
  section.querySelector("tbody").innerHTML = renderRows(section, data, owners, rows.slice((page - 1) * size, page * size));
  section.dataset.isRedrawn = "yes";
  showRowCount(section, rows.length);
  showSortButtons(section, order);
  showPager(section, rows.length, page);
}

function showMissingData(section) {
  section.querySelector("tbody").replaceChildren();
  section.querySelector(".pager").textContent = "The rows could not be loaded. Keep the report's data directory beside its pages.";
}

// Charts

const fleetCharts = new WeakMap();

// A chart follows the filter's team, so that its bars count and link to that team's rows.
async function showChart(figure) {
  if (!fleetCharts.has(figure)) fleetCharts.set(figure, figure.innerHTML);
  const team = getQuery().get("team");
  const charts = new Map(team ? await loadData(`chart-${figure.dataset.chart}`) : []);
  const isOutdated = team !== getQuery().get("team"); // The filter changed while the data was loading.
  if (isOutdated || (team ?? "") === (figure.dataset.team ?? "")) return;
  figure.dataset.team = team ?? "";
  figure.hidden = Boolean(team) && !charts.has(team);
  figure.innerHTML = charts.get(team) ?? fleetCharts.get(figure);
  if (team) figure.prepend(createElement("small", { textContent: `Team ${team}` }));
}

// The filter

function getFilterLabel(key, value) {
  const column = key.split("__")[0].replaceAll("_", " ");
  if (key.startsWith("uses_")) return column;
  if (key === "position") return "One requirement";
  if (key.endsWith("__notnull")) return FILTER_LABELS.get(`${key}=1`) ?? `Has a ${column}`;
  return FILTER_LABELS.get(`${key}=${value}`) ?? `${column}: ${value.replaceAll(",", " or ")}`;
}

// A filter that no control can show, such as a bar's, becomes a button that removes it.
function showFilter(form) {
  const query = getQuery();
  const controls = [...form.querySelectorAll("[name]")];
  for (const control of controls) control.value = query.get(control.name) ?? "";
  const isShown = ([key, value]) => key.includes(".") || controls.some((control) => control.name === key && control.value === value);
  const chips = [...query].filter((pair) => !isShown(pair)).map(([key, value]) => createElement("button", {
    type: "button",
    textContent: getFilterLabel(key, value),
    title: "Remove this filter",
    onclick: () => updateQuery({ [key]: "" }),
  }));
  const clearedValues = Object.fromEntries([...query.keys()].map((key) => [key, ""]));
  const clear = createElement("button", { type: "button", className: "reset", textContent: "Clear", onclick: () => updateQuery(clearedValues) });
  form.querySelector(".chips").replaceChildren(...chips, ...(location.search ? [clear] : []));
}

function updateQuery(values, { keepPages = false, isTyping = false } = {}) {
  const query = getQuery();
  for (const key of [...query.keys()]) {
    if (key.endsWith(".page") && !keepPages) query.delete(key);
  }
  for (const [key, value] of Object.entries(values)) {
    if (value) query.set(key, value);
    else query.delete(key);
  }
  // A run of keystrokes is one step of the history.
  const historyMethod = isTyping && history.state?.isTyping ? "replaceState" : "pushState";
  history[historyMethod]({ isTyping }, "", Object.assign(new URL(location), { search: query }));
  return showLists();
}

async function showLists() {
  const article = getCurrentArticle();
  article.querySelectorAll(".filter").forEach(showFilter);
  article.ariaBusy = "true";
  const sections = [...article.querySelectorAll("[data-list]")];
  const figures = article.querySelector(".filter [name=team]") ? [...article.querySelectorAll("[data-chart]")] : [];
  // A chart whose data is missing keeps the fleet's numbers, and the lists report the missing data.
  await Promise.allSettled([...figures.map(showChart), ...sections.map((section) => showList(section).catch(() => showMissingData(section)))]);
  article.ariaBusy = "false";
}

document.addEventListener("input", ({ target }) => {
  if (target.closest(".filter")) updateQuery({ [target.name]: target.value }, { isTyping: target.name === "q" });
});
document.addEventListener("submit", (event) => event.preventDefault());

// The repository search

const search = document.querySelector(".search");
const suggestions = search.querySelector("ul");

// Returns whether the first suggestion is the only match, or the only one with exactly that name.
async function showSuggestions() {
  const owners = await loadData("owners");
  const words = splitWords(search.elements.q.value);
  const cells = new Map(owners.filter(([repo, , cell]) => repo && cell.includes('"owner"><a')).map(([repo, , cell]) => [repo, cell]));
  const matches = [...cells.keys()].filter((repo) => words.every((word) => repo.toLowerCase().includes(word)));
  const fullMatches = matches.filter((repo) => repo.toLowerCase() === words.join(" "));
  const exactMatches = fullMatches.length ? fullMatches : matches.filter((repo) => repo.toLowerCase().endsWith(`/${words.join(" ")}`));
  matches.sort((a, b) => exactMatches.includes(b) - exactMatches.includes(a));
  const opensFirst = matches.length === 1 || exactMatches.length === 1;
  const items = matches.slice(0, MAX_SUGGESTIONS).map((repo) => createElement("li", { innerHTML: cells.get(repo) }));
  if (matches.length > items.length) items.push(createElement("li", { className: "muted", textContent: opensFirst ? "Press Enter to open the first." : `Press Enter for all ${formatNumber(matches.length)}.` }));
  if (!matches.length) items.push(createElement("li", { className: "muted", textContent: "No repository has that name." }));
  suggestions.replaceChildren(...items);
  suggestions.hidden = !words.length;
  return opensFirst;
}

search.addEventListener("input", showSuggestions);
search.addEventListener("submit", async () => {
  if (await showSuggestions()) return suggestions.querySelector("a").click();
  const address = new URL(search.getAttribute("action"), document.baseURI);
  location.assign(Object.assign(address, { search: new URLSearchParams({ q: search.elements.q.value }) }));
});

// A published report may also be opened from disk or uploaded alone, and then there is no dashboard beside it.
const isServedByDatasette = location.protocol !== "file:" && /\/(static|opencode-report)\/report\//.test(location.pathname);
document.querySelector(".dashboard")?.toggleAttribute("hidden", !isServedByDatasette);

// Pages. A single file holds them all, and CSS shows the one that the address points into.

const getTarget = () => document.getElementById(location.hash.slice(1));

function getCurrentArticle() {
  const targetArticle = isSingleFile && document.getElementById(location.hash.slice(1).split(".")[0])?.closest("article");
  return targetArticle || document.querySelector("article");
}

async function showSinglePage() {
  const article = getCurrentArticle();
  if (article.dataset.compressed) {
    const { title, html } = await decompress(article);
    article.innerHTML = html;
    article.dataset.title = title;
    delete article.dataset.compressed;
  }
  for (const other of document.querySelectorAll("article")) other.classList.toggle("current", other === article);
  for (const tab of document.querySelectorAll("header nav a")) tab.ariaCurrent = tab.hash === `#${article.id}` ? "page" : null;
  document.title = `${article.dataset.title} · OpenCode audit`;
}

function expandTarget() {
  const item = getTarget();
  if (!item?.matches("details, li")) return;
  for (const details of [item.closest("details"), ...(item.matches("li") ? item.querySelectorAll("details") : [])]) {
    if (details) details.open = true;
  }
}

async function renderPage({ scrollToTarget }) {
  suggestions.hidden = true;
  if (isSingleFile) await showSinglePage();
  expandTarget();
  await showLists();
  if (scrollToTarget) getTarget()?.scrollIntoView();
}

// The skip link keeps the filter. In a single file, a link to another page drops it.
document.addEventListener("click", (event) => {
  const link = event.target.closest("a[href^='#']");
  if (event.target.closest(".skip-link")) {
    event.preventDefault();
    document.getElementById("main").focus();
  } else if (link && location.search && !(event.ctrlKey || event.metaKey)) {
    event.preventDefault();
    history.pushState(null, "", Object.assign(new URL(link.href), { search: "" }));
    renderPage({ scrollToTarget: true });
  }
});
addEventListener("popstate", () => renderPage({ scrollToTarget: false }));
addEventListener("hashchange", () => renderPage({ scrollToTarget: true }));
renderPage({ scrollToTarget: performance.getEntriesByType("navigation")[0]?.type === "navigate" });
